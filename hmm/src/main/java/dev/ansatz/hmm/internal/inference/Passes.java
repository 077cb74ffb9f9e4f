package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.toolkit.math.Block;
import org.jspecify.annotations.Nullable;

/**
 * The two recursions over one sequence, block by block. Forwards, <i>α<sub>t</sub> = (α<sub>t−1</sub> A) ∘
 * e<sub>t</sub></i>. Backwards, <i>β<sub>t</sub> = A (e<sub>t+1</sub> ∘ β<sub>t+1</sub>)</i>. Each method tells whether
 * its results can be trusted.
 */
interface Passes {
    /** Returns what is carried into the first block. */
    double[] start();

    /**
     * Fills a block's α, and moves what is carried on to the next block. Returns its part of the log-likelihood, or
     * NaN.
     */
    double forward(Block observations, double[] carried, Block alphas);

    /** Returns the rest of the log-likelihood, from what is carried out of the last block. */
    double remainder(double[] carried);

    /** Takes the blocks from the last to the first. It spoils their α, and returns their posteriors, or null. */
    @Nullable
    Block backward(Block observations, Block alphas);

    /** Adds the expected number of each transition in the blocks so far, times the weight. */
    void addTransitions(double weight, Block counts);
}
