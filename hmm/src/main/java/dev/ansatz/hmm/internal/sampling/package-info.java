/**
 * The Gibbs sampler of the sparse-spectrum model.
 *
 * <p>Start with {@code PosteriorSampling}, which runs each {@code GibbsChain} and summarises them in a {@code
 * PosteriorModel}. In a sweep, {@code FluxUpdate} draws the {@code FluxMatrix} from the {@code SparsePrior} and the
 * {@code PathCounts}; an {@code EmissionSampler} ({@code ConjugateSamplers}, {@code SymbolSampler} or
 * {@code NetworkTrainer}) draws the emissions; and {@code PathSampler} draws the hidden states of one
 * {@code Subsample}. Afterwards, {@code ChainDiagnostics} judges the chains, and {@code SetMatching} makes the sweeps'
 * metastable sets correspond. {@code KineticsSampling} runs the same chain around a fitted model.
 */
@NullMarked
package dev.ansatz.hmm.internal.sampling;

import org.jspecify.annotations.NullMarked;
