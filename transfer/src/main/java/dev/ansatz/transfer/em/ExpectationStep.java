package dev.ansatz.transfer.em;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;
import java.util.List;

/**
 * The E-step: weighs each of the N source rows z against each of the K centroids m by the kernel <i>exp(−|z − m|² /
 * 2σ²)</i>, and sums the {@link SufficientStatistics}. The paper's responsibilities are that kernel with each source
 * row normalised to 1/N. Two-sided ones are the mean of those and the same with each centroid normalised to 1/K, so
 * that every centroid gets some weight.
 *
 * <p>Only a band of the kernel matrix exists at a time. It is computed without shifting the exponents; the few rows and
 * centroids whose sums underflow are computed again with the log-sum-exp shift.
 */
public final class ExpectationStep {
    /** The source rows of a band, which stays in the second-level cache. */
    private static final int BAND = 16;

    private static final double UNDERFLOW = 1e-200;

    private final Arithmetic arithmetic;
    private final Block source;
    private final Block centroids;
    private final double variance;
    private final boolean twoSided;
    private final int dimension;
    private final int compared;

    /** Columns (m, |m|², 1), whose products with (z/σ², −1/2σ², −|z|²/2σ²) are the exponents. */
    private final Factor lifted;

    /**
     * Prepares a step on row-major blocks near the origin. Any further columns of the source are summed, but not
     * compared.
     */
    public ExpectationStep(Block source, Block centroids, double variance, boolean twoSided, Arithmetic arithmetic) {
        this.arithmetic = arithmetic;
        this.source = source;
        this.centroids = centroids;
        this.variance = variance;
        this.twoSided = twoSided;
        this.dimension = source.columns();
        this.compared = centroids.columns();
        this.lifted = arithmetic.factor(lift(centroids, 1, 1, 0).transposed());
    }

    /** Runs the step. */
    public SufficientStatistics run(Run run) {
        int bands = (source.rows() + BAND - 1) / BAND;
        // Each part has sums of its own, so few and long ones are better than many.
        List<Span> parts = Span.split(bands, Math.min(1e5, 30.0 * BAND * centroids.rows()));
        double[] values = Partitions.local(parts, run).sum(span -> over(span, run));
        Block sums = sumsIn(values);
        int count = centroids.rows();
        Block both = Block.zeros(count, dimension + 1);
        for (int k = 0; k < count; k++) {
            double[] ofCentroid = twoSided ? meanSourceOf(k, sums) : new double[dimension + 1];
            for (int j = 0; j <= dimension; j++) {
                both.set(k, j, (twoSided ? 0.5 : 1) * (sums.get(j, k) / source.rows() + ofCentroid[j] / count));
            }
        }
        double logNormalizer = -Math.log(count) - compared / 2.0 * Math.log(2 * Math.PI * variance);
        return new SufficientStatistics(
                both.columnsFrom(dimension, 1).copy().values(),
                both.columnsFrom(0, dimension).copy(),
                logNormalizer + values[values.length - 1] / source.rows());
    }

    /** Returns the sums over some bands, and after them the sum of the logarithms of the source rows' totals. */
    private double[] over(Span bands, Run run) {
        int count = centroids.rows();
        double[] values = new double[count * sumsOfACentroid() + 1];
        Block sums = sumsIn(values);
        Block band = Block.zeros(BAND, count);

        for (int index = bands.first(); index < bands.end(); index++) {
            run.checkCancelled();
            Block rows = source.rowsFrom(index * BAND, BAND);
            Block kernel = band.rowsFrom(0, rows.rows());
            kernel.clear();
            lifted.addProduct(lift(rows.columnsFrom(0, compared), 1 / variance, 0, -0.5 / variance), kernel);
            Block factors = Block.zeros(sums.rows(), rows.rows());
            for (int n = 0; n < rows.rows(); n++) {
                arithmetic.exp(1, kernel.values(), kernel.start(n), count);
                double total = kernel.sum(n, arithmetic);
                values[values.length - 1] +=
                        total > UNDERFLOW ? Math.log(total) : addShifted(rows.rowsFrom(n, 1), sums);
                setFactors(rows, n, total > UNDERFLOW ? 1 / total : 0, factors);
            }
            addSums(factors, kernel, sums);
        }
        return values;
    }

    /**
     * Adds the factors times the kernel to the sums. The dense product works on strips of eight rows, so the remaining
     * rows are cheaper one by one.
     */
    private void addSums(Block factors, Block kernel, Block sums) {
        int whole = sums.rows() / 8 * 8;
        if (whole > 0) {
            arithmetic.addProduct(factors.rowsFrom(0, whole), kernel, sums.rowsFrom(0, whole));
        }
        arithmetic.addSparseProduct(factors.rowsFrom(whole, sums.rows()), kernel, sums.rowsFrom(whole, sums.rows()));
    }

    /** Writes (z, 1) of a source row times its normaliser, which is cheaper than normalising its row of the kernel. */
    private void setFactors(Block rows, int n, double share, Block factors) {
        for (int j = 0; j <= dimension; j++) {
            double value = j < dimension ? rows.get(n, j) : 1;
            factors.set(j, n, share * value);
            if (twoSided) {
                factors.set(dimension + 1 + j, n, value);
            }
        }
    }

    /** Returns (factor·x, a|x|² + b, b|x|² + a) for each row x. */
    private static Block lift(Block rows, double factor, double a, double b) {
        double[] norms = Arithmetic.scalar().squaredNorms(rows);
        Block lifted = Block.zeros(rows.rows(), rows.columns() + 2);
        Block scaled = lifted.columnsFrom(0, rows.columns());
        for (int row = 0; row < norms.length; row++) {
            scaled.addToRow(row, factor, rows, row, Arithmetic.scalar());
            lifted.set(row, rows.columns(), a * norms[row] + b);
            lifted.set(row, rows.columns() + 1, b * norms[row] + a);
        }
        return lifted;
    }

    /** Adds one source row's weights, and returns the logarithm of its total. */
    private double addShifted(Block row, Block sums) {
        double[] weights = exponents(row, centroids);
        double logTotal = LogSum.of(weights, 0, weights.length);
        arithmetic.softmax(Block.of(weights, 0, 1, weights.length));
        for (int j = 0; j <= dimension; j++) {
            arithmetic.addScaled(
                    j < dimension ? row.get(0, j) : 1, weights, 0, sums.values(), sums.start(j), weights.length);
        }
        return logTotal;
    }

    /** Returns the mean of (z, 1) under one centroid's normalised kernel. */
    private double[] meanSourceOf(int k, Block sums) {
        double[] mean = new double[dimension + 1];
        double total = sums.get(2 * dimension + 1, k);
        if (total > UNDERFLOW) {
            Arrays.setAll(mean, j -> sums.get(dimension + 1 + j, k) / total);
            return mean;
        }
        Block weights = Block.of(exponents(centroids.rowsFrom(k, 1), source), 0, 1, source.rows());
        arithmetic.softmax(weights);
        arithmetic.addSparseProduct(weights, source, Block.of(mean, 0, 1, dimension));
        mean[dimension] = 1;
        return mean;
    }

    private double[] exponents(Block point, Block others) {
        double[] exponents = new double[others.rows()];
        for (int i = 0; i < exponents.length; i++) {
            exponents[i] = -arithmetic.squaredDistance(
                            point.values(), point.offset(), others.values(), others.start(i), compared)
                    / (2 * variance);
        }
        return exponents;
    }

    /** Views a column for each centroid: the sums of (z, 1) under the normalised kernel, then under the plain one. */
    private Block sumsIn(double[] values) {
        return Block.of(values, 0, sumsOfACentroid(), centroids.rows());
    }

    private int sumsOfACentroid() {
        return (twoSided ? 2 : 1) * (dimension + 1);
    }
}
