package dev.ansatz.lvq.internal;

import java.io.Serializable;

/**
 * The hinge max(0, t), smoothed to the softplus τ·log(1 + e<sup>t/τ</sup>).
 *
 * @param width τ; with 0 the hinge is exact
 */
public record Hinge(double width) implements Serializable {
    static final Hinge EXACT = new Hinge(0);

    /** Beyond this many widths from the kink, the smoothing is lost in rounding. */
    private static final double SMOOTHED_WIDTHS = 40;

    double value(double t) {
        return Math.max(0, t) + (isNearKink(t) ? width * Math.log1p(Math.exp(-Math.abs(t) / width)) : 0);
    }

    double slope(double t) {
        if (isNearKink(t)) {
            return sigmoid(t / width);
        }
        return t > 0 ? 1 : 0;
    }

    /** Returns e<sup>t/τ</sup> for t ≤ 0: what a candidate this far below the largest adds to a smooth maximum. */
    double term(double t) {
        if (t == 0) {
            return 1;
        }
        return isNearKink(t) ? Math.exp(t / width) : 0;
    }

    static double sigmoid(double t) {
        return 1 / (1 + Math.exp(-t));
    }

    private boolean isNearKink(double t) {
        return Math.abs(t) < SMOOTHED_WIDTHS * width;
    }
}
