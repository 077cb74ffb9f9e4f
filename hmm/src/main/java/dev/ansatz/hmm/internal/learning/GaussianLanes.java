package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import dev.ansatz.hmm.internal.lanes.LaneEmissions;
import dev.ansatz.hmm.internal.lanes.Lanes;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.CholeskyDecomposition_F64;

/**
 * Gaussians, or the components of mixtures, on lanes, with the sums of a {@link GaussianEstimator}. Steps with missing
 * values go to that estimator, one by one.
 */
final class GaussianLanes implements LaneEmissions {
    private static final double ROOT_OF_HALF = Math.sqrt(0.5);

    private final GaussianEstimator estimator;
    private final boolean full;
    private final double[][] means;
    private final double[] logWeights;

    /** For each component the rows of its inverse Cholesky factor up to the diagonal, or just the diagonal entries. */
    private final double[][][] whiteners;

    /** For each component the logarithm of its weight times its density at the mean. */
    private final double[] logPeaks;

    /** For each of the estimator's sums, each lane's part. */
    private final double[][] parts;

    private final double[] ofIncomplete;
    private final double[][] deviations;
    private final double[] row;
    private final int[] incomplete;

    /** Takes the estimator of all components, and the weight of each in its mixture. */
    GaussianLanes(GaussianEstimator estimator, double[] weights, int lanes) {
        GaussianEmissions gaussians = estimator.current();
        this.estimator = estimator;
        this.full = gaussians.shape() == Covariance.FULL;
        this.means = gaussians.means().toArray();
        this.logWeights = new double[means.length];
        this.whiteners = new double[means.length][][];
        this.logPeaks = new double[means.length];
        double[][] variances = gaussians.variances().toArray();
        for (int c = 0; c < means.length; c++) {
            whiteners[c] = full ? whitener(gaussians.covariance(c).toArray()) : whitener(variances[c]);
            logWeights[c] = Math.log(weights[c]);
            logPeaks[c] = logWeights[c];
            for (double[] factors : whiteners[c]) {
                logPeaks[c] += Math.log(factors[factors.length - 1] / Math.sqrt(2 * Math.PI));
            }
        }
        this.parts = new double[estimator.size()][lanes];
        this.ofIncomplete = new double[estimator.size()];
        this.deviations = new double[gaussians.dimension()][lanes];
        this.row = new double[lanes];
        this.incomplete = new int[lanes];
    }

    @Override
    public boolean isLogarithmic() {
        return true;
    }

    @Override
    public void evaluate(double[][] values, double[][] target) {
        for (int c = 0; c < means.length; c++) {
            Arrays.fill(target[c], logPeaks[c]);
            for (int j = 0; j < values.length; j++) {
                if (full) {
                    Lanes.subtract(values[j], means[c][j], deviations[j]);
                    Lanes.combine(whiteners[c][j], deviations, row);
                    Lanes.subtractSquare(ROOT_OF_HALF, row, 0, target[c]);
                } else {
                    Lanes.subtractSquare(ROOT_OF_HALF * whiteners[c][j][0], values[j], means[c][j], target[c]);
                }
            }
        }
        int count = findIncomplete(values);
        for (int i = 0; i < count; i++) {
            double[] logs = new double[means.length];
            EmissionLikelihoods.logs(estimator.current(), lane(values, incomplete[i]), 0, values.length, logs);
            for (int c = 0; c < means.length; c++) {
                target[c][incomplete[i]] = logWeights[c] + logs[c];
            }
        }
    }

    @Override
    public void add(double[][] values, double[][] posteriors, int from, int to) {
        int count = findIncomplete(values);
        for (int i = 0; i < count; i++) {
            int lane = incomplete[i];
            if (lane >= from && lane < to) {
                estimator.add(
                        Block.of(lane(values, lane), 0, 1, values.length),
                        Block.of(lane(posteriors, lane), 0, 1, posteriors.length),
                        ofIncomplete);
            }
            clear(values, lane);
            clear(posteriors, lane);
        }
        for (int c = 0; c < means.length; c++) {
            addComponent(c, values, posteriors[c]);
        }
    }

    @Override
    public double[] sums() {
        double[] sums = ofIncomplete.clone();
        for (int i = 0; i < sums.length; i++) {
            sums[i] += Lanes.sum(parts[i], 0, row.length);
        }
        return sums;
    }

    private void addComponent(int c, double[][] values, double[] shares) {
        int at = c * (parts.length / means.length);
        Lanes.addScaled(1, shares, parts[at]);
        for (int j = 0; j < values.length; j++) {
            Lanes.addMoments(shares, values[j], means[c][j], parts[at + 1 + j], parts[at + estimator.productAt(j, j)]);
            if (full) {
                Lanes.subtract(values[j], means[c][j], deviations[j]);
                Lanes.multiply(shares, deviations[j], row);
                for (int k = 0; k < j; k++) {
                    Lanes.addProduct(row, deviations[k], parts[at + estimator.productAt(j, k)]);
                }
            }
        }
    }

    /** Lists the lanes with a missing value, and returns their number. */
    private int findIncomplete(double[][] values) {
        Arrays.fill(row, 0);
        for (double[] feature : values) {
            Lanes.addScaled(0, feature, row);
        }
        int count = 0;
        for (int lane = 0; lane < row.length; lane++) {
            if (Double.isNaN(row[lane])) {
                incomplete[count++] = lane;
            }
        }
        return count;
    }

    private static double[] lane(double[][] rows, int lane) {
        double[] entries = new double[rows.length];
        for (int i = 0; i < rows.length; i++) {
            entries[i] = rows[i][lane];
        }
        return entries;
    }

    private static void clear(double[][] rows, int lane) {
        for (double[] entries : rows) {
            entries[lane] = 0;
        }
    }

    private static double[][] whitener(double[] variances) {
        double[][] rows = new double[variances.length][1];
        for (int j = 0; j < rows.length; j++) {
            rows[j][0] = 1 / Math.sqrt(variances[j]);
        }
        return rows;
    }

    /** Takes a covariance matrix that the emissions have already found positive definite. */
    private static double[][] whitener(double[][] covariance) {
        int size = covariance.length;
        CholeskyDecomposition_F64<DMatrixRMaj> cholesky = DecompositionFactory_DDRM.chol(size, true);
        cholesky.decompose(new DMatrixRMaj(covariance));
        double[] lower = cholesky.getT(null).getData();
        TriangularSolver_DDRM.invertLower(lower, size);
        double[][] rows = new double[size][];
        for (int j = 0; j < size; j++) {
            rows[j] = Arrays.copyOfRange(lower, j * size, j * size + j + 1);
        }
        return rows;
    }
}
