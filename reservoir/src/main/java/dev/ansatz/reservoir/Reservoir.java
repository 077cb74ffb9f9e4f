package dev.ansatz.reservoir;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.reservoir.internal.ReservoirWeights;

/**
 * A cycle of tanh units with jumps, in which nothing is random: x(t) = tanh(R x(t − 1) + V u(t) + c). The signs of V
 * and c are read from the decimals of π. Rodan and Tiňo (2012), <cite>Simple deterministically constructed cycle
 * reservoirs with regular jumps</cite>; the biases c are ours, and without them a series and its negative would look
 * alike. Instances are immutable.
 */
public final class Reservoir {
    private static final int MOST_UNITS = 1000;

    private final int units;
    private final int jump;
    private final double cycleWeight;
    private final double jumpWeight;
    private final double inputWeight;
    private final double bias;

    private Reservoir(int units, int jump, double cycleWeight, double jumpWeight, double inputWeight, double bias) {
        if (units < 2 || units > MOST_UNITS) {
            throw new IllegalArgumentException("units must be from 2 to " + MOST_UNITS + ", but is " + units);
        }
        this.units = units;
        this.jump = Require.atLeast("jump", 2, jump);
        this.cycleWeight = Require.nonNegative("cycleWeight", cycleWeight);
        this.jumpWeight = Require.nonNegative("jumpWeight", jumpWeight);
        this.inputWeight = Require.positive("inputWeight", inputWeight);
        this.bias = Require.nonNegative("bias", bias);
    }

    /**
     * Returns the reservoir for classifying: 50 units, jumps of 5, the weights 0.7 and 0.3, an input weight of 1 and
     * biases of 0.5.
     */
    public static Reservoir defaults() {
        return new Reservoir(50, 5, 0.7, 0.3, 1, 0.5);
    }

    /** Returns the one for streams, which remembers longer: the weights 0.9 and 0.05, and 0.1 for inputs and biases. */
    public static Reservoir longMemory() {
        return new Reservoir(50, 5, 0.9, 0.05, 0.1, 0.1);
    }

    /** Sets the number of units. */
    public Reservoir withUnits(int count) {
        return new Reservoir(count, jump, cycleWeight, jumpWeight, inputWeight, bias);
    }

    /** Sets the length and the weight of the jumps. */
    public Reservoir withJumps(int length, double weight) {
        return new Reservoir(units, length, cycleWeight, weight, inputWeight, bias);
    }

    /** Sets the weight from each unit to the next. */
    public Reservoir withCycleWeight(double weight) {
        return new Reservoir(units, jump, weight, jumpWeight, inputWeight, bias);
    }

    /** Sets the size of the input weights. With several channels it is divided by the root of their number. */
    public Reservoir withInputWeight(double weight) {
        return new Reservoir(units, jump, cycleWeight, jumpWeight, weight, bias);
    }

    /** Sets the size of the biases. */
    public Reservoir withBias(double size) {
        return new Reservoir(units, jump, cycleWeight, jumpWeight, inputWeight, size);
    }

    /** Returns the number of units. */
    public int units() {
        return units;
    }

    /** Returns the length of the jumps. */
    public int jump() {
        return jump;
    }

    /** Returns the weight from each unit to the next. */
    public double cycleWeight() {
        return cycleWeight;
    }

    /** Returns the weight of the jumps. */
    public double jumpWeight() {
        return jumpWeight;
    }

    /** Returns the size of the input weights. */
    public double inputWeight() {
        return inputWeight;
    }

    /** Returns the size of the biases. */
    public double bias() {
        return bias;
    }

    /**
     * Returns the state after each step, from x = 0. The series has a row for each step, and should be standardised.
     */
    public Matrix states(Matrix series) {
        Matrices.requireUsable(series, Names.numbered(series.columns()));
        Block states = Block.zeros(series.rows(), units + 1);
        new ReservoirWeights(this, series.columns()).start(Arithmetic.scalar()).advance(series.view(), states);
        return Matrix.wrap(states.columnsFrom(0, units));
    }
}
