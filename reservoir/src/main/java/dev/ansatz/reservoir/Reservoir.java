package dev.ansatz.reservoir;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.reservoir.internal.ReservoirWeights;
import java.util.List;

/**
 * The fixed recurrent layer of an echo state network: a cycle of tanh units with jumps, in which nothing is random. For
 * the input u, its state is x(t) = tanh(R x(t − 1) + V u(t) + c), with the recurrent weights R, the input weights V and
 * the biases c. The signs of V and c are read from the decimals of π. Rodan and Tiňo (2012), <cite>Simple
 * deterministically constructed cycle reservoirs with regular jumps</cite>; the biases are ours, and without them a
 * series and its negative would look alike. Instances are immutable.
 */
public final class Reservoir extends Configurable<Reservoir> {
    private static final int MOST_UNITS = 1000;

    /** The size of the reservoir, which is also an option of the trainers that use one. */
    static final Setting<Integer> UNITS = Setting.integer("units", 2, "The number of units in the reservoir.")
            .checkedBy(units -> {
                if (units > MOST_UNITS) {
                    throw new IllegalArgumentException("units must be from 2 to " + MOST_UNITS + ", but is " + units);
                }
            })
            .withDefault(50);

    private static final Setting<Integer> JUMP =
            Setting.integer("jump", 2, "The length of the jumps.").withDefault(5);
    private static final Setting<Double> CYCLE_WEIGHT = Setting.real(
                    "cycle-weight", Require::nonNegative, "The weight from each unit to the next.")
            .withDefault(0.7);
    private static final Setting<Double> JUMP_WEIGHT = Setting.real(
                    "jump-weight", Require::nonNegative, "The weight of the jumps.")
            .withDefault(0.3);
    private static final Setting<Double> INPUT_WEIGHT = Setting.real(
                    "input-weight", Require::positive, "The size of the input weights.")
            .withDefault(1.0);
    private static final Setting<Double> BIAS = Setting.real("bias", Require::nonNegative, "The size of the biases.")
            .withDefault(0.5);

    private Reservoir(Settings settings) {
        super(
                "cycle-reservoir",
                settings,
                Reservoir::new,
                List.of(UNITS, JUMP, CYCLE_WEIGHT, JUMP_WEIGHT, INPUT_WEIGHT, BIAS));
    }

    /**
     * Returns the reservoir for classifying: 50 units, a cycle weight of 0.7, jumps of length 5 and weight 0.3, an
     * input weight of 1 and biases of 0.5.
     */
    public static Reservoir defaults() {
        return new Reservoir(Settings.NONE);
    }

    /**
     * Returns the reservoir for streams, which remembers longer: a cycle weight of 0.9, a jump weight of 0.05, and 0.1
     * for input weights and biases.
     */
    public static Reservoir longMemory() {
        return defaults()
                .withCycleWeight(0.9)
                .with(JUMP_WEIGHT, 0.05)
                .withInputWeight(0.1)
                .withBias(0.1);
    }

    /** Sets the number of units. */
    public Reservoir withUnits(int count) {
        return with(UNITS, count);
    }

    /** Sets the length and the weight of the jumps. */
    public Reservoir withJumps(int length, double weight) {
        return with(JUMP, length).with(JUMP_WEIGHT, weight);
    }

    /** Sets the weight from each unit to the next. */
    public Reservoir withCycleWeight(double weight) {
        return with(CYCLE_WEIGHT, weight);
    }

    /** Sets the size of the input weights. With several channels it is divided by the root of their number. */
    public Reservoir withInputWeight(double weight) {
        return with(INPUT_WEIGHT, weight);
    }

    /** Sets the size of the biases. */
    public Reservoir withBias(double size) {
        return with(BIAS, size);
    }

    /** Returns the number of units. */
    public int units() {
        return get(UNITS);
    }

    /** Returns the length of the jumps. */
    public int jump() {
        return get(JUMP);
    }

    /** Returns the weight from each unit to the next. */
    public double cycleWeight() {
        return get(CYCLE_WEIGHT);
    }

    /** Returns the weight of the jumps. */
    public double jumpWeight() {
        return get(JUMP_WEIGHT);
    }

    /** Returns the size of the input weights. */
    public double inputWeight() {
        return get(INPUT_WEIGHT);
    }

    /** Returns the size of the biases. */
    public double bias() {
        return get(BIAS);
    }

    /**
     * Returns the state after each step, from x = 0. The series has a row for each step, and should be standardised.
     */
    public Matrix states(Matrix series) {
        Matrices.requireUsable(series, Names.numbered(series.columns()));
        Block states = Block.zeros(series.rows(), units() + 1);
        new ReservoirWeights(this, series.columns()).start(Arithmetic.scalar()).advance(series.view(), states);
        return Matrix.wrap(states.columnsFrom(0, units()));
    }
}
