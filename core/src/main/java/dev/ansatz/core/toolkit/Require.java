package dev.ansatz.core.toolkit;

/** Checks of options. Each names the option, and each is written so that NaN fails. */
public final class Require {
    private Require() {}

    /** Returns the value if it is finite and above 0. */
    public static double positive(String name, double value) {
        return check(value > 0 && Double.isFinite(value), name, "a number above 0", value);
    }

    /** Returns the value if it is finite and not below 0. */
    public static double nonNegative(String name, double value) {
        return check(value >= 0 && Double.isFinite(value), name, "0 or more", value);
    }

    /** Returns the value if it is finite. */
    public static double finite(String name, double value) {
        return check(Double.isFinite(value), name, "a finite number", value);
    }

    /** Returns the value if it is from 0 to below 1. */
    public static double share(String name, double value) {
        return check(value >= 0 && value < 1, name, "from 0 to below 1", value);
    }

    /** Returns the value if it is not below the minimum. */
    public static int atLeast(String name, int minimum, int value) {
        check(value >= minimum, name, "at least " + minimum, value);
        return value;
    }

    private static double check(boolean holds, String name, String expected, double value) {
        if (!holds) {
            throw new IllegalArgumentException(
                    name + " must be " + expected + ", but is " + NumberText.shortest(value));
        }
        return value;
    }
}
