package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.revenue.internal.Ranking;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Five folds that each get their share of the rare large values. */
public final class InnerFolds {
    /** The number of folds. */
    public static final int COUNT = 5;

    private final int[] foldOfRow;

    /** Sorts the rows by a value, and deals each run of five at random. */
    public InnerFolds(double[] values, SplittableRandom random) {
        int[] order = Ranking.falling(values);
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
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] == fold)
                .toArray();
    }

    /** Returns the rows of the other folds. */
    public int[] outside(int fold) {
        return IntStream.range(0, foldOfRow.length)
                .filter(row -> foldOfRow[row] != fold)
                .toArray();
    }

    /** Returns a value for each row, given those of each fold's rows. */
    public double[] gather(IntFunction<double[]> ofFold) {
        double[] all = new double[foldOfRow.length];
        for (int fold = 0; fold < COUNT; fold++) {
            Ranking.scatter(ofFold.apply(fold), in(fold), all);
        }
        return all;
    }
}
