package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Measures rows against prototypes, over the values that each row has. All lengths are in the prototypes' {@link
 * Frame}.
 *
 * <p>It gives <i>offsets</i>: the squared distances less a term that is common to all prototypes. With a shared metric
 * that term is |Ωx|², and leaving it out keeps the differences exact far from all prototypes.
 */
final class PrototypeDistances {
    private static final int BLOCK_ROWS = 256;

    private final Metric metric;
    private final Frame frame;
    private final Block prototypes;
    private final Block points;
    private final double[] squaredNorms;

    /** Takes one row after the other. The arrays are its own until it returns. */
    @FunctionalInterface
    interface Visitor {
        /** Takes a row's number, its values in the frame, its offsets, and whether it has every value. */
        void visit(int row, double[] x, double[] offsets, boolean complete);
    }

    PrototypeDistances(Matrix rows, Metric metric) {
        this.metric = metric;
        this.frame = Frame.of(rows);
        this.prototypes = frame.enter(rows.view());
        this.points = metric.isLocal()
                ? Matrix.of(IntStream.range(0, rows.rows())
                                .mapToObj(k -> metric.projector(metric.indexOf(k), Arithmetic.scalar())
                                        .apply(prototypes.rowsFrom(k, 1))
                                        .row(0))
                                .toArray(double[][]::new))
                        .view()
                : metric.projector(0, Arithmetic.scalar()).apply(prototypes);
        this.squaredNorms = Arithmetic.scalar().squaredNorms(points);
    }

    Metric metric() {
        return metric;
    }

    Frame frame() {
        return frame;
    }

    /** Returns the prototypes in the frame. */
    Block prototypes() {
        return prototypes;
    }

    /** Returns the arithmetic that suits a pass over these rows. */
    Arithmetic arithmeticFor(Matrix data) {
        return Arithmetic.forJob(operationsPerRow() * data.rows());
    }

    /** Visits every row. Each thread's share of them gets a visitor of its own. */
    void forEachRow(Matrix data, Run run, Supplier<Visitor> visitors) {
        Arithmetic arithmetic = arithmeticFor(data);
        UnaryOperator<Block> measure = metric.isLocal() ? localOffsets(arithmetic) : sharedOffsets(arithmetic);
        Span.forEach(run, data.rows(), operationsPerRow(), span -> {
            Visitor visitor = visitors.get();
            double[] x = new double[data.columns()];
            double[] offsets = new double[points.rows()];
            for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                Block rows = frame.enter(data.view().rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first)));
                double[] lengths = arithmetic.squaredNorms(rows);
                Block table = measure.apply(rows);
                for (int row = 0; row < rows.rows(); row++) {
                    System.arraycopy(rows.values(), rows.start(row), x, 0, x.length);
                    System.arraycopy(table.values(), table.start(row), offsets, 0, offsets.length);
                    boolean complete = !Double.isNaN(lengths[row]);
                    if (!complete) {
                        lengths[row] = measureObserved(x, offsets, arithmetic);
                    }
                    if (!(lengths[row] < 1e300)) {
                        Frame.requireInReach(new double[] {lengths[row]}, first + row);
                    }
                    visitor.visit(first + row, x, offsets, complete);
                }
            }
        });
    }

    /** Returns the squared distances from one prototype, taken as a row, to all. */
    double[] fromPrototype(int own) {
        double[] distances = new double[points.rows()];
        double[] x = prototypes.row(own);
        Arrays.setAll(
                distances,
                k -> metric.isLocal()
                        ? squaredDistance(x, k, Arithmetic.scalar())
                        : points.squaredDistance(own, points, k, Arithmetic.scalar()));
        return distances;
    }

    /** Returns the squared distance from a row to a prototype. */
    double squaredDistance(double[] x, int prototype, Arithmetic arithmetic) {
        return metric.squaredLength(metric.indexOf(prototype), difference(x, prototype), arithmetic);
    }

    /** Returns x − w, with 0 where x has no value. */
    double[] difference(double[] x, int prototype) {
        double[] difference = new double[x.length];
        Arrays.setAll(difference, j -> Double.isNaN(x[j]) ? 0 : x[j] - prototypes.get(prototype, j));
        return difference;
    }

    /** Returns the gradient of the squared distance to a prototype, with 0 where x has no value. */
    double[] gradient(double[] x, int prototype, Arithmetic arithmetic) {
        double[] gradient = metric.weigh(metric.indexOf(prototype), difference(x, prototype), arithmetic);
        Arrays.setAll(gradient, j -> Double.isNaN(x[j]) ? 0 : 2 * gradient[j]);
        return gradient;
    }

    /**
     * Returns the gradient of each prototype's offset under a shared metric. It is the same for all rows that lack the
     * same values as x.
     */
    Block slopes(double[] x, Arithmetic arithmetic) {
        double[] origin =
                Arrays.stream(x).map(value -> Double.isNaN(value) ? value : 0).toArray();
        Block slopes = Block.zeros(prototypes.rows(), x.length);
        for (int k = 0; k < slopes.rows(); k++) {
            slopes.setRow(k, gradient(origin, k, arithmetic));
        }
        return slopes;
    }

    /** Fills in the offsets of a row with missing values, and returns its squared length. */
    private double measureObserved(double[] x, double[] offsets, Arithmetic arithmetic) {
        double[] observed =
                Arrays.stream(x).map(value -> Double.isNaN(value) ? 0 : value).toArray();
        if (metric.isLocal()) {
            Arrays.setAll(offsets, k -> squaredDistance(x, k, arithmetic));
        } else {
            Block slopes = slopes(x, arithmetic);
            Block row = Block.of(observed, 0, 1, x.length);
            Arrays.setAll(
                    offsets, k -> slopes.dot(k, row, 0, arithmetic) - slopes.dot(k, prototypes, k, arithmetic) / 2);
        }
        return arithmetic.dot(observed, 0, observed, 0, x.length);
    }

    private UnaryOperator<Block> sharedOffsets(Arithmetic arithmetic) {
        UnaryOperator<Block> projector = metric.projector(0, arithmetic);
        Factor againstPoints = arithmetic.factor(points.transposed());
        return rows -> {
            Block table = againstPoints.product(projector.apply(rows), points.rows());
            for (int row = 0; row < table.rows(); row++) {
                for (int k = 0; k < squaredNorms.length; k++) {
                    table.set(row, k, squaredNorms[k] - 2 * table.get(row, k));
                }
            }
            return table;
        };
    }

    private UnaryOperator<Block> localOffsets(Arithmetic arithmetic) {
        List<UnaryOperator<Block>> projectors = IntStream.range(0, metric.count())
                .mapToObj(index -> metric.projector(index, arithmetic))
                .toList();
        return rows -> {
            Block table = Block.zeros(rows.rows(), points.rows());
            for (int index = 0; index < projectors.size(); index++) {
                Block projected = projectors.get(index).apply(rows);
                for (int k = 0; k < points.rows(); k++) {
                    for (int row = 0; metric.indexOf(k) == index && row < rows.rows(); row++) {
                        table.set(row, k, projected.squaredDistance(row, points, k, arithmetic));
                    }
                }
            }
            return table;
        };
    }

    private double operationsPerRow() {
        return 2.0 * metric.omegas().size() * points.columns() * prototypes.columns()
                + (2.0 * points.columns() + 20) * points.rows();
    }
}
