package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.reservoir.Reservoir;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/** The weights of a {@link Reservoir} for a number of input channels, and its state update. Threads may share it. */
public final class ReservoirWeights {
    private static final int MOST_WEIGHTS = 100_000;

    private final int units;
    private final int jump;
    private final double cycleWeight;
    private final double jumpWeight;
    private final double[] biases;
    private final double[][] inputWeights;

    /** Builds the weights. The signs from π go to the first channel, then to the biases, then to the other channels. */
    public ReservoirWeights(Reservoir reservoir, int channels) {
        this.units = reservoir.units();
        this.jump = reservoir.jump();
        this.cycleWeight = reservoir.cycleWeight();
        this.jumpWeight = reservoir.jumpWeight();
        requireRoom(reservoir, channels);
        int[] signs = PiSigns.first(units * (channels + 1));
        BiFunction<Integer, Double, double[]> part =
                (index, size) -> Arrays.stream(signs, index * units, (index + 1) * units)
                        .mapToDouble(sign -> sign * size)
                        .toArray();
        this.biases = part.apply(Math.min(1, channels), reservoir.bias());
        this.inputWeights = IntStream.range(0, channels)
                .mapToObj(channel ->
                        part.apply(channel == 0 ? 0 : channel + 1, reservoir.inputWeight() / Math.sqrt(channels)))
                .toArray(double[][]::new);
    }

    static void requireRoom(Reservoir reservoir, int channels) {
        if ((long) reservoir.units() * channels > MOST_WEIGHTS) {
            throw new DataException(channels + " channels are too many for " + reservoir.units()
                    + " units; is each row a step, and each column a channel?");
        }
    }

    static Fields write(Reservoir reservoir) {
        return Fields.empty()
                .with("units", reservoir.units())
                .with("jump", reservoir.jump())
                .with("cycleWeight", reservoir.cycleWeight())
                .with("jumpWeight", reservoir.jumpWeight())
                .with("inputWeight", reservoir.inputWeight())
                .with("bias", reservoir.bias());
    }

    static Reservoir read(Fields fields) {
        return Reservoir.defaults()
                .withUnits(fields.integer("units"))
                .withJumps(fields.integer("jump"), fields.number("jumpWeight"))
                .withCycleWeight(fields.number("cycleWeight"))
                .withInputWeight(fields.number("inputWeight"))
                .withBias(fields.number("bias"));
    }

    /** Returns the length of z: the state, and a 1 for the intercept. */
    int size() {
        return units + 1;
    }

    /** Returns the reservoir at rest. */
    public State start(Arithmetic arithmetic) {
        return new State(arithmetic);
    }

    /** The changing state of the reservoir while one series drives it. */
    public final class State {
        /** The activations, padded to whole SIMD vectors so that no unit falls into a scalar tail loop. */
        private final double[] state = new double[(units + 7) / 8 * 8];

        private final double[] previous = new double[units + 1];
        private final Arithmetic arithmetic;

        private State(Arithmetic arithmetic) {
            this.arithmetic = arithmetic;
        }

        /**
         * Takes a step for each row of inputs, and writes z to the same row of a block. Further input columns are
         * passed over.
         */
        public void advance(Block inputs, Block states) {
            for (int step = 0; step < inputs.rows(); step++) {
                applyRecurrentWeights();
                for (int channel = 0; channel < inputWeights.length; channel++) {
                    addInput(inputWeights[channel], inputs.get(step, channel));
                }
                arithmetic.tanh(state, 0, state.length);
                System.arraycopy(state, 0, states.values(), states.start(step), units);
                states.set(step, units, 1);
            }
        }

        /** Sets the state to R x + c. R has about one entry for each unit, so it is never stored as a matrix. */
        private void applyRecurrentWeights() {
            previous[0] = state[units - 1];
            System.arraycopy(state, 0, previous, 1, units);

            for (int unit = 0; unit < units; unit++) {
                state[unit] = biases[unit] + cycleWeight * previous[unit];
            }
            for (int from = 0; from <= units - jump; from += jump) {
                int to = from + jump == units ? 0 : from + jump;
                state[from] += jumpWeight * previous[to + 1];
                state[to] += jumpWeight * previous[from + 1];
            }
        }

        private void addInput(double[] weights, double input) {
            for (int unit = 0; unit < weights.length; unit++) {
                state[unit] += weights[unit] * input;
            }
        }
    }
}
