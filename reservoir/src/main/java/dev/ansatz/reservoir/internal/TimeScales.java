package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.List;

/**
 * A series at the time scales 1, 2, 4 and so on. At the scale d it is the moving average over d steps, as if the first
 * value had held before the start. It is not thread-safe.
 */
final class TimeScales {
    /** A smooth series is sampled this many times in each span of its scale. */
    private static final int SAMPLES_A_SPAN = 4;

    private final List<Block> averages = new ArrayList<>();

    /** Takes a row for each step. */
    TimeScales(Block series) {
        averages.add(series);
    }

    /** Returns the steps between the samples of a scale. A short series keeps a sample for each of its parts. */
    int stride(int scale) {
        int steps = averages.get(0).rows();
        return Math.max(1, Math.min(scale / SAMPLES_A_SPAN, Integer.highestOneBit(steps / PooledStates.PARTS)));
    }

    /**
     * Returns samples of some channels at a scale, which is a power of 2.
     *
     * @param order 0 for the moving average, 1 for its change over the span of the scale, and 2 for the change of that
     */
    Block sampled(int scale, int order, int firstChannel, int channels) {
        Block average = average(scale);
        int stride = stride(scale);
        return Matrix.of((average.rows() - 1) / stride + 1, channels, (sample, channel) -> {
                    int step = sample * stride;
                    double now = average.get(step, firstChannel + channel);
                    double before = average.get(Math.max(0, step - scale), firstChannel + channel);
                    double earlier = average.get(Math.max(0, step - 2 * scale), firstChannel + channel);
                    return order == 0 ? now : order == 1 ? now - before : (now - before) - (before - earlier);
                })
                .view();
    }

    private Block average(int scale) {
        int level = Integer.numberOfTrailingZeros(scale);
        while (averages.size() <= level) {
            Block finer = averages.get(averages.size() - 1);
            int span = 1 << (averages.size() - 1);
            averages.add(Matrix.of(
                            finer.rows(),
                            finer.columns(),
                            (step, channel) ->
                                    (finer.get(step, channel) + finer.get(Math.max(0, step - span), channel)) / 2)
                    .view());
        }
        return averages.get(level);
    }
}
