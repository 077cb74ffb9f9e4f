package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.NumberText;

/** Bounds potentials and weights, so that their sums and scaled forms cannot overflow. */
public final class Magnitudes {

    private static final double LARGEST = 1e100;

    private Magnitudes() {}

    /** Returns the value if its absolute value is at most 1e100. */
    public static double checked(String name, double value) {
        if (!(Math.abs(value) <= LARGEST)) {
            throw new IllegalArgumentException(
                    name + " must be a number from -1e100 to 1e100, but is " + NumberText.shortest(value));
        }
        return value;
    }
}
