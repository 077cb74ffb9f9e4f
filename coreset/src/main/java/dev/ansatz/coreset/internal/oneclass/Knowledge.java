package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The user's prior knowledge, by the features' names and in the user's units. A sign is 1 for rises and −1 for falls.
 *
 * @param trends features that may move as far as a limit
 * @param knots points with a stated slope
 * @param ranges features with a valid range
 */
public record Knowledge(List<Trend> trends, List<Knots> knots, List<Range> ranges) {
    /**
     * A monotonicity constraint: moving a feature one way, as far as a limit, never makes a row less normal.
     *
     * @param feature the feature's name
     * @param sign 1 if it may rise, −1 if it may fall
     * @param limit how far
     * @param position its place among the trends of both signs, which sets the order in which they are imposed
     */
    public record Trend(String feature, int sign, double limit, int position) {
        public Trend {
            Require.finite("the limit of " + Messages.quote(feature), limit);
        }
    }

    /** Points at which the normality has a slope of this sign along a feature. */
    public record Knots(String feature, int sign, Matrix points) {}

    /** The valid values of a feature. */
    public record Range(String feature, double low, double high) {
        public Range {
            if (!(low <= high)) {
                throw new IllegalArgumentException("the range of " + Messages.quote(feature)
                        + " is empty: it goes from " + NumberText.shortest(low) + " to " + NumberText.shortest(high)
                        + "; give the lower end first");
            }
        }
    }

    /** Returns one list of statements followed by another. */
    public static <E> List<E> joined(List<E> first, List<E> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** Returns the index of a named feature. It takes no column number, since the file may have other columns. */
    static int indexOf(String feature, FeatureSpace space) {
        int index = Names.matcher(space.names()).applyAsInt(feature);
        if (index < 0) {
            throw new DataException("the knowledge is about " + Messages.quote(feature)
                    + ", which is not a numeric feature; " + Messages.suggest(feature, space.names()));
        }
        return index;
    }

    /** Refuses statements that cannot all hold. */
    void requireConsistent(FeatureSpace space) {
        Map<Integer, Range> rangeOf = new HashMap<>();
        for (Range range : ranges) {
            if (rangeOf.put(indexOf(range.feature(), space), range) != null) {
                throw contradiction(range.feature(), "has two valid ranges; keep one");
            }
        }
        Map<Integer, Trend> trendOf = new HashMap<>();
        for (Trend trend : trends) {
            int feature = indexOf(trend.feature(), space);
            Trend other = trendOf.put(feature, trend);
            if (other != null) {
                throw contradiction(
                        trend.feature(),
                        other.sign() == trend.sign()
                                ? "has two limits; keep one"
                                : "both rises and falls; keep one, or ignore the column if it does not matter");
            }
            Range range = rangeOf.get(feature);
            if (range != null && (trend.limit() < range.low() || trend.limit() > range.high())) {
                throw contradiction(
                        trend.feature(),
                        "is normal as far as " + NumberText.shortest(trend.limit())
                                + ", which is outside its valid range; move the limit or the range");
            }
        }
        requireOneSignAtEachKnot(space);
    }

    private void requireOneSignAtEachKnot(FeatureSpace space) {
        record Place(int feature, Matrix point) {}
        Map<Place, Integer> signs = new HashMap<>();
        for (Knots some : knots) {
            for (int row = 0; row < some.points().rows(); row++) {
                Integer other = signs.put(
                        new Place(indexOf(some.feature(), space), some.points().selectRows(row)), some.sign());
                if (other != null && other != some.sign()) {
                    throw contradiction(
                            some.feature(),
                            "both rises and falls at "
                                    + Arrays.toString(some.points().row(row)) + "; keep one");
                }
            }
        }
    }

    private static DataException contradiction(String feature, String how) {
        return new DataException("the knowledge contradicts itself: " + Messages.quote(feature) + " " + how);
    }
}
