package dev.ansatz.transfer.em;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.KernelBand;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The E-step: weighs each of the N source rows z against each of the K centroids m by the kernel <i>exp(−|z − m|² /
 * 2σ²)</i>, and sums the {@link SufficientStatistics}. The paper's responsibilities are that kernel with each source
 * row normalised to 1/N. Two-sided ones are the mean of those and the same with each centroid normalised to 1/K, so
 * that every centroid gets some weight.
 *
 * <p>Only a band of the kernel matrix exists at a time. It is computed without shifting the exponents; the rows and
 * centroids whose sums underflow are computed again by a {@link ShiftedKernel}.
 */
public final class ExpectationStep {
    private static final int BAND = KernelBand.ROWS;
    private static final double UNDERFLOW = 1e-200;

    private final Arithmetic arithmetic;
    private final Block source;
    private final Block centroids;
    private final double variance;
    private final boolean twoSided;
    private final int dimension;
    private final int compared;

    /** The exponent of a pair is z·m/σ² plus a term −|x|²/2σ² for each of the two. These are the columns m/σ². */
    private final Block scaledCentroids;

    private final double[] centroidTerms;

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
        Block scaled = centroids.copy();
        Arrays.setAll(scaled.values(), i -> scaled.values()[i] / variance);
        this.scaledCentroids = scaled.transposed();
        this.centroidTerms = terms(centroids, variance);
    }

    /** Runs the step. */
    public SufficientStatistics run(Run run) {
        int bands = (source.rows() + BAND - 1) / BAND;
        // Each part has sums of its own, so few and long ones are better than many.
        List<Span> parts = Span.split(bands, Math.min(1e5, 30.0 * BAND * centroids.rows()));
        double[] values = Partitions.local(parts, run).sum(span -> over(span, run));
        Block sums = sumsIn(values);
        int count = centroids.rows();
        Block means = twoSided ? meanSources(sums, run) : Block.zeros(count, dimension + 1);
        Block both = Block.zeros(count, dimension + 1);
        for (int k = 0; k < count; k++) {
            for (int j = 0; j <= dimension; j++) {
                both.set(k, j, (twoSided ? 0.5 : 1) * (sums.get(j, k) / source.rows() + means.get(k, j) / count));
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
        KernelBand band = arithmetic.kernelBand(scaledCentroids, centroidTerms, sumsOfACentroid());
        IntStream.Builder far = IntStream.builder();
        double logTotals = 0;
        for (int index = bands.first(); index < bands.end(); index++) {
            run.checkCancelled();
            logTotals += addBand(index * BAND, band, far);
        }
        double[] values = Arrays.copyOf(band.sums().values(), centroids.rows() * sumsOfACentroid() + 1);
        Block sums = sumsIn(values).transposed();
        values[values.length - 1] = logTotals
                + new ShiftedKernel(centroids, variance, arithmetic)
                        .weigh(source, far.build().toArray(), run, (n, k, weight) -> addSource(n, weight, sums, k));
        return values;
    }

    /** Adds a band to the sums, but for the normalised weights of far rows, and returns its sum of log totals. */
    private double addBand(int first, KernelBand band, IntStream.Builder far) {
        Block rows = source.rowsFrom(first, BAND);
        Block points = rows.columnsFrom(0, compared);
        double[] totals = band.fill(points, terms(points, variance));
        Block factors = Block.zeros(sumsOfACentroid(), rows.rows());
        double logTotals = 0;
        for (int n = 0; n < rows.rows(); n++) {
            if (totals[n] > UNDERFLOW) {
                logTotals += Math.log(totals[n]);
            } else {
                far.add(first + n);
            }
            setFactors(rows, n, totals[n] > UNDERFLOW ? 1 / totals[n] : 0, factors);
        }
        band.addToSums(factors);
        return logTotals;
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

    private static double[] terms(Block rows, double variance) {
        double[] terms = Arithmetic.scalar().squaredNorms(rows);
        Arrays.setAll(terms, row -> terms[row] / (-2 * variance));
        return terms;
    }

    /** Returns for each centroid the mean of (z, 1) under its normalised kernel. */
    private Block meanSources(Block sums, Run run) {
        Block means = Block.zeros(centroids.rows(), dimension + 1);
        IntStream.Builder far = IntStream.builder();
        for (int k = 0; k < centroids.rows(); k++) {
            double total = sums.get(2 * dimension + 1, k);
            if (total > UNDERFLOW) {
                for (int j = 0; j <= dimension; j++) {
                    means.set(k, j, sums.get(dimension + 1 + j, k) / total);
                }
            } else {
                far.add(k);
            }
        }
        new ShiftedKernel(source.columnsFrom(0, compared), variance, arithmetic)
                .weigh(centroids, far.build().toArray(), run, (k, n, weight) -> addSource(n, weight, means, k));
        return means;
    }

    /** Adds a multiple of (z, 1) to a centroid's row. */
    private void addSource(int n, double weight, Block target, int k) {
        for (int j = 0; j < dimension; j++) {
            target.add(k, j, weight * source.get(n, j));
        }
        target.add(k, dimension, weight);
    }

    /** Views a column for each centroid: the sums of (z, 1) under the normalised kernel, then under the plain one. */
    private Block sumsIn(double[] values) {
        return Block.of(values, 0, sumsOfACentroid(), centroids.rows());
    }

    private int sumsOfACentroid() {
        return (twoSided ? 2 : 1) * (dimension + 1);
    }
}
