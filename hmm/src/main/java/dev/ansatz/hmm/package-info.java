/**
 * Hidden Markov models: built by hand, fitted by Baum-Welch, or sampled under a prior that finds their size.
 *
 * <p>Start with {@link dev.ansatz.hmm.Hmm}, which scores, decodes and samples sequences. It holds {@link
 * dev.ansatz.hmm.Emissions} (categorical, Gaussian, mixture or Poisson), and gives a {@link dev.ansatz.hmm.Spectrum} of
 * its transitions and an {@link dev.ansatz.hmm.OnlineFilter} for streams.
 *
 * <p>There are two trainers. {@link dev.ansatz.hmm.BaumWelch} fits one model, with the solver in {@code
 * internal.learning}. {@link dev.ansatz.hmm.SparseSpectrum} gives an {@link dev.ansatz.hmm.HmmPosterior}, with the
 * sampler in {@code internal.sampling}. The enums are their options.
 *
 * <p>{@link dev.ansatz.hmm.Kinetics} has the lifetimes and passage times of one chain, and {@link
 * dev.ansatz.hmm.KineticsEstimate} their intervals. {@link dev.ansatz.hmm.KineticsAnalysis} scans the lag time, and its
 * {@link dev.ansatz.hmm.KineticsResult} holds the {@link dev.ansatz.hmm.ChapmanKolmogorov} test.
 */
@NullMarked
package dev.ansatz.hmm;

import org.jspecify.annotations.NullMarked;
