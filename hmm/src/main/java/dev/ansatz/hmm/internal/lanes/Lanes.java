package dev.ansatz.hmm.internal.lanes;

/**
 * Arithmetic on rows, which are arrays of equal length with an entry for each lane. Each loop is short, uses one index
 * for all its arrays and adds from left to right, since only then does the compiler vectorise it. Unlike the Vector
 * API, such loops are quick from their first compilation, and give the same bits on every processor.
 */
public final class Lanes {
    private Lanes() {}

    /** Writes Σ factors[k]·rows[k], over as many rows as there are factors. */
    public static void combine(double[] factors, double[][] rows, double[] target) {
        // The first pass takes so many rows that the rest come in fours.
        int first = factors.length == 1 ? 1 : 2 + (factors.length - 2) % 4;
        switch (first) {
            case 1 -> scale(factors[0], rows[0], target);
            case 2 -> setTwo(factors, rows, target);
            case 3 -> setThree(factors, rows, target);
            case 4 -> setFour(factors, rows, target);
            default -> setFive(factors, rows, target);
        }
        for (int k = first; k < factors.length; k += 4) {
            addFour(factors, rows, k, target);
        }
    }

    /** Adds factor·x. */
    public static void addScaled(double factor, double[] x, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] += factor * x[i];
        }
    }

    /** Writes x − offset. */
    public static void subtract(double[] x, double offset, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = x[i] - offset;
        }
    }

    /** Writes x·y. */
    public static void multiply(double[] x, double[] y, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = x[i] * y[i];
        }
    }

    /** Writes x·y·z. */
    public static void multiply(double[] x, double[] y, double[] z, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = x[i] * y[i] * z[i];
        }
    }

    /** Adds x·y. */
    public static void addProduct(double[] x, double[] y, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] += x[i] * y[i];
        }
    }

    /** Adds x·y + u·v. */
    static void addProducts(double[] x, double[] y, double[] u, double[] v, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = target[i] + x[i] * y[i] + u[i] * v[i];
        }
    }

    /** Subtracts (factor·(x − centre))². */
    public static void subtractSquare(double factor, double[] x, double centre, double[] target) {
        for (int i = 0; i < target.length; i++) {
            double scaled = factor * (x[i] - centre);
            target[i] -= scaled * scaled;
        }
    }

    /** With d = x − centre, adds weights·d to the first moments and weights·d² to the second. */
    public static void addMoments(double[] weights, double[] x, double centre, double[] first, double[] second) {
        for (int i = 0; i < first.length; i++) {
            double deviation = x[i] - centre;
            double weighted = weights[i] * deviation;
            first[i] += weighted;
            second[i] += weighted * deviation;
        }
    }

    /** Replaces each entry by its reciprocal. The smallest normal number is added first, so that 0 stays finite. */
    public static void invert(double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = 1 / (target[i] + Double.MIN_NORMAL);
        }
    }

    /** Returns the sum of the lanes from {@code from} up to, but without, {@code to}. */
    public static double sum(double[] x, int from, int to) {
        double sum = 0;
        for (int i = from; i < to; i++) {
            sum += x[i];
        }
        return sum;
    }

    private static void scale(double factor, double[] x, double[] target) {
        for (int i = 0; i < target.length; i++) {
            target[i] = factor * x[i];
        }
    }

    private static void setTwo(double[] factors, double[][] rows, double[] target) {
        double f0 = factors[0], f1 = factors[1];
        double[] x0 = rows[0], x1 = rows[1];
        for (int i = 0; i < target.length; i++) {
            target[i] = f0 * x0[i] + f1 * x1[i];
        }
    }

    private static void setThree(double[] factors, double[][] rows, double[] target) {
        double f0 = factors[0], f1 = factors[1], f2 = factors[2];
        double[] x0 = rows[0], x1 = rows[1], x2 = rows[2];
        for (int i = 0; i < target.length; i++) {
            target[i] = f0 * x0[i] + f1 * x1[i] + f2 * x2[i];
        }
    }

    private static void setFour(double[] factors, double[][] rows, double[] target) {
        double f0 = factors[0], f1 = factors[1], f2 = factors[2], f3 = factors[3];
        double[] x0 = rows[0], x1 = rows[1], x2 = rows[2], x3 = rows[3];
        for (int i = 0; i < target.length; i++) {
            target[i] = f0 * x0[i] + f1 * x1[i] + f2 * x2[i] + f3 * x3[i];
        }
    }

    private static void setFive(double[] factors, double[][] rows, double[] target) {
        double f0 = factors[0], f1 = factors[1], f2 = factors[2], f3 = factors[3], f4 = factors[4];
        double[] x0 = rows[0], x1 = rows[1], x2 = rows[2], x3 = rows[3], x4 = rows[4];
        for (int i = 0; i < target.length; i++) {
            target[i] = f0 * x0[i] + f1 * x1[i] + f2 * x2[i] + f3 * x3[i] + f4 * x4[i];
        }
    }

    private static void addFour(double[] factors, double[][] rows, int k, double[] target) {
        double f0 = factors[k], f1 = factors[k + 1], f2 = factors[k + 2], f3 = factors[k + 3];
        double[] x0 = rows[k], x1 = rows[k + 1], x2 = rows[k + 2], x3 = rows[k + 3];
        for (int i = 0; i < target.length; i++) {
            target[i] = target[i] + f0 * x0[i] + f1 * x1[i] + f2 * x2[i] + f3 * x3[i];
        }
    }
}
