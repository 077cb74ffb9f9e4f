package dev.ansatz.hmm.internal.lanes;

import static dev.ansatz.hmm.internal.lanes.LaneLayout.MARGIN;
import static dev.ansatz.hmm.internal.lanes.LaneLayout.STEPS;

import java.util.Arrays;

/**
 * The forward or the backward recursion over all lanes of a panel. A step divides the carried vector by its sum,
 * weights it by the likelihoods and multiplies it by a matrix.
 *
 * <p>A lane should begin with the vector that its neighbour ends with, which is not known yet. So the first sweep
 * begins with a guess, and each further one with the ends of the sweep before. A chain forgets how it began, so a sweep
 * soon agrees with the one before in every entry, and stops there: the rest would be the same. Multiplying by
 * non-negative numbers never enlarges such a relative difference.
 */
final class LaneRecursion {
    /** The relative difference under which entries agree. One pass over a long sequence rounds about as much. */
    private static final double AGREEMENT = 1e-13;

    /** Entries this small have too few digits to agree. */
    private static final double UNDERFLOW = 1e-300;

    private static final int STEPS_BETWEEN_CHECKS = 8;

    /** A chain that remembers for longer than a margin could not be joined to the next panel anyway. */
    private static final int MOST_SWEEPS = MARGIN + 2;

    private final Panel panel;
    private final boolean forwards;

    /** For each boundary a row for each state: forwards the predicted distribution, and backwards β. */
    private final double[][][] carried;

    /** For each boundary the reciprocals of the carried vectors' sums. */
    private final double[][] scales;

    private final double[][] weighted;
    private final double[] ones;
    private double[][] spare;

    LaneRecursion(Panel panel, int states, boolean forwards) {
        this.panel = panel;
        this.forwards = forwards;
        this.carried = new double[STEPS + 1][states][panel.lanes()];
        this.scales = new double[STEPS + 1][panel.lanes()];
        this.weighted = new double[states][panel.lanes()];
        this.spare = new double[states][panel.lanes()];
        this.ones = new double[states];
        Arrays.fill(ones, 1);
    }

    /** Tells whether two vectors agree in every entry, to this multiple of the usual tolerance. */
    static boolean agree(double[] one, double[] other, double slack) {
        for (int i = 0; i < one.length; i++) {
            if (!(Math.abs(one[i] - other[i]) <= slack * AGREEMENT * one[i] + UNDERFLOW)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Sweeps until the lanes join, and tells whether they have.
     *
     * @param factors for each state, the factors of the weighted entries that are carried to it
     * @param fresh the distribution that is carried into a new sequence
     * @param likelihoods for each step, a row for each state
     */
    boolean run(double[][] factors, double[] fresh, double[][][] likelihoods) {
        int entry = forwards ? 0 : STEPS;
        for (double[] row : carried[entry]) {
            Arrays.fill(row, 1);
        }
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            rescale(entry);
            for (int done = 0; done < STEPS; done++) {
                int step = forwards ? done : STEPS - 1 - done;
                boolean check = sweep > 0 && (done + 1) % STEPS_BETWEEN_CHECKS == 0;
                if (advance(step, factors, fresh, likelihoods[step], check)) {
                    return true;
                }
            }
            for (int state = 0; state < ones.length; state++) {
                double[] ends = carried[STEPS - entry][state];
                System.arraycopy(ends, forwards ? 0 : 1, carried[entry][state], forwards ? 1 : 0, ends.length - 1);
            }
        }
        return false;
    }

    /** Returns a row for each state. */
    double[][] carried(int boundary) {
        return carried[boundary];
    }

    double[] scales(int boundary) {
        return scales[boundary];
    }

    /** Returns the vector that is carried across the start of a lane. */
    double[] before(int lane) {
        double[] vector = new double[ones.length];
        for (int state = 0; state < vector.length; state++) {
            vector[state] = carried[0][state][lane];
        }
        return vector;
    }

    /** Takes a step, unless a check is asked for and finds that it would change nothing; then it returns true. */
    private boolean advance(int step, double[][] factors, double[] fresh, double[][] likelihoods, boolean check) {
        int from = forwards ? step : step + 1;
        int to = forwards ? step + 1 : step;
        double[][] next = check ? spare : carried[to];
        for (int state = 0; state < next.length; state++) {
            Lanes.multiply(carried[from][state], scales[from], likelihoods[state], weighted[state]);
        }
        for (int state = 0; state < next.length; state++) {
            Lanes.combine(factors[state], weighted, next[state]);
        }
        for (int i = 0; i < panel.beginnings(to); i++) {
            restart(panel.beginning(to, i), fresh, next);
        }
        if (check) {
            if (allAgree(next, carried[to])) {
                return true;
            }
            spare = carried[to];
            carried[to] = next;
        }
        rescale(to);
        return false;
    }

    /** Begins a new sequence in a lane. The vector keeps its sum, which is a factor of the likelihood. */
    private void restart(int lane, double[] fresh, double[][] next) {
        double sum = 0;
        for (double[] row : weighted) {
            sum += row[lane];
        }
        for (int state = 0; state < next.length; state++) {
            next[state][lane] = sum * fresh[state];
        }
    }

    private void rescale(int boundary) {
        Lanes.combine(ones, carried[boundary], scales[boundary]);
        Lanes.invert(scales[boundary]);
    }

    private static boolean allAgree(double[][] rows, double[][] others) {
        for (int state = 0; state < rows.length; state++) {
            if (!agree(rows[state], others[state], 1)) {
                return false;
            }
        }
        return true;
    }
}
