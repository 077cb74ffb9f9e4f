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
    /** With 52 random bits after these, a double is uniform on [1, 2). */
    private static final long BITS_OF_ONE = Double.doubleToRawLongBits(1);
    /** Up to this argument, four terms of the exponential series are exact to rounding. */
    private static final double SERIES_REACH = 1e-3;

    private final PoissonDrive[] drives;
    /** The sums of the drives' rates, up to and with each. */
    private final double[] rates;

    private final double meanGap;
    private final SplittableRandom random;
    private final Arithmetic arithmetic;
    private final double[] times = new double[BLOCK];
    private final int[] targets = new int[BLOCK];
    private final double[] weights = new double[BLOCK];
    /** The factor exp((t − t₀)/τ) of each arrival, for the t₀ that is kept beside it. */
    private final double[] growths = new double[BLOCK];

    private double growthsOrigin = Double.NaN;
    private int next;

    PoissonStream(List<PoissonDrive> drives, SplittableRandom random) {
        this.drives = drives.toArray(PoissonDrive[]::new);
        this.rates = drives.stream().mapToDouble(PoissonDrive::arrivalsPerMillisecond).toArray();
        this.meanGap = 1 / Arrays.stream(rates).sum();
        Arrays.parallelPrefix(rates, Double::sum);
        this.random = random;
        this.arithmetic = Arithmetic.forJob(2e4 / meanGap);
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
     * Adds arrivals to the potentials of {@link ScaledMembranes}, up to the limit or the first that reaches the bar.
     */
    void absorbInto(double[] scaled, double bar, double origin, double tau, double limit) {
        while (times[next] < limit) {
            if (growthsOrigin != origin) {
                computeGrowths(origin, 1 / tau);
            }
            next = absorbFromBlock(scaled, bar, limit);
            if (next < BLOCK) {
                return;
            }
            drawBlock();
        }
    }

    private void computeGrowths(double origin, double leak) {
        double start = times[0];
        if ((times[BLOCK - 1] - start) * leak < SERIES_REACH) {
            double first = Math.exp((start - origin) * leak);
            for (int i = 0; i < BLOCK; i++) {
                double x = (times[i] - start) * leak;
                growths[i] = first * (1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24)))));
            }
        } else {
            Arrays.setAll(growths, i -> times[i] - origin);
            arithmetic.exp(leak, growths, 0, BLOCK);
        }
        growthsOrigin = origin;
    }

    private int absorbFromBlock(double[] scaled, double bar, double limit) {
        for (int i = next; i < BLOCK; i++) {
            double value = scaled[targets[i]] + weights[i] * growths[i];
            if (times[i] >= limit || value >= bar * growths[i]) {
                return i;
            }
            scaled[targets[i]] = value;
        }
        return BLOCK;
    }

    /**
     * Leaves a uniform number from (0, 1] in the place of each time. One random fraction times the size does for both:
     * the whole part is the target, and the rest is uniform again.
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
            time -= meanGap * times[i];
            times[i] = time;
        }
        if (time == times[0]) {
            throw new DataException("the drive is so fast that its gaps are lost in rounding; lower its rate");
        }
        growthsOrigin = Double.NaN;
        next = 0;
    }
}
