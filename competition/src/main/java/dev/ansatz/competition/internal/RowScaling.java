package dev.ansatz.competition.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Scales and centres the rows of a block. */
final class RowScaling {
    private RowScaling() {}

    static double largest(Block rows, int row) {
        return rows.get(row, rows.largestIn(row));
    }

    /** Divides a row, unless that would be by 0. */
    static void divide(Block rows, int row, double divisor) {
        for (int i = rows.start(row); divisor > 0 && i < rows.start(row) + rows.columns(); i++) {
            rows.values()[i] /= divisor;
        }
    }

    /** Gives each row the length 1, and returns the lengths that they had. */
    static double[] normalize(Block rows) {
        double[] lengths = Arrays.stream(Arithmetic.scalar().squaredNorms(rows))
                .map(Math::sqrt)
                .toArray();
        IntStream.range(0, lengths.length).forEach(row -> divide(rows, row, lengths[row]));
        return lengths;
    }

    /** Returns a copy in which each row's mean is subtracted from it. */
    static Block centred(Block rows) {
        Block centred = rows.copy();
        for (int row = 0; row < rows.rows(); row++) {
            double mean = rows.sum(row, Arithmetic.scalar()) / rows.columns();
            for (int j = 0; j < rows.columns(); j++) {
                centred.add(row, j, -mean);
            }
        }
        return centred;
    }
}
