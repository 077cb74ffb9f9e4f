/**
 * Inference under a given model: the likelihood, the state posteriors and the likeliest path.
 *
 * <p>Start with {@code ForwardBackward}. It runs the {@code Passes} of a sequence as {@code ScaledPasses}, and after an
 * underflow as {@code LogPasses}, which multiply with {@code LogSpaceProduct}. {@code Viterbi} finds the path. All get
 * the observations' likelihoods from {@code EmissionLikelihoods}.
 */
@NullMarked
package dev.ansatz.hmm.internal.inference;

import org.jspecify.annotations.NullMarked;
