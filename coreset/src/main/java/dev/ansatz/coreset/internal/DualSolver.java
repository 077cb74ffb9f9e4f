package dev.ansatz.coreset.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Solves the dual quadratic program by sequential minimal optimisation (SMO). It minimises <i>½ vᵀQv + pᵀv</i> over v ≥
 * 0, where the variables of the rows sum to 1 and those of any knots are outside that sum. Variables can be added, and
 * each solution starts from the last.
 *
 * <p>A step moves weight between two rows, or sets one knot's weight. Pairs are chosen as by Fan, Chen and Lin (2005),
 * <cite>Working set selection using second order information for training support vector machines</cite>.
 */
public final class DualSolver {
    /** The size of the cache for columns of Q, in numbers: 128 MB. Other columns are recomputed. */
    private static final long CACHE = 1 << 24;

    private static final long MOST_STEPS = 5_000_000;
    private static final double ROUNDING = 1e-14;

    private final Entries entries;
    private final List<double[]> columns = new ArrayList<>();
    private long cached;
    private int size;
    private double[] weights = new double[0];
    private double[] gradient = new double[0];
    private double[] linear = new double[0];
    private double[] diagonal = new double[0];
    private boolean[] isRow = new boolean[0];

    /** The symmetric matrix Q. */
    @FunctionalInterface
    public interface Entries {
        /** Returns the entry of two variables, numbered in the order in which they were added. */
        double at(int one, int other);
    }

    /** Starts with no variables. The first must be a row. */
    public DualSolver(Entries entries) {
        this.entries = entries;
    }

    /** Adds a variable whose weight is part of the sum. */
    public void addRow(double linearTerm) {
        add(linearTerm, true);
    }

    /** Adds a variable whose weight is outside the sum. */
    public void addKnot() {
        add(0, false);
    }

    /** Returns v. */
    public double[] weights() {
        return Arrays.copyOf(weights, size);
    }

    /** Returns the objective. */
    public double value() {
        double twice = 0;
        for (int i = 0; i < size; i++) {
            twice += weights[i] * (gradient[i] + linear[i]);
        }
        return twice / 2;
    }

    /** Steps until no violation is above this share of twice the objective, and tells whether that was reached. */
    public boolean solve(double tolerance, Run run) {
        double noise = ROUNDING * Arrays.stream(diagonal).map(Math::abs).max().orElse(0);
        for (long step = 0; step < MOST_STEPS; step++) {
            if (step % 256 == 0) {
                run.checkCancelled();
            }
            if (!step(Math.max(noise, tolerance * 2 * Math.abs(value())))) {
                return true;
            }
        }
        return false;
    }

    private void add(double linearTerm, boolean row) {
        if (size == weights.length) {
            int capacity = 2 * size + 16;
            weights = Arrays.copyOf(weights, capacity);
            gradient = Arrays.copyOf(gradient, capacity);
            linear = Arrays.copyOf(linear, capacity);
            diagonal = Arrays.copyOf(diagonal, capacity);
            isRow = Arrays.copyOf(isRow, capacity);
        }
        int added = size++;
        columns.add(new double[0]);
        linear[added] = linearTerm;
        diagonal[added] = entries.at(added, added);
        isRow[added] = row;
        weights[added] = added == 0 ? 1 : 0;
        gradient[added] = linearTerm;
        for (int i = 0; i < size; i++) {
            gradient[added] += weights[i] == 0 ? 0 : weights[i] * entries.at(added, i);
        }
    }

    /** Reduces the largest violation of the optimality conditions, or returns false if it is negligible. */
    private boolean step(double negligible) {
        int receiver = 0;
        double highest = Double.NEGATIVE_INFINITY;
        int knot = -1;
        double knotViolation = 0;
        for (int i = 0; i < size; i++) {
            if (isRow[i]) {
                receiver = gradient[i] < gradient[receiver] ? i : receiver;
                highest = weights[i] > 0 && gradient[i] > highest ? gradient[i] : highest;
            } else {
                double violation = weights[i] > 0 ? Math.abs(gradient[i]) : -gradient[i];
                if (violation > knotViolation) {
                    knot = i;
                    knotViolation = violation;
                }
            }
        }
        double pairViolation = highest - gradient[receiver];
        if (!(Math.max(pairViolation, knotViolation) > negligible)) {
            return false;
        }
        if (knotViolation > pairViolation) {
            change(knot, Math.max(-weights[knot], -gradient[knot] / diagonal[knot]), column(knot));
        } else {
            moveWeightTo(receiver);
        }
        return true;
    }

    /**
     * Moves weight to a row, from the row that lowers the objective most. Without positive curvature, as under an
     * indefinite kernel, it moves all of that row's weight.
     */
    private void moveWeightTo(int receiver) {
        double[] column = column(receiver);
        int donor = receiver;
        double bestGain = -1;
        double bestAmount = 0;
        for (int i = 0; i < size; i++) {
            double slope = gradient[i] - gradient[receiver];
            if (isRow[i] && weights[i] > 0 && slope > 0) {
                double curvature = diagonal[i] + diagonal[receiver] - 2 * column[i];
                double amount = curvature > 0 ? slope / curvature : Double.POSITIVE_INFINITY;
                if (slope * amount > bestGain) {
                    donor = i;
                    bestGain = slope * amount;
                    bestAmount = Math.min(amount, weights[i]);
                }
            }
        }
        change(receiver, bestAmount, column);
        change(donor, -bestAmount, column(donor));
    }

    private void change(int variable, double amount, double[] column) {
        weights[variable] += amount;
        Arithmetic.scalar().addScaled(amount, column, 0, gradient, 0, size);
    }

    private double[] column(int variable) {
        double[] known = columns.get(variable);
        if (known.length == size) {
            return known;
        }
        double[] whole = Arrays.copyOf(known, size);
        for (int i = known.length; i < size; i++) {
            whole[i] = entries.at(i, variable);
        }
        if (cached + size - known.length <= CACHE) {
            cached += size - known.length;
            columns.set(variable, whole);
        }
        return whole;
    }
}
