package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.toolkit.math.Block;
import org.jspecify.annotations.Nullable;

/**
 * The forward and backward recursions over one sequence, block by block. With the transition matrix A and the
 * likelihoods e<sub>t</sub> of step t under each state, they are <i>α<sub>t</sub> = (α<sub>t−1</sub> A) ∘
 * e<sub>t</sub></i> and <i>β<sub>t</sub> = A (e<sub>t+1</sub> ∘ β<sub>t+1</sub>)</i>. A result of NaN or null means
 * that the pass has failed.
 */
interface Passes {
    /** Returns the predicted state distribution that is carried into the first block. */
    double[] start();

    /**
     * Fills a block's α, and advances the carried distribution to the next block. Returns the block's part of the
     * log-likelihood, or NaN.
     */
    double forward(Block observations, double[] carried, Block alphas);

    /** Returns the rest of the log-likelihood, from what is carried out of the last block. */
    double remainder(double[] carried);

    /**
     * Runs the backward pass over a block, and returns its posteriors, or null. Blocks must come from the last to the
     * first. Their α is overwritten.
     */
    @Nullable
    Block backward(Block observations, Block alphas);

    /** Adds the expected number of each transition in the blocks so far, times the weight. */
    void addTransitions(double weight, Block counts);
}
