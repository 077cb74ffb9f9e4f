package dev.ansatz.occupancy;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.occupancy.internal.CellModel;
import dev.ansatz.occupancy.internal.Chains;
import dev.ansatz.occupancy.internal.SceneList;

/**
 * Learns to classify cells. Hellbach, Bahrmann, Keil and Böhme (2015), <cite>Learning is hard work: detecting dynamic
 * obstacles in occupancy grid maps</cite>. Instances are immutable.
 */
public final class CellTrainer implements Trainer<Scenes, CellClassifier> {
    private final Recipe recipe;
    private final boolean neighbours;
    private final long seed;

    /** What decides. All but the last start from four left-to-right HMMs of ten states, one for each class. */
    public enum Recipe {
        /** The HMM with the largest likelihood. It takes shadows for dynamic. */
        LIKELIHOOD,
        /** A network on the four likelihoods, as the paper has it. It loses the dynamic class. */
        RAW_NETWORK,
        /** A network on their logarithms. */
        LOG_NETWORK,
        /** Ours: a network on the roots of how often a cell was free, hit and unseen. */
        COUNTS_NETWORK
    }

    private CellTrainer(Recipe recipe, boolean neighbours, long seed) {
        this.recipe = recipe;
        this.neighbours = neighbours;
        this.seed = seed;
    }

    /** Returns the trainer of the counts network, with neighbours. */
    public static CellTrainer defaults() {
        return new CellTrainer(Recipe.COUNTS_NETWORK, true, 0);
    }

    /** Sets what decides. */
    public CellTrainer withRecipe(Recipe value) {
        return new CellTrainer(value, neighbours, seed);
    }

    /** Sets whether a network also sees the eight cells around. */
    public CellTrainer withNeighbours(boolean value) {
        return new CellTrainer(recipe, value, seed);
    }

    /** Sets the seed of the network's samples and first weights. */
    public CellTrainer withSeed(long value) {
        return new CellTrainer(recipe, neighbours, value);
    }

    @Override
    public CellClassifier fit(Scenes scenes, Run run) {
        SceneList all = (SceneList) scenes;
        return CellModel.fit(
                all,
                recipe,
                neighbours,
                recipe == Recipe.COUNTS_NETWORK ? Chains.NONE : Chains.fit(all, run),
                seed,
                run);
    }
}
