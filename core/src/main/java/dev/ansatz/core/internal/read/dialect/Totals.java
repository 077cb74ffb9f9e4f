package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Recognises a row that sums up, or averages, the rows above it. A name such as "Total" is not enough, since it can be
 * a category: the numbers must agree too.
 */
final class Totals {
    private static final Pattern NAME =
            Pattern.compile("(?iu)(.{1,40} )?(grand ?total|sub-?total|totals?|totale|totaal|sum"
                    + "|summe|gesamt(summe|ergebnis)?|insgesamt|somme|suma"
                    + "|all|overall|mean|average|avg|mittelwert|moyenne"
                    + "|итого|всего|合计|合計)([ :(].{0,40})?");

    /** A sheet may show its values, or their sum, rounded. */
    private static final double TOLERANCE = 0.005;

    /** Without a name, fewer rows add up by chance too often. */
    private static final int FEWEST_ROWS_UNNAMED = 5;

    private final Sums all;
    private final Sums sinceLastTotal;
    private int rows;
    private boolean firstCellWasEmpty;

    /** The sum and the number of the values of each column. */
    private record Sums(double[] sums, int[] counts) {
        Sums(int columns) {
            this(new double[columns], new int[columns]);
        }

        void add(double[] values) {
            for (int column = 0; column < values.length; column++) {
                if (!Double.isNaN(values[column])) {
                    sums[column] += values[column];
                    counts[column]++;
                }
            }
        }

        /** Counts the values that are their column's sum, or if so allowed its mean. */
        long agreeing(double[] values, boolean orMean) {
            return IntStream.range(0, values.length)
                    .filter(j -> counts[j] > 1 && sums[j] != 0)
                    .filter(j -> isNear(values[j], sums[j]) || (orMean && isNear(values[j], sums[j] / counts[j])))
                    .count();
        }
    }

    Totals(int columns) {
        this.all = new Sums(columns);
        this.sinceLastTotal = new Sums(columns);
    }

    /** Tells whether a row, whose cells start at the margin, is a total. If it is none, it is added to the sums. */
    boolean isTotal(CellRow line, int margin, double[] values) {
        if (Double.isNaN(values[0]) && agreesWithRowsAbove(line, margin, values)) {
            Arrays.fill(sinceLastTotal.sums(), 0);
            Arrays.fill(sinceLastTotal.counts(), 0);
            return true;
        }
        firstCellWasEmpty |= line.isEmpty(margin);
        rows++;
        all.add(values);
        sinceLastTotal.add(values);
        return false;
    }

    private boolean agreesWithRowsAbove(CellRow line, int margin, double[] values) {
        int numbers = 0;
        boolean anyNear = false;
        for (int j = 0; j < values.length; j++) {
            if (!Double.isNaN(values[j])) {
                numbers++;
                anyNear |= isNear(values[j], sinceLastTotal.sums()[j]) || isNear(values[j], all.sums()[j]);
            }
        }
        boolean unnamed = line.isEmpty(margin) && !firstCellWasEmpty && rows >= FEWEST_ROWS_UNNAMED;
        if (unnamed && numbers > 0 && all.agreeing(values, false) == numbers) {
            return true;
        }
        // Most rows are neither near a sum nor near every mean, and their text need not be looked at.
        if (numbers == 0 || !(anyNear || isNearEveryMean(values))) {
            return false;
        }
        boolean named = IntStream.range(0, values.length)
                .takeWhile(j -> Double.isNaN(values[j]))
                .anyMatch(j -> NAME.matcher(line.text(margin + j)).matches());
        return named && 2 * Math.max(all.agreeing(values, true), sinceLastTotal.agreeing(values, false)) >= numbers;
    }

    private boolean isNearEveryMean(double[] values) {
        for (int j = 0; j < values.length; j++) {
            if (!Double.isNaN(values[j]) && !isNear(values[j], all.sums()[j] / all.counts()[j])) {
                return false;
            }
        }
        return true;
    }

    private static boolean isNear(double value, double expected) {
        return Math.abs(value - expected) <= TOLERANCE * Math.abs(expected);
    }
}
