package dev.ansatz.spiking.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/**
 * The arrivals of all drives in the order of time: one Poisson process of the total rate, each arrival with a random
 * target. They are drawn in blocks, so that their exponentials can be taken together.
 */
final class PoissonStream {
    private static final int BLOCK = 512;
    /** The bits of 1.0. With 52 random bits as its mantissa, that becomes uniform on [1, 2). */
    private static final long BITS_OF_ONE = Double.doubleToRawLongBits(1);
    /** The argument up to which the Taylor series of exp to the fourth order is exact to rounding. */
    private static final double TAYLOR_LIMIT = 1e-3;

    private final PoissonDrive[] drives;
    /** The cumulative sums of the drives' rates. */
    private final double[] rates;

    private final double meanInterval;
    private final SplittableRandom random;
    private final Arithmetic arithmetic;
    private final double[] times = new double[BLOCK];
    private final int[] targets = new int[BLOCK];
    private final double[] weights = new double[BLOCK];
    /** The factor exp((t − t₀)/τ) of {@link ScaledMembranes} at each arrival, for the t₀ in the next field. */
    private final double[] scaleFactors = new double[BLOCK];

    private double scaleFactorsOrigin = Double.NaN;
    private int next;

    PoissonStream(List<PoissonDrive> drives, SplittableRandom random) {
        this.drives = drives.toArray(PoissonDrive[]::new);
        this.rates = drives.stream()
                .mapToDouble(PoissonDrive::arrivalsPerMillisecond)
                .toArray();
        this.meanInterval = 1 / Arrays.stream(rates).sum();
        Arrays.parallelPrefix(rates, Double::sum);
        this.random = random;
        this.arithmetic = Arithmetic.forJob(2e4 / meanInterval);
        if (drives.isEmpty()) {
            times[0] = Double.POSITIVE_INFINITY;
        } else {
            drawBlock();
        }
    }

    double nextTime() {
        return times[next];
    }

    int nextTarget() {
        return targets[next];
    }

    double nextWeight() {
        return weights[next];
    }

    void advance() {
        if (++next == BLOCK) {
            drawBlock();
        }
    }

    /**
     * Adds arrivals to the potentials of {@link ScaledMembranes}, up to the time limit or the first that reaches the
     * threshold.
     */
    void absorbInto(double[] scaled, double threshold, double origin, double tau, double limit) {
        while (times[next] < limit) {
            if (scaleFactorsOrigin != origin) {
                computeScaleFactors(origin, 1 / tau);
            }
            next = absorbFromBlock(scaled, threshold, limit);
            if (next < BLOCK) {
                return;
            }
            drawBlock();
        }
    }

    private void computeScaleFactors(double origin, double leak) {
        double start = times[0];
        if ((times[BLOCK - 1] - start) * leak < TAYLOR_LIMIT) {
            double first = Math.exp((start - origin) * leak);
            for (int i = 0; i < BLOCK; i++) {
                double x = (times[i] - start) * leak;
                scaleFactors[i] = first * (1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24)))));
            }
        } else {
            Arrays.setAll(scaleFactors, i -> times[i] - origin);
            arithmetic.exp(leak, scaleFactors, 0, BLOCK);
        }
        scaleFactorsOrigin = origin;
    }

    private int absorbFromBlock(double[] scaled, double threshold, double limit) {
        for (int i = next; i < BLOCK; i++) {
            double value = scaled[targets[i]] + weights[i] * scaleFactors[i];
            if (times[i] >= limit || value >= threshold * scaleFactors[i]) {
                return i;
            }
            scaled[targets[i]] = value;
        }
        return BLOCK;
    }

    /**
     * Draws the targets of some arrivals, and leaves a uniform number from (0, 1] in the place of each one's time. One
     * random fraction times the drive's size gives both: the whole part is the target, and the rest is uniform again.
     */
    private void draw(PoissonDrive drive, int from, int to) {
        int first = drive.first();
        long twiceSize = 2L * drive.size();
        for (int i = from; i < to; i++) {
            long fraction = random.nextLong() >>> 1;
            targets[i] = first + (int) Math.multiplyHigh(fraction, twiceSize);
            times[i] = 2 - Double.longBitsToDouble(BITS_OF_ONE | ((fraction * twiceSize) >>> 12));
        }
        Arrays.fill(weights, from, to, drive.weight());
    }

    private void drawBlock() {
        double time = times[BLOCK - 1];
        if (drives.length == 1) {
            draw(drives[0], 0, BLOCK);
        } else {
            for (int i = 0; i < BLOCK; i++) {
                int found = Arrays.binarySearch(rates, random.nextDouble() * rates[rates.length - 1]);
                draw(drives[found < 0 ? ~found : found], i, i + 1);
            }
        }
        arithmetic.log(times, 0, BLOCK);
        for (int i = 0; i < BLOCK; i++) {
            time -= meanInterval * times[i];
            times[i] = time;
        }
        if (time == times[0]) {
            throw new DataException("the drive is so fast that the intervals between its arrivals are lost in rounding;"
                    + " lower its rate");
        }
        scaleFactorsOrigin = Double.NaN;
        next = 0;
    }
}
