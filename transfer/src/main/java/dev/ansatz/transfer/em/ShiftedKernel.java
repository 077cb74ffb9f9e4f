package dev.ansatz.transfer.em;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.KernelBand;
import java.util.Arrays;

/**
 * Weighs points against a cloud by a Gaussian kernel that is normalised for each point, however far the point lies from
 * the cloud: the exponents are shifted by the largest, as in log-sum-exp. A far point has its weight on a few rows, so
 * the others are skipped. Together these hold less than 2⁻⁵³ of the weight, which is below rounding.
 */
final class ShiftedKernel {
    private static final double ROUNDING = 0x1p-53;

    private final Block cloud;
    private final double variance;
    private final Arithmetic arithmetic;

    /** Receives the normalised weight of a pair. */
    interface Weights {
        void accept(int point, int row, double weight);
    }

    ShiftedKernel(Block cloud, double variance, Arithmetic arithmetic) {
        this.cloud = cloud;
        this.variance = variance;
        this.arithmetic = arithmetic;
    }

    /** Hands over the weights of the chosen points, and returns the sum of the logarithms of their kernel's totals. */
    double weigh(Block points, int[] chosen, Run run, Weights weights) {
        if (chosen.length == 0) {
            return 0;
        }
        Distances distances = new Distances(arithmetic, cloud);
        Block band = Block.zeros(KernelBand.ROWS, cloud.rows());
        int[] near = new int[cloud.rows()];
        double logTotals = 0;
        for (int first = 0; first < chosen.length; first += KernelBand.ROWS) {
            run.checkCancelled();
            Block some = Block.zeros(Math.min(KernelBand.ROWS, chosen.length - first), cloud.columns());
            for (int i = 0; i < some.rows(); i++) {
                some.addToRow(i, 1, points, chosen[first + i], Arithmetic.scalar());
            }
            band.clear();
            distances.fill(some, Arithmetic.scalar().squaredNorms(some), 0, band.rowsFrom(0, some.rows()));
            for (int i = 0; i < some.rows(); i++) {
                int count = findNear(band.values(), band.start(i), near);
                logTotals += weigh(points, chosen[first + i], Arrays.copyOf(near, count), weights);
            }
        }
        return logTotals;
    }

    /** Lists the rows whose weight is not negligible, given their squared distances, and returns their number. */
    private int findNear(double[] squares, int from, int[] near) {
        double reach = 2 * variance * Math.log(cloud.rows() / ROUNDING);
        double limit = Double.POSITIVE_INFINITY;
        int count = 0;
        for (int row = 0; row < near.length; row++) {
            if (!(squares[from + row] > limit)) {
                limit = Math.min(limit, squares[from + row] + reach);
                near[count++] = row;
            }
        }
        return count;
    }

    /** Weighs a point against the near rows, from the differences themselves, which lose no digits. */
    private double weigh(Block points, int point, int[] near, Weights weights) {
        double[] values = new double[near.length];
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < near.length; i++) {
            values[i] = Arithmetic.scalar()
                    .squaredDistance(
                            points.values(),
                            points.start(point),
                            cloud.values(),
                            cloud.start(near[i]),
                            cloud.columns());
            least = Math.min(least, values[i]);
        }
        double total = 0;
        for (int i = 0; i < near.length; i++) {
            values[i] = Math.exp((least - values[i]) / (2 * variance));
            total += values[i];
        }
        for (int i = 0; i < near.length; i++) {
            weights.accept(point, near[i], values[i] / total);
        }
        return Math.log(total) - least / (2 * variance);
    }
}
