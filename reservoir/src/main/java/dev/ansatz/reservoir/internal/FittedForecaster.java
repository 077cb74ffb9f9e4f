package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.ForecastInterval;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.reservoir.ForecastModel;
import dev.ansatz.reservoir.Forecaster;
import dev.ansatz.reservoir.Reservoir;
import dev.ansatz.reservoir.internal.ForecastIntervals.Track;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The fitted {@link ForecastModel}: a {@link LagModel} for each channel, and one
 * {@link ReservoirCorrection} of them all, with {@link ForecastIntervals}.
 */
public final class FittedForecaster implements ForecastModel {
    static final ModelFormat<ForecastModel> FORMAT = ModelFormat.of(
            "forecaster", 3, ForecastModel.class, model -> ((FittedForecaster) model).write(), FittedForecaster::read);

    private final List<String> featureNames;
    private final ChannelScaler scales;
    private final List<LagModel> lagModels;
    private final ReservoirCorrection correction;

    /** The root mean squared training error in standard deviations, by horizon and then by channel. */
    private final double[] errors;

    /** Model files before format 3 have none. */
    private final Optional<ForecastIntervals> intervals;

    /** The channels that had no negative value in training. */
    private final List<String> neverNegative;

    private final double level;
    private final FitReport report;

    private FittedForecaster(
            List<String> featureNames,
            ChannelScaler scales,
            List<LagModel> lagModels,
            ReservoirCorrection correction,
            double[] errors,
            Optional<ForecastIntervals> intervals,
            List<String> neverNegative,
            double level,
            FitReport report) {
        this.featureNames = featureNames;
        this.scales = scales;
        this.lagModels = lagModels;
        this.correction = correction;
        this.errors = errors;
        this.intervals = intervals;
        this.neverNegative = neverNegative;
        this.level = level;
        this.report = report;
    }

    /** Fits one set of read-outs to all sequences that are longer than the horizon. */
    public static FittedForecaster fit(Sequences data, Forecaster options, Run run) {
        int horizon = options.horizon();
        List<Matrix> all = checked(data, data.featureNames()).stream()
                .filter(one -> one.rows() > horizon)
                .toList();
        if (all.isEmpty()) {
            throw new DataException("there are no rows with " + Messages.count(horizon, "step")
                    + " after them to learn from; give a longer series, or lower option `horizon`");
        }
        List<String> notices = new ArrayList<>();
        List<Matrix> series = SeriesImputation.withoutWild(all, data.featureNames(), notices::add);
        ChannelScaler scales = ChannelScaler.fit(series);
        int channels = data.featureNames().size();
        ReservoirWeights.requireRoom(options.reservoir(), channels);
        Memory.requireMatrix(data.steps(), Memory.requireMatrix(horizon, channels));
        ForecastFit fit = ForecastFit.of(
                series.stream().map(scales::apply).map(Matrix::wrap).toList(), options, run);
        return new FittedForecaster(
                data.featureNames(),
                scales,
                fit.lagModels(),
                fit.correction(),
                errors(fit.tracks()),
                Optional.of(fit.intervals(options, run)),
                IntStream.range(0, channels)
                        .filter(channel -> series.stream()
                                .flatMapToDouble(one -> Arrays.stream(one.column(channel)))
                                .noneMatch(value -> value < 0))
                        .mapToObj(data.featureNames()::get)
                        .toList(),
                options.level(),
                options.startReport().withNotices(notices));
    }

    @Override
    public List<String> featureNames() {
        return featureNames;
    }

    @Override
    public List<String> symbols() {
        return List.of();
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public int horizon() {
        return errors.length / channels();
    }

    @Override
    public List<Integer> seasons(int channel) {
        return Arrays.stream(lagModels.get(channel).seasons()).boxed().toList();
    }

    @Override
    public double level() {
        return level;
    }

    @Override
    public ForecastModel withLevel(double value) {
        double checked = Forecaster.defaults().withLevel(value).level();
        if (checked > 0 && intervals.isEmpty()) {
            throw new DataException("this forecaster was stored without intervals; fit it again to get them");
        }
        return new FittedForecaster(
                featureNames, scales, lagModels, correction, errors, intervals, neverNegative, checked, report);
    }

    @Override
    public Matrix forecast(Matrix history) {
        return fromLastStep(rollingForecasts(history));
    }

    @Override
    public ForecastInterval interval(Matrix history) {
        ForecastInterval all = rollingIntervals(history);
        return new ForecastInterval(fromLastStep(all.low()), fromLastStep(all.high()));
    }

    @Override
    public Matrix rollingForecasts(Matrix series) {
        Matrices.requireUsable(series, featureNames, true);
        Track track = track(series);
        double[] none = new double[series.rows()];
        return byTarget(series.rows(), target -> inOriginalUnits(track, target, 0, none));
    }

    @Override
    public ForecastInterval rollingIntervals(Matrix series) {
        Matrices.requireUsable(series, featureNames, true);
        Track track = track(series);
        List<double[]> widths = IntStream.range(0, errors.length)
                .mapToObj(target -> halfWidths(track, target))
                .toList();
        IntFunction<Matrix> end =
                side -> byTarget(series.rows(), target -> inOriginalUnits(track, target, side, widths.get(target)));
        return new ForecastInterval(end.apply(-1), end.apply(1));
    }

    /**
     * Returns the log-likelihood under Gaussian one-step-ahead errors. The first step of a sequence is scored by the
     * channels' own means and standard deviations. A step with a missing value is not scored.
     */
    @Override
    public double logLikelihood(Sequences sequences, Run run) {
        List<Matrix> series = checked(sequences, featureNames);
        double sum = 0;
        for (int index = 0; index < series.size(); index++) {
            Track track = track(series.get(index));
            Block steps = track.series();
            Block predicted = track.forecasts();
            for (int step = 0; step < steps.rows(); step++) {
                double loss = 0;
                for (int channel = 0; channel < channels(); channel++) {
                    double deviation = step == 0 ? 1 : errors[channel];
                    double residual =
                            (steps.get(step, channel) - (step == 0 ? 0 : predicted.get(step - 1, channel))) / deviation;
                    loss += residual * residual / 2
                            + Math.log(Math.sqrt(2 * Math.PI) * deviation * scales.scales()[channel]);
                }
                sum -= Matrices.hasMissing(steps.rowsFrom(step, 1)) ? 0 : sequences.weight(index) * loss;
            }
        }
        return sum;
    }

    @Override
    public Table outputs(Sequences sequences, Run run) {
        List<Track> tracks =
                checked(sequences, featureNames).stream().map(this::track).toList();
        return Table.of(Parallel.map(run, errors.length, target -> columns(tracks, target)).stream()
                .flatMap(List::stream)
                .toList());
    }

    /** Returns the root mean squared training error in the data's units, with a row for each horizon. */
    Matrix errors() {
        return Matrix.of(
                horizon(),
                channels(),
                (ahead, channel) -> errors[ahead * channels() + channel] * scales.scales()[channel]);
    }

    /** Returns at how many horizons the reservoir takes part in a channel's forecasts. */
    long correctedHorizons(int channel) {
        return IntStream.range(0, horizon())
                .filter(ahead -> correction.isUsedFor(ahead * channels() + channel))
                .count();
    }

    private int channels() {
        return featureNames.size();
    }

    /**
     * Returns a target's forecasts in the data's units, each moved by its width to one side (−1, 0 or 1). They stop at
     * 0 for as long as the channel has never been negative.
     */
    private double[] inOriginalUnits(Track track, int target, int side, double[] widths) {
        int channel = target % channels();
        double mean = scales.means()[channel];
        double scale = scales.scales()[channel];
        boolean bounded = neverNegative.contains(featureNames.get(channel));
        double[] values = new double[widths.length];
        for (int step = 0; step < values.length; step++) {
            bounded &= !(track.series().get(step, channel) < -mean / scale);
            double value = mean + scale * (track.forecasts().get(step, target) + side * widths[step]);
            values[step] = bounded ? Math.max(0, value) : value;
        }
        return values;
    }

    private Matrix byTarget(int steps, IntFunction<double[]> column) {
        List<double[]> columns =
                IntStream.range(0, errors.length).mapToObj(column).toList();
        return Matrix.of(steps, errors.length, (step, target) -> columns.get(target)[step]);
    }

    private Matrix fromLastStep(Matrix rolling) {
        if (rolling.rows() == 0) {
            throw new DataException("a forecast needs at least one step to go on from");
        }
        return Matrix.wrap(Block.of(rolling.row(rolling.rows() - 1), 0, horizon(), channels()));
    }

    private Track track(Matrix series) {
        return ForecastFit.track(lagModels, correction, scales.apply(series));
    }

    private double[] halfWidths(Track track, int target) {
        return level == 0
                ? new double[track.series().rows()]
                : intervals.orElseThrow().halfWidths(track, target, level);
    }

    /** Returns the column of one target's forecasts, and unless the level is 0 those of their intervals' ends. */
    private List<Column> columns(List<Track> tracks, int target) {
        String name = featureNames.get(target % channels()) + "_in_" + (target / channels() + 1);
        List<double[]> widths =
                tracks.stream().map(track -> halfWidths(track, target)).toList();
        BiFunction<String, Integer, Column> column = (suffix, side) -> Column.ofNumbers(
                name + suffix,
                IntStream.range(0, tracks.size())
                        .mapToObj(index -> inOriginalUnits(tracks.get(index), target, side, widths.get(index)))
                        .flatMapToDouble(Arrays::stream)
                        .toArray());
        return level == 0
                ? List.of(column.apply("", 0))
                : List.of(column.apply("", 0), column.apply("_low", -1), column.apply("_high", 1));
    }

    /** Returns the root mean squared error of each target in training. */
    private static double[] errors(List<Track> tracks) {
        return IntStream.range(0, tracks.get(0).forecasts().columns())
                .mapToDouble(target -> tracks.stream()
                        .flatMapToDouble(track -> track.lateErrors(target))
                        .map(error -> error * error)
                        .average()
                        .orElse(1))
                .map(square -> Math.max(ErrorScale.SMALLEST, Math.sqrt(square)))
                .toArray();
    }

    private static List<Matrix> checked(Sequences data, List<String> names) {
        if (data.isSymbolic()) {
            throw new DataException("the forecaster takes numbers; for symbols, use hmm");
        }
        List<Matrix> series =
                IntStream.range(0, data.size()).mapToObj(data::get).toList();
        series.stream().filter(one -> one.rows() > 0).forEach(one -> Matrices.requireUsable(one, names, true));
        return series;
    }

    private Fields write() {
        Fields fields = Fields.empty()
                .with("features", featureNames)
                .withAll(scales.write())
                .with("errors", errors)
                .with("lags", lagModels.stream().map(LagModel::write).toList())
                .withAll(correction.write());
        return intervals
                .map(given -> given.write().with("level", level))
                .map(given -> neverNegative.isEmpty() ? given : given.with("neverNegative", neverNegative))
                .map(given -> fields.with("intervals", given))
                .orElse(fields);
    }

    private static FittedForecaster read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        Reservoir reservoir = ReservoirWeights.read(fields.child("reservoir"));
        Matrix readOuts = fields.matrix("readOuts", reservoir.units() + 1);
        if (names.isEmpty() || readOuts.rows() == 0 || readOuts.rows() % names.size() != 0) {
            throw new IllegalArgumentException("'readOuts' should have a row for each horizon and feature");
        }
        ReservoirWeights.requireRoom(reservoir, names.size());
        int horizon = readOuts.rows() / names.size();
        boolean hasLags = fields.integer("format") > 1;
        List<LagModel> lagModels = hasLags
                ? fields.children("lags").stream()
                        .map(one -> LagModel.read(one, horizon))
                        .toList()
                : Collections.nCopies(names.size(), LagModel.naive(horizon));
        if (lagModels.size() != names.size()) {
            throw new IllegalArgumentException("'lags' should have an entry for each feature");
        }
        Optional<Fields> intervals =
                fields.has("intervals") ? Optional.of(fields.child("intervals")) : Optional.empty();
        return new FittedForecaster(
                names,
                ChannelScaler.read(fields, names.size()),
                lagModels,
                hasLags
                        ? ReservoirCorrection.read(fields, reservoir, readOuts, names.size())
                        : ReservoirCorrection.withoutLinearPart(reservoir, readOuts, names.size()),
                fields.numbers("errors", readOuts.rows()),
                intervals.map(given -> ForecastIntervals.read(given, lagModels, readOuts.rows())),
                intervals
                        .filter(given -> given.has("neverNegative"))
                        .map(given -> given.names("neverNegative"))
                        .orElse(List.of()),
                intervals
                        .map(given -> Require.share("'level'", given.number("level")))
                        .orElse(0.0),
                report);
    }
}
