package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A reservoir that runs at one of a series' {@link TimeScales}, and whose states are pooled. At the scale d, its state
 * follows from that of d steps earlier, so it remembers d times as long.
 *
 * @param input what drives it
 * @param gains each channel's factor, which gives the input a variance of 1 in training
 * @param thresholds for {@link PooledStates}: quantiles of each unit's states in training
 */
record ScaledReservoir(Input input, double[] gains, Matrix thresholds) {
    private static final int SAMPLED_STATES = 1024;

    /** Multiples of this, modulo 1, spread the levels of the thresholds evenly. */
    private static final double GOLDEN_SECTION = (3 - Math.sqrt(5)) / 2;

    /** A threshold lies this far above its quantile, so that rounding decides nothing for a state that recurs. */
    private static final double TIE_MARGIN = 1e-6;

    /** An input with less spread than this is constant but for rounding, and is not amplified. */
    private static final double SMALLEST_SPREAD = 1e-8;

    /**
     * What drives a reservoir.
     *
     * @param weights the reservoir
     * @param scale the time scale
     * @param order 0 for the level of the series, 1 for its slope and 2 for its curvature
     * @param firstChannel the first channel that it sees
     * @param channels how many it sees
     */
    record Input(ReservoirWeights weights, int scale, int order, int firstChannel, int channels) {
        int units() {
            return weights.size() - 1;
        }

        Block of(TimeScales series) {
            return series.sampled(scale, order, firstChannel, channels);
        }
    }

    private interface StateConsumer {
        void accept(int step, Block states, int row);
    }

    /** Learns the gains and thresholds from a few standardised series. */
    static ScaledReservoir fit(Input input, List<Block> sample, Arithmetic arithmetic) {
        List<TimeScales> series = sample.stream().map(TimeScales::new).toList();
        List<Block> inputs = series.stream().map(input::of).toList();
        double[] gains = Arrays.stream(
                        ChannelScaler.fit(inputs.stream().map(Matrix::wrap).toList())
                                .scales())
                .map(spread -> spread < SMALLEST_SPREAD ? 1 : 1 / spread)
                .toArray();
        ScaledReservoir unpooled = new ScaledReservoir(input, gains, Matrix.of(0, 0, (row, unit) -> 0));
        List<double[]> states = new ArrayList<>();
        for (int index = 0; index < series.size(); index++) {
            int[] kept = Seeds.sample(inputs.get(index).rows(), SAMPLED_STATES / series.size(), Seeds.stream(0, index));
            unpooled.run(series.get(index), inputs.get(index), arithmetic, (step, block, row) -> {
                if (Arrays.binarySearch(kept, step) >= 0) {
                    states.add(block.row(row));
                }
            });
        }
        List<double[]> sorted = IntStream.range(0, input.units())
                .mapToObj(unit -> states.stream()
                        .mapToDouble(state -> state[unit])
                        .sorted()
                        .toArray())
                .toList();
        return new ScaledReservoir(input, gains, Matrix.of(PooledStates.THRESHOLDS, input.units(), (row, unit) -> {
            double level = (unit * PooledStates.THRESHOLDS + row + 1) * GOLDEN_SECTION % 1;
            return sorted.get(unit)[(int) (level * states.size())] + TIE_MARGIN;
        }));
    }

    static ScaledReservoir read(Fields fields, Input input) {
        return new ScaledReservoir(
                input,
                fields.numbers("gains", input.channels()),
                fields.matrix("thresholds", PooledStates.THRESHOLDS, input.units()));
    }

    Fields write() {
        return Fields.empty().with("gains", gains).with("thresholds", thresholds);
    }

    /** Returns the number of features that pooling gives. */
    int dimension() {
        return PooledStates.GROUPS * input.units();
    }

    PooledStates pool(TimeScales series, Arithmetic arithmetic) {
        Block inputs = input.of(series);
        PooledStates pooled = new PooledStates(thresholds, inputs.rows());
        run(series, inputs, arithmetic, pooled::add);
        return pooled;
    }

    /** Runs over the samples. Those a span apart form one run, so that several runs are interleaved. */
    private void run(TimeScales series, Block inputs, Arithmetic arithmetic, StateConsumer consumer) {
        int lag = input.scale() / series.stride(input.scale());
        Block sample = Block.zeros(1, gains.length);
        Block state = Block.zeros(1, input.weights().size());
        for (int phase = 0; phase < Math.min(lag, inputs.rows()); phase++) {
            ReservoirWeights.State reservoir = input.weights().start(arithmetic);
            for (int step = phase; step < inputs.rows(); step += lag) {
                for (int channel = 0; channel < gains.length; channel++) {
                    sample.set(0, channel, gains[channel] * inputs.get(step, channel));
                }
                reservoir.advance(sample, state);
                consumer.accept(step, state, 0);
            }
        }
    }
}
