package dev.ansatz.core.toolkit.math;

import java.util.Arrays;

/** The arithmetic that the explanations of several models share. */
public final class Margins {
    private Margins() {}

    /** Returns the column of a row's largest score besides the winner's, the first of equal ones. */
    public static int rivalIn(Block scores, int row, int winner) {
        int rival = winner == 0 && scores.columns() > 1 ? 1 : 0;
        for (int column = rival + 1; column < scores.columns(); column++) {
            rival = column != winner && scores.get(row, column) > scores.get(row, rival) ? column : rival;
        }
        return rival;
    }

    /**
     * Makes a row of a row-major block add up to a total. What is missing is shared in proportion to the entries'
     * absolute values, so a feature without a part gets none. If all are 0, they get equal shares.
     */
    public static void complete(Block parts, int row, double total) {
        double[] values = parts.values();
        int from = parts.start(row);
        int to = from + parts.columns();
        double missing = total;
        double size = 0;
        for (int i = from; i < to; i++) {
            missing -= values[i];
            size += Math.abs(values[i]);
        }
        double factor = missing / size;
        if (!Double.isFinite(factor)) {
            Arrays.fill(values, from, to, total / parts.columns());
            return;
        }
        for (int i = from; i < to; i++) {
            values[i] += factor * Math.abs(values[i]);
        }
    }
}
