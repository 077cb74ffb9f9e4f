package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.reservoir.Reservoir;
import org.jspecify.annotations.Nullable;

/**
 * How a stream is cut into windows, and what their read-outs predict.
 *
 * @param reservoir the reservoir
 * @param washout the steps before the first window, in which the reservoir forgets its start
 * @param steps the length of a window
 * @param stride the steps from one window to the next
 * @param inputs how many leading columns drive the reservoir and are not predicted; with 0, all do both
 */
record Windowing(Reservoir reservoir, int washout, int steps, int stride, int inputs) {
    /** The washout, in steps, of a stream that is long enough for it. */
    static final int FULL_WASHOUT = 100;

    /** The ridge penalty of each window's read-outs. */
    static final double PENALTY = 1e-3;

    Windowing {
        Require.atLeast("washout", 0, washout);
        Require.atLeast("window", 2, steps);
        Require.atLeast("stride", 1, stride);
        Require.atLeast("inputs", 0, inputs);
    }

    /** Returns the step, counted from 1, at which the first window ends. */
    long firstEnd() {
        return 1L + washout + steps;
    }

    /** Tells whether a step is a whole number of strides before or after the end of the first window. */
    boolean isOnStride(long step) {
        return (step - firstEnd()) % stride == 0;
    }

    ReservoirWeights reservoirWeights(int channels) {
        if (inputs >= channels) {
            throw new DataException("all " + Messages.count(channels, "column")
                    + " are inputs, so none is left to predict; name fewer with option `inputs`");
        }
        return new ReservoirWeights(reservoir, inputs == 0 ? channels : inputs);
    }

    /** Runs the reservoir over one stream, and keeps the states and targets of the latest window. */
    final class SlidingWindow {
        private final int size = reservoir.units() + 1;
        private final Arithmetic arithmetic = Arithmetic.fastest();
        private final ReservoirWeights.State state;
        private final @Nullable Matrix normalReadOuts;

        /** A ring buffer with a row for each step of the window: the state z, and the values that it should predict. */
        private final Block pairs;

        /** The latest state z. */
        private final Block latest = Block.zeros(1, size);

        /** The latest step, with its missing values filled. */
        private final Block values;

        private long seen;

        /** Starts at rest. Missing values are imputed by the normal read-outs, or without those by the last value. */
        SlidingWindow(ReservoirWeights reservoirWeights, int channels, @Nullable Matrix normalReadOuts) {
            Memory.requireMatrix(steps, size + (long) channels);
            this.state = reservoirWeights.start(arithmetic);
            this.normalReadOuts = normalReadOuts;
            this.pairs = Block.zeros(steps, size + channels - inputs);
            this.values = Block.zeros(1, channels);
        }

        long seen() {
            return seen;
        }

        /** Takes one step of standardised values, and returns the pair that it completes. */
        Block advance(double[] step) {
            for (int channel = 0; channel < step.length; channel++) {
                if (!Double.isNaN(step[channel])) {
                    values.set(0, channel, step[channel]);
                }
            }
            // A known input may act at once, but a value that drives the reservoir can only predict the next.
            if (inputs > 0) {
                state.advance(values, latest);
            }
            for (int channel = inputs; channel < step.length; channel++) {
                if (Double.isNaN(step[channel]) && normalReadOuts != null) {
                    values.set(
                            0,
                            channel,
                            arithmetic.dot(normalReadOuts.row(channel - inputs), 0, latest.values(), 0, size));
                }
            }
            Block pair = pairs.rowsFrom(Math.floorMod(seen++, steps), 1);
            latest.copyTo(pair.columnsFrom(0, size));
            values.columnsFrom(inputs, step.length - inputs).copyTo(pair.columnsFrom(size, step.length - inputs));
            if (inputs == 0) {
                state.advance(values, latest);
            }
            return pair;
        }

        /** Returns a row for each read-out of the window that ends at the latest step. */
        Matrix readOuts() {
            NormalEquations equations = new NormalEquations(size, pairs.columns() - size);
            equations.add(pairs, arithmetic);
            return equations.readOuts(0, pairs.columns() - size, PENALTY);
        }
    }
}
