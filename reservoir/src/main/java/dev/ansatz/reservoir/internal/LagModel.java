package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The linear forecast of one standardised channel: its last value, plus a read-out of its {@link LagFeatures}.
 *
 * @param spans the lengths over which the latest values are averaged
 * @param seasons the lengths of the seasons, the most useful first
 * @param stages the read-outs, a row for each horizon, for no season, for the first and so on. A series that is still
 *     shorter than a season gets an earlier stage.
 * @param largestJump a value that lies further than this from the last is wild, and taken as missing
 */
record LagModel(int[] spans, int[] seasons, List<Matrix> stages, double largestJump) {
    /** After this many wild values in a row, they are accepted as a level shift. */
    private static final int MOST_WILD = 3;

    /** Returns the naive forecast, which repeats the last value. */
    static LagModel naive(int horizon) {
        return new LagModel(
                new int[0], new int[0], List.of(Matrix.of(horizon, 1, (ahead, only) -> 0)), Double.MAX_VALUE);
    }

    static LagModel read(Fields fields, int horizon) {
        int[] spans = lengths(fields, "spans");
        int[] seasons = lengths(fields, "seasons");
        List<Fields> stages = fields.children("stages");
        Require.atLeast("the number of 'stages'", seasons.length + 1, stages.size());
        return new LagModel(
                spans,
                seasons,
                IntStream.rangeClosed(0, seasons.length)
                        .mapToObj(stage ->
                                stages.get(stage).matrix("readOuts", horizon, LagFeatures.width(spans.length, stage)))
                        .toList(),
                fields.number("largestJump"));
    }

    /** Returns the linear forecasts of all channels, and fills the missing values of the series. */
    static Block forecasts(List<LagModel> lagModels, Block series) {
        int targets = Memory.requireMatrix(lagModels.get(0).stages.get(0).rows(), lagModels.size());
        Block forecasts = Block.zeros(series.rows(), targets);
        IntStream.range(0, lagModels.size())
                .forEach(channel -> lagModels.get(channel).predict(series, channel, forecasts));
        return forecasts;
    }

    Fields write() {
        return Fields.empty()
                .with("spans", spans)
                .with("seasons", seasons)
                .with("largestJump", largestJump)
                .with(
                        "stages",
                        stages.stream()
                                .map(stage -> Fields.empty().with("readOuts", stage))
                                .toList());
    }

    /**
     * Writes, for each step, the forecast of each horizon. A missing or wild value is replaced in the series by its
     * forecast, and before the first value that is the mean, 0.
     *
     * @param forecasts a row for each step, with a column for each horizon and, within that, each channel
     */
    private void predict(Block series, int channel, Block forecasts) {
        LagFeatures history = new LagFeatures(spans, seasons, series.rows());
        double lowest = Double.POSITIVE_INFINITY;
        double highest = Double.NEGATIVE_INFINITY;
        int known = 0;
        int wild = 0;
        for (int step = 0; step < series.rows(); step++) {
            double value = series.get(step, channel);
            wild = known > 0 && Math.abs(value - history.value(known - 1)) > largestJump ? wild + 1 : 0;
            if (!Double.isNaN(value) && (wild == 0 || wild > MOST_WILD)) {
                lowest = Math.min(lowest, value);
                highest = Math.max(highest, value);
            } else if (known == 0) {
                series.set(step, channel, 0);
                continue;
            } else {
                // Imputed values are clipped, since forecasts from earlier forecasts could grow without bound.
                double range = highest - lowest;
                value = Math.max(lowest - range, Math.min(highest + range, forecasts.get(step - 1, channel)));
                series.set(step, channel, value);
            }
            history.append(value);
            for (int ahead = 1; ahead <= stages.get(0).rows(); ahead++) {
                int stage = history.seasonsKnown(known, ahead);
                double[] row = history.at(known, ahead, stage);
                double change =
                        Arithmetic.scalar().dot(row, 0, stages.get(stage).row(ahead - 1), 0, row.length);
                forecasts.set(step, (ahead - 1) * series.columns() + channel, value + change);
            }
            known++;
        }
    }

    private static int[] lengths(Fields fields, String key) {
        return Arrays.stream(fields.indices(key, fields.numbers(key).length, Integer.MAX_VALUE))
                .map(length -> Require.atLeast("each of '" + key + "'", 1, length))
                .toArray();
    }
}
