package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import java.io.Serializable;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Recognises a row that sums up, or averages, the rows above it. A name such as "Total" is not enough, since it can be
 * a category: the numbers must agree too, and no row of data may have had that name.
 */
final class Totals implements Serializable {
    private static final Pattern NAME =
            Pattern.compile("(?iu)(.{1,40} )?(grand ?total|sub-?total|totals?|totale|totaal|sum"
                    + "|summe|gesamt(summe|ergebnis)?|insgesamt|somme|suma"
                    + "|all|overall"
                    + "|итого|всего|合计|合計)([ :(].{0,40})?");

    private static final List<String> STEMS =
            List.of("tot", "um", "gesamt", "somme", "all", "mean", "av", "mittel", "moy", "го", "合");
    private static final Pattern MEAN_NAME = Pattern.compile("(?iu)(overall )?(mean|average|avg|mittelwert|moyenne):?");

    /** A sheet may show its values, or their sum, rounded. */
    private static final double TOLERANCE = 0.005;

    /** Without a name, fewer rows add up by chance too often. */
    private static final int FEWEST_ROWS_UNNAMED = 5;

    private static final int MOST_CATEGORIES = 1000;

    /** One or two means must match more closely, or ordinary rows would match by chance. */
    private static final double MEAN_TOLERANCE = 2e-4;

    private final Sums all;
    private final Sums sinceLastTotal;
    /** The names of totals that rows of data have had, and that are therefore categories. */
    private final Set<String> categories = new HashSet<>();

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

        /** Counts the values that are their column's sum. */
        long sumsAmong(double[] values) {
            return IntStream.range(0, values.length)
                    .filter(j -> counts[j] > 1 && sums[j] != 0 && isNear(values[j], sums[j], TOLERANCE))
                    .count();
        }

        /** Tells whether every value is its column's mean. Ordinary rows lie near that, so it takes a close match. */
        boolean areMeans(double[] values, double tolerance) {
            return IntStream.range(0, values.length)
                    .allMatch(j -> Double.isNaN(values[j])
                            || (counts[j] > 1 && isNear(values[j], sums[j] / counts[j], tolerance)));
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
        if (categories.size() < MOST_CATEGORIES) {
            nameOf(line, margin, values).ifPresent(categories::add);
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
        both.categories.addAll(categories);
        both.categories.addAll(later.categories);
        both.rows = rows + later.rows;
        both.firstCellWasEmpty = firstCellWasEmpty || later.firstCellWasEmpty;
        return both;
    }

    boolean same(Totals other) {
        return rows == other.rows
                && categories.equals(other.categories)
                && firstCellWasEmpty == other.firstCellWasEmpty
                && all.same(other.all)
                && sinceLastTotal.same(other.sinceLastTotal);
    }

    private boolean agreesWithAllRowsAbove(CellRow line, int margin, double[] values) {
        Totals before = earlier;
        if (before == null) {
            return agreesWithRowsAbove(line, margin, values);
        }
        boolean candidate = (line.isEmpty(margin) && !firstCellWasEmpty)
                || nameOf(line, margin, values).isPresent();
        askedEarlier |= candidate;
        return candidate && before.plus(this).agreesWithRowsAbove(line, margin, values);
    }

    /** Returns the name of a total or a mean that stands before the row's first number, if there is one. */
    private static Optional<String> nameOf(CellRow line, int margin, double[] values) {
        for (int j = 0; j < values.length && Double.isNaN(values[j]); j++) {
            String text = line.text(margin + j);
            // The patterns are slow, and most texts have none of their words.
            String folded = text.toLowerCase(Locale.ROOT);
            for (String stem : STEMS) {
                if (folded.contains(stem)
                        && (NAME.matcher(text).matches()
                                || MEAN_NAME.matcher(text).matches())) {
                    return Optional.of(text);
                }
            }
        }
        return Optional.empty();
    }

    private boolean agreesWithRowsAbove(CellRow line, int margin, double[] values) {
        boolean unnamed = line.isEmpty(margin) && !firstCellWasEmpty && rows >= FEWEST_ROWS_UNNAMED;
        Optional<String> name = nameOf(line, margin, values).filter(text -> !categories.contains(text));
        if (!unnamed && name.isEmpty()) {
            return false;
        }
        long numbers =
                Arrays.stream(values).filter(value -> !Double.isNaN(value)).count();
        if (numbers == 0) {
            return false;
        }
        if (name.isEmpty()) {
            return all.sumsAmong(values) == numbers;
        }
        return MEAN_NAME.matcher(name.get()).matches()
                ? all.areMeans(values, numbers > 2 ? TOLERANCE : MEAN_TOLERANCE)
                : 2 * Math.max(all.sumsAmong(values), sinceLastTotal.sumsAmong(values)) >= numbers;
    }

    private static boolean isNear(double value, double expected, double tolerance) {
        return Math.abs(value - expected) <= tolerance * Math.abs(expected);
    }
}
