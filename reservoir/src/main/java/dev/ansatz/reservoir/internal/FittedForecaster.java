package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.reservoir.ForecastModel;
import dev.ansatz.reservoir.Forecaster;
import dev.ansatz.reservoir.Reservoir;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The fitted {@link ForecastModel}: a {@link LagModel} for each channel, and one
 * {@link ReservoirCorrection} of them all.
 */
public final class FittedForecaster implements ForecastModel {
    static final ModelFormat<ForecastModel> FORMAT = ModelFormat.of(
            "forecaster", 2, ForecastModel.class, model -> ((FittedForecaster) model).write(), FittedForecaster::read);

    private static final double SMALLEST_ERROR = 1e-6;

    private final List<String> featureNames;
    private final ChannelScaler scales;
    private final List<LagModel> lagModels;
    private final ReservoirCorrection correction;

    /** The root mean squared training error in standard deviations, by horizon and then by channel. */
    private final double[] errors;

    private final FitReport report;

    private FittedForecaster(
            List<String> featureNames,
            ChannelScaler scales,
            List<LagModel> lagModels,
            ReservoirCorrection correction,
            double[] errors,
            FitReport report) {
        this.featureNames = featureNames;
        this.scales = scales;
        this.lagModels = lagModels;
        this.correction = correction;
        this.errors = errors;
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
        List<Matrix> given =
                series.stream().map(scales::apply).map(Matrix::wrap).toList();
        List<LagModel> lagModels = Parallel.fits(
                run,
                "channels",
                channels,
                (channel, inner) -> LagFit.fit(
                        given.stream().map(one -> one.column(channel)).toList(), horizon, inner));
        List<Block> filled = series.stream().map(scales::apply).toList();
        List<Block> forecasts =
                filled.stream().map(one -> linear(lagModels, one, horizon)).toList();
        ReservoirCorrection correction =
                ReservoirCorrection.fit(options.reservoir(), options.penalty(), filled, forecasts, run);
        IntStream.range(0, filled.size()).forEach(index -> correction.apply(filled.get(index), forecasts.get(index)));
        return new FittedForecaster(
                data.featureNames(),
                scales,
                lagModels,
                correction,
                errors(given, forecasts),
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
    public Matrix forecast(Matrix history) {
        Matrix all = rollingForecasts(history);
        if (history.rows() == 0) {
            throw new DataException("a forecast needs at least one step to go on from");
        }
        return Matrix.of(
                horizon(), channels(), (ahead, channel) -> all.get(all.rows() - 1, ahead * channels() + channel));
    }

    @Override
    public Matrix rollingForecasts(Matrix series) {
        Matrices.requireUsable(series, featureNames, true);
        Block predicted = predict(series);
        return Matrix.of(series.rows(), errors.length, (step, target) -> inOriginalUnits(predicted, step, target));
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
            Block steps = scales.apply(series.get(index));
            Block predicted = predict(series.get(index));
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
        List<Block> predicted =
                checked(sequences, featureNames).stream().map(this::predict).toList();
        return Table.of(IntStream.range(0, errors.length)
                .mapToObj(target -> Column.ofNumbers(
                        featureNames.get(target % channels()) + "_in_" + (target / channels() + 1),
                        predicted.stream()
                                .flatMapToDouble(block -> IntStream.range(0, block.rows())
                                        .mapToDouble(step -> inOriginalUnits(block, step, target)))
                                .toArray()))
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

    private double inOriginalUnits(Block predicted, int step, int target) {
        return scales.means()[target % channels()] + scales.scales()[target % channels()] * predicted.get(step, target);
    }

    /**
     * Returns the standardised forecasts from each step, with a column for each horizon and, within that, each channel.
     */
    private Block predict(Matrix series) {
        Block steps = scales.apply(series);
        Block forecasts = linear(lagModels, steps, horizon());
        correction.apply(steps, forecasts);
        return forecasts;
    }

    /** Returns the linear forecasts, and fills the missing values of the steps. */
    private static Block linear(List<LagModel> lagModels, Block steps, int horizon) {
        Memory.requireMatrix(steps.rows(), (long) horizon * lagModels.size());
        Block forecasts = Block.zeros(steps.rows(), horizon * lagModels.size());
        IntStream.range(0, lagModels.size())
                .forEach(channel -> lagModels.get(channel).predict(steps, channel, forecasts));
        return forecasts;
    }

    /**
     * Returns the root mean squared error of each column of forecasts. Only the second half of each series counts,
     * since the first forecasts have no history.
     */
    private static double[] errors(List<Matrix> series, List<Block> forecasts) {
        int channels = series.get(0).columns();
        return IntStream.range(0, forecasts.get(0).columns())
                .mapToDouble(target -> IntStream.range(0, series.size())
                        .boxed()
                        .flatMapToDouble(index -> {
                            int ahead = 1 + target / channels;
                            int origins = series.get(index).rows() - ahead;
                            return IntStream.range(origins / 2, origins)
                                    .mapToDouble(step -> forecasts.get(index).get(step, target)
                                            - series.get(index).get(step + ahead, target % channels));
                        })
                        .filter(error -> !Double.isNaN(error))
                        .map(error -> error * error)
                        .average()
                        .orElse(1))
                .map(square -> Math.max(SMALLEST_ERROR, Math.sqrt(square)))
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
        return Fields.empty()
                .with("features", featureNames)
                .withAll(scales.write())
                .with("errors", errors)
                .with("lags", lagModels.stream().map(LagModel::write).toList())
                .withAll(correction.write());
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
        return new FittedForecaster(
                names,
                ChannelScaler.read(fields, names.size()),
                lagModels,
                hasLags
                        ? ReservoirCorrection.read(fields, reservoir, readOuts, names.size())
                        : ReservoirCorrection.withoutLinearPart(reservoir, readOuts, names.size()),
                fields.numbers("errors", readOuts.rows()),
                report);
    }
}
