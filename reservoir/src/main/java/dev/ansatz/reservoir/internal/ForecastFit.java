package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.reservoir.Forecaster;
import dev.ansatz.reservoir.internal.ForecastIntervals.Track;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The two parts of a forecaster, fitted to standardised series.
 *
 * @param lagModels the linear part of each channel
 * @param correction the reservoir's part
 * @param tracks the series, with the forecasts of both parts together
 */
record ForecastFit(List<LagModel> lagModels, ReservoirCorrection correction, List<Track> tracks) {
    /** Fits to series that are longer than the horizon, and in which NaN is a missing value. */
    static ForecastFit of(List<Matrix> series, Forecaster options, Run run) {
        List<LagModel> lagModels = Parallel.fits(
                run,
                "channels",
                series.get(0).columns(),
                (channel, inner) -> LagFit.fit(
                        series.stream().map(one -> one.column(channel)).toList(), options.horizon(), inner));
        List<Block> filled = series.stream().map(one -> one.view().copy()).toList();
        List<Block> forecasts =
                filled.stream().map(one -> LagModel.forecasts(lagModels, one)).toList();
        ReservoirCorrection correction =
                ReservoirCorrection.fit(options.reservoir(), options.penalty(), filled, forecasts, run);
        IntStream.range(0, filled.size()).forEach(index -> correction.apply(filled.get(index), forecasts.get(index)));
        return new ForecastFit(
                lagModels,
                correction,
                IntStream.range(0, series.size())
                        .mapToObj(index -> new Track(series.get(index).view(), forecasts.get(index)))
                        .toList());
    }

    /** Returns a standardised series with its forecasts. */
    static Track track(List<LagModel> lagModels, ReservoirCorrection correction, Block series) {
        Block filled = series.copy();
        Block forecasts = LagModel.forecasts(lagModels, filled);
        correction.apply(filled, forecasts);
        return new Track(series, forecasts);
    }

    /**
     * Calibrates the intervals. Errors in training are too small, so their distribution comes from a second fit to the
     * first two thirds of each series, which forecasts the last third.
     */
    ForecastIntervals intervals(Forecaster options, Run run) {
        List<Block> series = tracks.stream()
                .map(Track::series)
                .filter(one -> knownSteps(one) > options.horizon())
                .toList();
        List<ErrorQuantiles> quantiles;
        if (series.isEmpty()) {
            quantiles = lagModels.stream()
                    .map(channel -> ErrorQuantiles.fit(new double[0], 0))
                    .toList();
        } else {
            ForecastFit early = of(
                    series.stream()
                            .map(one -> Matrix.wrap(one.rowsFrom(0, knownSteps(one))))
                            .toList(),
                    options,
                    run);
            List<ErrorScale> scales = ForecastIntervals.scalesOf(early.tracks, early.lagModels);
            List<Track> whole = series.stream()
                    .map(one -> track(early.lagModels, early.correction, one))
                    .toList();
            int[] known = series.stream().mapToInt(ForecastFit::knownSteps).toArray();
            quantiles = Parallel.map(
                    run, lagModels.size(), channel -> ForecastIntervals.quantilesOf(whole, known, scales, channel));
        }
        return new ForecastIntervals(ForecastIntervals.scalesOf(tracks, lagModels), quantiles);
    }

    private static int knownSteps(Block series) {
        return series.rows() - (series.rows() + 2) / 3;
    }
}
