package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Standardises each channel by one mean and deviation, over all steps of all training series. A missing value, NaN,
 * stays one.
 *
 * @param means the means
 * @param scales the standard deviations, or 1 for a constant channel
 */
record ChannelScaler(double[] means, double[] scales) {
    static ChannelScaler fit(List<Matrix> series) {
        List<Frame> frames = IntStream.range(0, series.get(0).columns())
                .mapToObj(channel -> {
                    double[] values = series.stream()
                            .flatMapToDouble(one -> Arrays.stream(one.column(channel)))
                            .filter(value -> !Double.isNaN(value))
                            .toArray();
                    if (values.length == 0) {
                        throw new DataException("channel " + (channel + 1) + " has only missing values; leave it out");
                    }
                    return Frame.of(Matrix.wrap(Block.of(values, 0, values.length, 1)));
                })
                .toList();
        return new ChannelScaler(
                frames.stream().mapToDouble(frame -> frame.origin()[0]).toArray(),
                frames.stream()
                        .mapToDouble(frame -> frame.unit() > 1e-14 * Math.abs(frame.origin()[0]) ? frame.unit() : 1)
                        .toArray());
    }

    static ChannelScaler read(Fields fields, int channels) {
        return new ChannelScaler(
                fields.numbers("means", channels),
                Arrays.stream(fields.numbers("scales", channels))
                        .map(scale -> Require.positive("each of 'scales'", scale))
                        .toArray());
    }

    Block apply(Matrix series) {
        return Matrix.of(series.rows(), means.length, (step, channel) -> {
                    double value = (series.get(step, channel) - means[channel]) / scales[channel];
                    if (Math.abs(value) >= 1e100) {
                        throw new DataException("step " + (step + 1) + " holds " + series.get(step, channel)
                                + "; give a finite number, in the units of training");
                    }
                    return value;
                })
                .view();
    }

    Fields write() {
        return Fields.empty().with("means", means).with("scales", scales);
    }
}
