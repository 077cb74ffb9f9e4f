package dev.ansatz.revenue.internal;

import dev.ansatz.core.toolkit.Seeds;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** Five cross-validation folds, stratified by a numeric target so that each gets its share of the rare large values. */
public final class StratifiedFolds {
    /** The number of folds. */
    public static final int COUNT = 5;

    private final int[] foldOfRow;

    /** Sorts the rows by their values, and assigns each run of five to the folds at random. */
    public StratifiedFolds(double[] values, long seed) {
        SplittableRandom random = Seeds.stream(seed, -1);
        int[] order = DoubleArrays.descendingOrder(values);
        this.foldOfRow = new int[values.length];
        for (int first = 0; first < order.length; first += COUNT) {
            int[] deal = Seeds.permutation(COUNT, random);
            for (int i = first; i < Math.min(order.length, first + COUNT); i++) {
                foldOfRow[order[i]] = deal[i - first];
            }
        }
    }

    /** Returns the rows of a fold. */
    public int[] in(int fold) {
        return DoubleArrays.indicesWhere(foldOfRow.length, row -> foldOfRow[row] == fold);
    }

    /** Returns the rows of the other folds. */
    public int[] outside(int fold) {
        return DoubleArrays.indicesWhere(foldOfRow.length, row -> foldOfRow[row] != fold);
    }

    /** Assembles one value for each row from the values for each fold's rows. */
    public double[] gather(IntFunction<double[]> ofFold) {
        double[] all = new double[foldOfRow.length];
        for (int fold = 0; fold < COUNT; fold++) {
            DoubleArrays.scatter(ofFold.apply(fold), in(fold), all);
        }
        return all;
    }
}
