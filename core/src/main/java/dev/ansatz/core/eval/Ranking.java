package dev.ansatz.core.eval;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How one model ranked some test rows as members of one class.
 *
 * @param margins for each row, how strongly it looks like the class; NaN if training lacked that
 * @param isPositive for each row, whether it is of the class
 */
record Ranking(double[] margins, boolean[] isPositive) {
    /** Returns the rankings of the folds that have rows of both kinds. */
    static List<Ranking> of(List<ScoredFold> folds, String positive) {
        return folds.stream()
                .map(fold -> fold.ranking(positive))
                .filter(Ranking::hasBothKinds)
                .toList();
    }

    boolean hasBothKinds() {
        return sorted(true).length > 0 && sorted(false).length > 0;
    }

    /** Returns the margins of the class's rows, or of the others, in ascending order. */
    double[] sorted(boolean positive) {
        // Adding zero makes −0 equal to 0 for the sort.
        return IntStream.range(0, margins.length)
                .filter(row -> isPositive[row] == positive && !Double.isNaN(margins[row]))
                .mapToDouble(row -> margins[row] + 0.0)
                .sorted()
                .toArray();
    }

    double area() {
        return Roc.area(sorted(true), sorted(false));
    }

    /** Returns each row's influence on the area, from the share of the other kind that it is rightly ordered with. */
    double[] influences() {
        double[] positives = sorted(true);
        double[] negatives = sorted(false);
        double area = area();
        return IntStream.range(0, margins.length)
                .mapToDouble(row -> isPositive[row]
                        ? (shareBelow(negatives, margins[row]) - area) / positives.length
                        : (1 - shareBelow(positives, margins[row]) - area) / negatives.length)
                .map(part -> part * margins.length)
                .toArray();
    }

    /** Returns the true positive rate at each false positive rate. Tied rows are passed on a straight line. */
    double[] truePositiveRates(double[] falsePositiveRates) {
        double[] positives = sorted(true);
        double[] negatives = sorted(false);
        return Arrays.stream(falsePositiveRates)
                .map(rate -> {
                    double allowed = rate * negatives.length;
                    int passed = (int) (allowed + 1e-9);
                    if (passed >= negatives.length) {
                        return 1;
                    }
                    double next = negatives[negatives.length - 1 - passed];
                    int above = negatives.length - countBelow(negatives, next, true);
                    int tied = negatives.length - above - countBelow(negatives, next, false);
                    int upTo = countBelow(positives, next, true);
                    double ofTied = (upTo - countBelow(positives, next, false)) * Math.max(0, allowed - above) / tied;
                    return (positives.length - upTo + ofTied) / positives.length;
                })
                .toArray();
    }

    /** Returns the mean, over the class's rows, of the precision among all rows that rank at least as high. */
    double averagePrecision() {
        double[] positives = sorted(true);
        double[] negatives = sorted(false);
        return Arrays.stream(positives)
                .map(margin -> {
                    double hits = positives.length - countBelow(positives, margin, false);
                    return hits / (hits + negatives.length - countBelow(negatives, margin, false));
                })
                .average()
                .orElseThrow();
    }

    /** A tie counts half. */
    private static double shareBelow(double[] sorted, double value) {
        return (countBelow(sorted, value, false) + countBelow(sorted, value, true)) / 2.0 / sorted.length;
    }

    private static int countBelow(double[] sorted, double value, boolean orEqual) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value || (orEqual && sorted[middle] == value)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
