package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import java.io.Serializable;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a row that sums up, or averages, the rows above it. A name such as "Total" is not enough, since it can be
 * a category: the numbers must agree too.
 */
final class Totals implements Serializable {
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
    private boolean metTotal;

    /** If the rows are a stretch of a file, the sums of those before them. */
    private transient @Nullable Totals earlier;

    private boolean askedEarlier;

    /** The sum and the number of the values of each column. */
    private record Sums(double[] sums, int[] counts) implements Serializable {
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

        void add(Sums other) {
            Arrays.setAll(sums, column -> sums[column] + other.sums[column]);
            Arrays.setAll(counts, column -> counts[column] + other.counts[column]);
        }

        boolean same(Sums other) {
            return Arrays.equals(sums, other.sums) && Arrays.equals(counts, other.counts);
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
        if (Double.isNaN(values[0]) && agreesWithAllRowsAbove(line, margin, values)) {
            metTotal = true;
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

    /** Makes the rows to come the continuation of others. */
    void follow(Totals before) {
        earlier = before;
    }

    /** Tells whether some row could have been a total, so that the earlier rows mattered. */
    boolean askedEarlier() {
        return askedEarlier;
    }

    /** Returns the sums of these rows and the later ones. */
    Totals plus(Totals later) {
        Totals both = new Totals(all.sums().length);
        both.all.add(all);
        both.all.add(later.all);
        if (!later.metTotal) {
            both.sinceLastTotal.add(sinceLastTotal);
        }
        both.sinceLastTotal.add(later.sinceLastTotal);
        both.rows = rows + later.rows;
        both.firstCellWasEmpty = firstCellWasEmpty || later.firstCellWasEmpty;
        return both;
    }

    boolean same(Totals other) {
        return rows == other.rows
                && firstCellWasEmpty == other.firstCellWasEmpty
                && all.same(other.all)
                && sinceLastTotal.same(other.sinceLastTotal);
    }

    private boolean agreesWithAllRowsAbove(CellRow line, int margin, double[] values) {
        Totals before = earlier;
        if (before == null) {
            return agreesWithRowsAbove(line, margin, values);
        }
        boolean candidate = (line.isEmpty(margin) && !firstCellWasEmpty) || isNamed(line, margin, values);
        askedEarlier |= candidate;
        return candidate && before.plus(this).agreesWithRowsAbove(line, margin, values);
    }

    private static boolean isNamed(CellRow line, int margin, double[] values) {
        return IntStream.range(0, values.length)
                .takeWhile(j -> Double.isNaN(values[j]))
                .anyMatch(j -> NAME.matcher(line.text(margin + j)).matches());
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
        return isNamed(line, margin, values)
                && 2 * Math.max(all.agreeing(values, true), sinceLastTotal.agreeing(values, false)) >= numbers;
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
