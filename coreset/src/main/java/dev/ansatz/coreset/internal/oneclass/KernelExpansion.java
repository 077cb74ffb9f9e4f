package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Lazy;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The normality g(x) = Σ weight · term(x), whose Gaussians may be stretched. Distances are measured in kernel widths σ.
 * Instances are immutable.
 */
final class KernelExpansion implements Serializable {
    /** The rows in a block. A block of rows against a block of terms fits the first-level cache. */
    private static final int BLOCK_ROWS = 128;

    static final int BLOCK_TERMS = 32;

    /** The squared distance from the origin beyond which |x|² − 2x·z + |z|² loses too many digits. */
    private static final double REMOTE = 1e5;

    /** The bound on a coordinate, which keeps its square finite. */
    static final double MAX_COORDINATE = 1e100;

    /** The value of g below which Gaussians that have underflowed may matter to the sum. */
    static final double TINY = 1e-280;

    /** The excess in squared distance over the nearest Gaussian beyond which another adds nothing. */
    private static final double NEGLIGIBLE = 120;

    /** The floor of g in its logarithm, as a share of the terms' Gaussians. The knots' terms can make g negative. */
    private static final double LEAST_SHARE = 1e-9;

    private final List<KernelTerm> terms;
    private final double[] weights;
    private final double sigma;
    private final List<Stretch> stretches;

    /** Only explanations need it, so a copy on a cluster's executor does without. */
    private final transient Lazy<Double> logPeak = new Lazy<>(() -> LocalDeviations.logPeak(this));

    /** Takes the Gaussians of a block of terms, with a row for each term and a column for each of a block of rows. */
    interface GaussianSink {
        void accept(int firstTerm, int firstRow, Block gaussians);
    }

    /** Keeps the terms that have a weight. There must be one. */
    KernelExpansion(List<KernelTerm> terms, double[] weights, double sigma) {
        this(terms, weights, sigma, List.of());
    }

    private KernelExpansion(List<KernelTerm> terms, double[] weights, double sigma, List<Stretch> stretches) {
        this.stretches = stretches;
        this.terms = IntStream.range(0, weights.length)
                .filter(i -> weights[i] > 0)
                .mapToObj(terms::get)
                .toList();
        this.weights = Arrays.stream(weights).filter(weight -> weight > 0).toArray();
        this.sigma = sigma;
    }

    /** Returns the same sum with these stretches, which must be of different features. */
    KernelExpansion stretched(List<Stretch> along) {
        return new KernelExpansion(terms, weights, sigma, along);
    }

    List<Stretch> stretches() {
        return stretches;
    }

    List<KernelTerm> terms() {
        return terms;
    }

    double weight(int term) {
        return weights[term];
    }

    double sigma() {
        return sigma;
    }

    /** Returns the places of the knots, or of the rows, among the terms. */
    int[] indices(boolean ofKnots) {
        return IntStream.range(0, weights.length)
                .filter(i -> terms.get(i).isKnot() == ofKnots)
                .toArray();
    }

    double at(double[] x) {
        double[] centre = new double[x.length];
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            double gaussian = Math.exp(-squaredWidths(i, x, centre) / 2);
            sum += gaussian == 0 ? 0 : weights[i] * gaussian * terms.get(i).factorAt(x, sigma);
        }
        return sum;
    }

    /** Returns ln g by the log-sum-exp method, so that it is finite at any distance. */
    double logAt(double[] x) {
        double[] centre = new double[x.length];
        double nearest = Double.POSITIVE_INFINITY;
        double sum = 0;
        double gaussians = 0;
        for (int i = 0; i < weights.length; i++) {
            double square = Math.min(MAX_COORDINATE * MAX_COORDINATE, squaredWidths(i, x, centre));
            if (square < nearest) {
                double shrink = Math.exp((square - nearest) / 2);
                sum *= shrink;
                gaussians *= shrink;
                nearest = square;
            }
            if (square - nearest < NEGLIGIBLE) {
                double gaussian = weights[i] * Math.exp((nearest - square) / 2);
                sum += gaussian
                        * Math.max(
                                -MAX_COORDINATE,
                                Math.min(MAX_COORDINATE, terms.get(i).factorAt(x, sigma)));
                gaussians += gaussian;
            }
        }
        return Math.log(Math.max(sum, LEAST_SHARE * gaussians)) - nearest / 2;
    }

    /** Returns ln g at each row. */
    double[] logAt(Block rows, Run run) {
        return logOf(at(rows, run), rows, run);
    }

    /** Turns the values of g at some rows into ln g, in place. */
    double[] logOf(double[] values, Block rows, Run run) {
        double reliable = indices(true).length == 0
                ? TINY
                : LEAST_SHARE * Arrays.stream(weights).sum();
        Span.forEach(run, values.length, terms.size(), span -> {
            for (int row = span.first(); row < span.end(); row++) {

                values[row] = values[row] > reliable ? Math.log(values[row]) : logAt(rows.row(row));
            }
        });
        return values;
    }

    /** Returns g at a row, or σ times its signed slope at a knot. */
    double times(KernelTerm other) {
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] * terms.get(i).times(other, sigma);
        }
        return sum;
    }

    /** Returns g at each row. */
    double[] at(Block rows, Run run) {
        return at(rows, run, (firstTerm, firstRow, gaussians) -> {});
    }

    /** Returns g at each row, and shows the Gaussians on the way. Threads work on different rows. */
    double[] at(Block rows, Run run, GaussianSink sink) {
        double workPerRow = workPerRow();
        Arithmetic arithmetic = Arithmetic.forJob(workPerRow * rows.rows());
        double[] origin = medianPoint();
        Block points = inWidths(points(), origin);
        double[] norms = arithmetic.squaredNorms(points);
        double[] values = new double[rows.rows()];
        Span.forEach(run, rows.rows(), workPerRow, span -> {
            double[] scratch = new double[BLOCK_TERMS * BLOCK_ROWS];
            for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                run.checkCancelled();
                Block given = rows.rowsFrom(first, Math.min(BLOCK_ROWS, span.end() - first));
                Block x = inWidths(given, origin);
                Distances toRows = new Distances(arithmetic, x);
                for (int term = 0; term < weights.length; term += BLOCK_TERMS) {
                    Block z = points.rowsFrom(term, BLOCK_TERMS);
                    Block gaussians = Block.of(scratch, 0, z.rows(), x.rows());
                    gaussians.clear();
                    toRows.fill(z, norms, term, gaussians);
                    recomputeRemote(norms, term, z, x, gaussians, arithmetic);
                    addStretched(term, given, gaussians);
                    arithmetic.exp(-0.5, scratch, 0, z.rows() * x.rows());
                    sink.accept(term, first, gaussians);
                    applyKnotFactors(term, z, x, gaussians);
                    addWeighted(term, gaussians, values, first, arithmetic);
                }
            }
        });
        return values;
    }

    double workPerRow() {
        return terms.size() * (2.0 * terms.get(0).point().length + 60);
    }

    /** Returns a row for each term's point. */
    Block points() {
        return Matrix.of(terms.stream().map(KernelTerm::point).toArray(double[][]::new))
                .view();
    }

    /** Returns the point of the nearest Gaussian's centre, or of its stretched segment, that is nearest to x. */
    double[] nearestCentre(double[] x) {
        double[] centre = new double[x.length];
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < weights.length; i++) {
            double square = squaredWidths(i, x, centre);
            nearest = square < least ? i : nearest;
            least = Math.min(least, square);
        }
        squaredWidths(nearest, x, centre);
        return stretches.isEmpty() ? terms.get(nearest).point() : centre;
    }

    /** Returns ln g at its highest known peak. */
    double logPeak() {
        return logPeak.get();
    }

    /** Multiplies each knot's Gaussian by the signed distance along its feature. */
    private void applyKnotFactors(int firstTerm, Block points, Block rows, Block gaussians) {
        for (int i = 0; i < points.rows(); i++) {
            KernelTerm term = terms.get(firstTerm + i);
            for (int row = 0; term.isKnot() && row < rows.rows(); row++) {
                double signedDistance = term.sign() * (rows.get(row, term.feature()) - points.get(i, term.feature()));
                gaussians.set(i, row, gaussians.get(i, row) * signedDistance);
            }
        }
    }

    /**
     * Adds the weighted terms to each row's sum. It is a method of its own because in its caller the JIT compiler can
     * reach its inlining limit, and then boxes each vector.
     */
    void addWeighted(int firstTerm, Block termValues, double[] sums, int firstRow, Arithmetic arithmetic) {
        for (int i = 0; i < termValues.rows(); i++) {
            arithmetic.addScaled(
                    weights[firstTerm + i],
                    termValues.values(),
                    termValues.start(i),
                    sums,
                    firstRow,
                    termValues.columns());
        }
    }

    /** Returns the squared distance from x to a term. The last argument is scratch space. */
    private double squaredWidths(int term, double[] x, double[] centre) {
        double[] point = terms.get(term).point();
        if (stretches.isEmpty()) {
            return KernelTerm.squaredWidths(point, x, sigma);
        }
        System.arraycopy(point, 0, centre, 0, point.length);
        for (int i = 0; i < stretches.size(); i++) {
            int j = stretches.get(i).feature();
            centre[j] = stretches.get(i).nearest(point[j], x[j]);
        }
        return KernelTerm.squaredWidths(centre, x, sigma);
    }

    /** Adds the stretched features, which {@link #inWidths} leaves out, to the squared distances. */
    private void addStretched(int firstTerm, Block rows, Block distances) {
        for (Stretch stretch : stretches) {
            for (int i = 0; i < distances.rows(); i++) {
                double centre = terms.get(firstTerm + i).point()[stretch.feature()];
                for (int row = 0; row < rows.rows(); row++) {
                    double value = rows.get(row, stretch.feature());
                    double widths = Math.min(MAX_COORDINATE, Math.abs(value - stretch.nearest(centre, value)) / sigma);
                    distances.add(i, row, widths * widths);
                }
            }
        }
    }

    /** Recomputes the squared distances of terms that are far from the origin directly. */
    private static void recomputeRemote(
            double[] norms, int firstTerm, Block z, Block x, Block distances, Arithmetic arithmetic) {
        for (int i = 0; i < z.rows(); i++) {
            for (int row = 0; norms[firstTerm + i] > REMOTE && row < x.rows(); row++) {
                distances.set(i, row, z.squaredDistance(i, x, row, arithmetic));
            }
        }
    }

    /** Returns the median of the first terms' points, as an origin that an extreme row cannot move. */
    double[] medianPoint() {
        return IntStream.range(0, terms.get(0).point().length)
                .mapToDouble(j -> Statistics.ranked(
                        terms.stream()
                                .limit(BLOCK_TERMS)
                                .mapToDouble(term -> term.point()[j])
                                .toArray(),
                        Math.min(BLOCK_TERMS, terms.size()) / 2))
                .toArray();
    }

    /** Returns rows in widths from an origin, with 0 in the stretched features. */
    Block inWidths(Block rows, double[] origin) {
        Block scaled = Matrices.centred(rows, origin, sigma);
        double[] values = scaled.values();
        for (int i = 0; i < values.length; i++) {
            if (Math.abs(values[i]) > MAX_COORDINATE) {
                values[i] = Math.copySign(MAX_COORDINATE, values[i]);
            }
        }
        for (Stretch stretch : stretches) {
            scaled.columnsFrom(stretch.feature(), 1).clear();
        }
        return scaled;
    }
}
