package dev.ansatz.occupancy.internal;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.CellTrainer.Recipe;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.DoubleStream;

/**
 * Turns the observation windows of a cell's neighbourhood into the inputs of a classifier.
 *
 * @param recipe which features a window has
 * @param neighbours whether all 3 x 3 windows are used, or only the middle one
 * @param hmms the HMMs whose likelihoods are the features, unless those are counts
 */
record CellFeatures(Recipe recipe, boolean neighbours, ClassHmms hmms) {
    private static final double LOWEST_LOG = -60;

    CellFeatures {
        neighbours = neighbours && recipe != Recipe.LIKELIHOOD;
    }

    /** Returns the number of inputs for one cell. */
    int size() {
        return (neighbours ? CellWindow.NEIGHBOURHOOD : 1)
                * (recipe == Recipe.COUNTS_NETWORK ? CellWindow.SYMBOLS : CellClass.values().length);
    }

    /** Returns a row of inputs for each neighbourhood. Few windows are distinct, so their features are cached. */
    Block of(long[] neighbourhoods, Map<Long, double[]> cache) {
        Block inputs = Block.zeros(neighbourhoods.length / CellWindow.NEIGHBOURHOOD, size());
        int filled = 0;
        for (int i = 0; i < neighbourhoods.length; i++) {
            if (neighbours || i % CellWindow.NEIGHBOURHOOD == CellWindow.CENTRE) {
                double[] features = cache.computeIfAbsent(neighbourhoods[i], this::ofWindow);
                System.arraycopy(features, 0, inputs.values(), filled, features.length);
                filled += features.length;
            }
        }
        return inputs;
    }

    private double[] ofWindow(long window) {
        return switch (recipe) {
            case LIKELIHOOD -> hmms.logLikelihoods(window);
            case RAW_NETWORK ->
                Arrays.stream(hmms.logLikelihoods(window)).map(Math::exp).toArray();
            case LOG_NETWORK ->
                Arrays.stream(hmms.logLikelihoods(window))
                        .map(log -> Math.max(log, LOWEST_LOG) / CellWindow.STEPS + 1)
                        .toArray();
            case COUNTS_NETWORK ->
                DoubleStream.of(CellWindow.frees(window), CellWindow.hits(window), CellWindow.unseen(window))
                        .map(count -> Math.sqrt(count / CellWindow.STEPS))
                        .toArray();
        };
    }
}
