package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.transfer.Alignment;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Matches points of the shared space with the source rows, by a softmax of their distances. Instances are immutable.
 */
final class SourceMatcher {
    private final Matrix source;
    private final List<String> names;
    private final List<String> labels;
    private final double variance;
    private final Optional<Calibration> calibration;
    private final List<String> classes;
    private final int[] classOfRow;

    /**
     * The matches and the label of one point.
     *
     * @param best its nearest rows
     * @param winner the class with the most weight
     * @param confidence the probability that this class is right
     * @param votes each class's share of the calibrated vote
     */
    record Matched(List<Alignment.Match> best, int winner, double confidence, double[] votes) {}

    /** Takes the rows, their names and labels if any, and the softmax's σ². Files of format 1 have no calibration. */
    SourceMatcher(
            Matrix source,
            List<String> names,
            List<String> labels,
            double variance,
            Optional<Calibration> calibration) {
        this.calibration = calibration;
        this.source = source;
        this.names = names;
        this.labels = labels;
        this.variance = variance;
        this.classes = ClassOrder.of(labels);
        this.classOfRow = ClassOrder.indices(labels, classes);
    }

    Matrix source() {
        return source;
    }

    List<String> names() {
        return names;
    }

    List<String> labels() {
        return labels;
    }

    List<String> classes() {
        return classes;
    }

    double variance() {
        return variance;
    }

    Optional<Calibration> calibration() {
        return calibration;
    }

    /** Matches points a few at a time, so that memory grows with the rows of either side and not with their product. */
    List<Matched> of(Matrix points, int count, Run run) {
        int band = 8;
        Arithmetic arithmetic = Arithmetic.forJob(60.0 * points.rows() * source.rows());
        Distances toSource = new Distances(arithmetic, source.view());
        double[] norms = arithmetic.squaredNorms(points.view());
        List<Span> spans = Span.split(points.rows(), 60.0 * source.rows());
        return Parallel.fits(run, "matches", spans.size(), (index, inner) -> {
                    Span span = spans.get(index);
                    List<Matched> found = new ArrayList<>();
                    Block distances = Block.zeros(Math.min(band, span.size()), source.rows());
                    for (int first = span.first(); first < span.end(); first += band) {
                        Block rows = points.view().rowsFrom(first, Math.min(band, span.end() - first));
                        distances.clear();
                        toSource.fill(rows, norms, first, distances.rowsFrom(0, rows.rows()));
                        for (int row = 0; row < rows.rows(); row++) {
                            found.add(weigh(distances.values(), distances.start(row), count, arithmetic));
                        }
                    }
                    return found;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /**
     * Turns one point's squared distances into matches. It subtracts the smallest first, so that the weights of a far
     * point do not all underflow.
     */
    private Matched weigh(double[] values, int from, int count, Arithmetic arithmetic) {
        int[] best = Extremes.lowest(values, from, source.rows(), Double.POSITIVE_INFINITY, count);
        Optional<double[]> calibrated = calibration.map(one -> Calibration.votes(
                Arrays.copyOfRange(values, from, from + source.rows()),
                one.width(),
                variance * source.columns(),
                classOfRow,
                classes.size(),
                arithmetic));
        double nearest = values[from + best[0]];
        for (int i = from; i < from + source.rows(); i++) {
            values[i] -= nearest;
        }
        arithmetic.exp(-0.5 / variance, values, from, source.rows());
        double[] sums = new double[Math.max(1, classes.size())];
        for (int row = 0; row < source.rows(); row++) {
            sums[classOfRow.length == 0 ? 0 : classOfRow[row]] += values[from + row];
        }
        double total = Arrays.stream(sums).sum();
        int winner = Block.of(sums, 0, 1, sums.length).largestIn(0);
        double[] votes = calibrated.orElseGet(
                () -> Arrays.stream(sums).map(sum -> sum / total).toArray());
        return new Matched(
                Arrays.stream(best)
                        .mapToObj(row -> new Alignment.Match(row, values[from + row] / total))
                        .toList(),
                winner,
                votes[winner] * calibration.map(one -> one.agreement()[winner]).orElse(1.0),
                votes);
    }
}
