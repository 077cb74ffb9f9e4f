package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.random.RandomGenerator;

/** Draws the emissions of all states, given the paths. An instance serves one chain. */
interface EmissionSampler {
    /** Returns new emissions. The observations are those of all sequences, one after another, as are the states. */
    Emissions draw(Block observations, int[] states, RandomGenerator random);

    /**
     * Writes each step's likelihoods under some states of the emissions just drawn, as {@link EmissionLikelihoods#fill}
     * does.
     */
    default double fill(Emissions drawn, int[] active, Block observations, Block target, Arithmetic arithmetic) {
        return new EmissionLikelihoods(EmissionOperations.select(drawn, active), target.columns(), arithmetic)
                .fill(observations, target);
    }

    /** Takes note that the next paths are those of other observations. */
    default void moveTo(Block observations) {}

    /** Tells whether the draws rest on all rows of the data, and not only on those of the current paths. */
    default boolean knowsAllRows() {
        return false;
    }
}
