package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.Memory;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.reservoir.Reservoir;
import java.util.Optional;

/**
 * How a stream is cut into windows, and what their read-outs predict.
 *
 * @param reservoir the reservoir
 * @param steps the length of a window
 * @param stride the steps from one window to the next
 * @param inputs how many leading columns drive the reservoir and are not predicted; with 0, all do both
 */
public record Windowing(Reservoir reservoir, int steps, int stride, int inputs) {
    /** The steps in which the reservoir forgets its start. */
    static final int WASHOUT = 100;

    private static final double PENALTY = 1e-3;

    /** Checks the values. */
    public Windowing {
        Require.atLeast("window", 2, steps);
        Require.atLeast("stride", 1, stride);
        Require.atLeast("inputs", 0, inputs);
    }

    Wiring wiring(int channels) {
        if (inputs >= channels) {
            throw new DataException("all " + Words.count(channels, "column")
                    + " are inputs, so none is left to predict; name fewer with --inputs");
        }
        return new Wiring(reservoir, inputs == 0 ? channels : inputs);
    }

    /** Follows one stream. */
    final class Slider {
        private final Arithmetic arithmetic;
        private final Wiring.State state;

        /** A ring of pairs: z, and the values that it should predict. */
        private final Block pairs;

        private final int size = reservoir.units() + 1;
        private long seen;

        Slider(Wiring wiring, int channels, Arithmetic arithmetic) {
            Memory.requireMatrix(steps, size + (long) channels);
            this.arithmetic = arithmetic;
            this.state = wiring.start(arithmetic);
            this.pairs = Block.zeros(steps, size + channels - inputs);
        }

        long seen() {
            return seen;
        }

        /** Takes one row of standardised values, and returns a row for each read-out if that ends a window. */
        Optional<Matrix> next(Block values) {
            int targets = pairs.columns() - size;
            Block present = pairs.rowsFrom(Math.floorMod(seen, steps), 1);
            // A known input may act at once, but a value that drives the reservoir can only predict the next.
            Block paired = inputs > 0 ? present : pairs.rowsFrom(Math.floorMod(seen - 1, steps), 1);
            if (inputs > 0) {
                state.advance(values, present);
            }
            values.columnsFrom(inputs, targets).copyTo(paired.columnsFrom(size, targets));
            long beyond = seen++ - WASHOUT - steps;
            Optional<Matrix> readOuts = Optional.empty();
            if (beyond >= 0 && beyond % stride == 0) {
                Moments moments = new Moments(size, targets);
                moments.add(pairs, arithmetic);
                readOuts = Optional.of(moments.readOuts(0, targets, PENALTY));
            }
            if (inputs == 0) {
                state.advance(values, present);
            }
            return readOuts;
        }
    }
}
