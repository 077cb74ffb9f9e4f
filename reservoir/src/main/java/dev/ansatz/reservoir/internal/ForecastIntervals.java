package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The prediction intervals of a forecaster. A half-width is the product of three factors: the {@link ErrorScale} of the
 * latest errors; a quantile of held-out errors over their scales, as in split conformal prediction; and a correction
 * that grows with each miss and shrinks with each hit, so that the share of hits tends to the level. The last is the
 * quantile tracking of Angelopoulos, Candès and Tibshirani (2023), <cite>Conformal PID control for time series
 * prediction</cite>, on a logarithmic scale.
 *
 * <p>A target is a pair of a horizon and a channel, and they are ordered as the columns of the forecasts are. All
 * values are standardised.
 *
 * @param scales one for each target
 * @param quantiles one for each channel
 */
record ForecastIntervals(List<ErrorScale> scales, List<ErrorQuantiles> quantiles) {
    /** The step of the logarithm of the correction, one step ahead. */
    private static final double LEARNING_RATE = 0.05;

    private static final double LARGEST_CORRECTION = Math.log(4);

    /** The warm-up of a channel without a longer season, which fills its lags. */
    private static final int SHORTEST_WARM_UP = 8;

    /**
     * A series with the forecasts that a model makes at each of its steps.
     *
     * @param series a row for each step, with NaN for a missing value
     * @param forecasts a row for each step, with a column for each target
     */
    record Track(Block series, Block forecasts) {
        int ahead(int target) {
            return 1 + target / series.columns();
        }

        double[] values(int target) {
            return Matrix.wrap(series.columnsFrom(target % series.columns(), 1)).column(0);
        }

        /** Returns the absolute error of each step's forecast, or NaN if its target is unknown. */
        double[] errors(int target) {
            int ahead = ahead(target);
            double[] errors = new double[series.rows()];
            Arrays.setAll(
                    errors,
                    step -> step + ahead < errors.length
                            ? Math.abs(
                                    series.get(step + ahead, target % series.columns()) - forecasts.get(step, target))
                            : Double.NaN);
            return errors;
        }

        /** Returns the known errors of the second half, since the first forecasts have no history. */
        DoubleStream lateErrors(int target) {
            return DoubleStream.of(errors(target))
                    .skip((series.rows() - ahead(target)) / 2)
                    .filter(error -> !Double.isNaN(error));
        }

        /** Returns the absolute error of repeating each step's value. */
        double[] naiveErrors(int target) {
            double[] values = values(target);
            return IntStream.range(ahead(target), values.length)
                    .mapToDouble(step -> Math.abs(values[step] - values[step - ahead(target)]))
                    .toArray();
        }
    }

    /** Returns each target's scale, from the series that the models were fitted on. */
    static List<ErrorScale> scalesOf(List<Track> training, List<LagModel> lagModels) {
        return IntStream.range(0, training.get(0).forecasts().columns())
                .mapToObj(target -> new ErrorScale(
                        mean(training.stream().flatMapToDouble(track -> track.lateErrors(target))),
                        mean(training.stream().flatMapToDouble(track -> DoubleStream.of(track.naiveErrors(target)))),
                        warmUp(lagModels.get(target % lagModels.size()))))
                .toList();
    }

    /**
     * Returns a channel's quantiles, from the errors of all horizons after the steps that a model was fitted on.
     *
     * @param tracks whole series, with that model's forecasts
     * @param known how many steps of each it was fitted on
     * @param scales that model's scales
     */
    static ErrorQuantiles quantilesOf(List<Track> tracks, int[] known, List<ErrorScale> scales, int channel) {
        int channels = tracks.get(0).series().columns();
        DoubleStream.Builder ratios = DoubleStream.builder();
        double independent = 0;
        for (int target = channel; target < scales.size(); target += channels) {
            for (int index = 0; index < tracks.size(); index++) {
                Track track = tracks.get(index);
                int ahead = track.ahead(target);
                double[] errors = track.errors(target);
                double[] expected = scales.get(target).of(track.values(target), errors, ahead);
                for (int step = Math.max(0, known[index] - 1); step < errors.length; step++) {
                    if (!Double.isNaN(errors[step])) {
                        ratios.add(errors[step] / expected[step]);
                        // The horizons share their targets, and the errors of a far one overlap.
                        independent += (double) channels / scales.size() / Math.sqrt(ahead);
                    }
                }
            }
        }
        return ErrorQuantiles.fit(ratios.build().toArray(), independent);
    }

    /** Returns the half-width of the interval of one target at each step. It depends on no later step. */
    double[] halfWidths(Track track, int target, double level) {
        int ahead = track.ahead(target);
        double[] errors = track.errors(target);
        double[] widths = scales.get(target).of(track.values(target), errors, ahead);
        double quantile = quantiles.get(target % quantiles.size()).at(level);
        double rate = LEARNING_RATE / Math.sqrt(ahead);
        double correction = 0;
        for (int step = 0; step < widths.length; step++) {
            int origin = step - ahead;
            if (origin >= scales.get(target).warmUp() && !Double.isNaN(errors[origin])) {
                correction += rate * (errors[origin] > widths[origin] ? level : level - 1);
                correction = Math.max(-LARGEST_CORRECTION, Math.min(LARGEST_CORRECTION, correction));
            }
            widths[step] *= quantile * Math.exp(correction);
        }
        return widths;
    }

    Fields write() {
        return Fields.empty()
                .with("usualErrors", scales.stream().map(ErrorScale::usual).toList())
                .with("naiveErrors", scales.stream().map(ErrorScale::naive).toList())
                .with(
                        "quantiles",
                        Matrix.of(quantiles.stream()
                                .map(ErrorQuantiles::quantiles)
                                .toArray(double[][]::new)));
    }

    static ForecastIntervals read(Fields fields, List<LagModel> lagModels, int targets) {
        double[] usual = fields.numbers("usualErrors", targets);
        double[] naive = fields.numbers("naiveErrors", targets);
        double[][] quantiles = fields.matrix("quantiles", lagModels.size(), ErrorQuantiles.LEVELS.length)
                .toArray();
        Arrays.stream(quantiles)
                .flatMapToDouble(Arrays::stream)
                .forEach(quantile -> Require.nonNegative("each of 'quantiles'", quantile));
        return new ForecastIntervals(
                IntStream.range(0, targets)
                        .mapToObj(target -> new ErrorScale(
                                usual[target], naive[target], warmUp(lagModels.get(target % lagModels.size()))))
                        .toList(),
                Arrays.stream(quantiles).map(ErrorQuantiles::new).toList());
    }

    private static int warmUp(LagModel model) {
        return IntStream.of(model.seasons()).reduce(SHORTEST_WARM_UP, Math::max);
    }

    /** Returns the mean of the known errors, or the standard deviation of a channel if none is known. */
    private static double mean(DoubleStream errors) {
        return errors.filter(error -> !Double.isNaN(error)).average().orElse(1);
    }
}
