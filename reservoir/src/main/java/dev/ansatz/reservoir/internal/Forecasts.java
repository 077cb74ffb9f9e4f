package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Memory;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.arithmetic.Factor;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.reservoir.ForecastModel;
import dev.ansatz.reservoir.Forecaster;
import dev.ansatz.reservoir.Reservoir;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The one implementation of {@link ForecastModel}. */
public final class Forecasts implements ForecastModel {
    static final ModelFormat<ForecastModel> FORMAT =
            ModelFormat.of("forecaster", 1, ForecastModel.class, model -> ((Forecasts) model).write(), Forecasts::read);

    private static final double SMALLEST_ERROR = 1e-6;

    private final List<String> featureNames;
    private final Reservoir reservoir;
    private final Wiring wiring;
    private final ChannelScales scales;

    /** A row for each horizon and, within that, each channel. */
    private final Matrix readOuts;

    /** The root mean squared training error of each of those, in standard deviations. */
    private final double[] errors;

    private final FitReport report;

    private Forecasts(
            List<String> featureNames,
            Reservoir reservoir,
            ChannelScales scales,
            Matrix readOuts,
            double[] errors,
            FitReport report) {
        this.featureNames = featureNames;
        this.reservoir = reservoir;
        this.wiring = new Wiring(reservoir, featureNames.size());
        this.scales = scales;
        this.readOuts = readOuts;
        this.errors = errors;
        this.report = report;
    }

    /** Fits one set of read-outs to all sequences that are longer than the horizon. */
    public static Forecasts fit(Sequences data, Forecaster options, FitReport report, Run run) {
        int horizon = options.horizon();
        List<Matrix> series = checked(data, data.featureNames()).stream()
                .filter(one -> one.rows() > horizon)
                .toList();
        if (series.isEmpty()) {
            throw new DataException("there are no rows with " + Words.count(horizon, "step")
                    + " after them to learn from; give a longer series, or a shorter --horizon");
        }
        ChannelScales scales = ChannelScales.fit(series);
        Wiring wiring = new Wiring(options.reservoir(), data.featureNames().size());
        Arithmetic arithmetic = Arithmetic.forJob(2.0 * data.steps() * wiring.size() * wiring.size());
        int targets = Memory.requireMatrix(horizon, data.featureNames().size());
        Moments moments = new Moments(wiring.size(), targets);
        for (Matrix one : series) {
            run.checkCancelled();
            SeriesFit.add(
                    wiring.start(arithmetic),
                    scales.apply(one),
                    0,
                    one.rows() - horizon,
                    IntStream.rangeClosed(1, horizon).boxed().toList(),
                    moments,
                    arithmetic);
        }
        Matrix readOuts = moments.readOuts(0, targets, options.penalty());
        double[] errors = new Forecasts(
                        data.featureNames(), options.reservoir(), scales, readOuts, new double[targets], report)
                .errorsOn(series);
        return new Forecasts(data.featureNames(), options.reservoir(), scales, readOuts, errors, report);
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
    public Matrix forecast(Matrix history) {
        Matrices.requireUsable(history, featureNames);
        if (history.rows() == 0) {
            throw new DataException("a forecast needs at least one step to go on from");
        }
        Block all = predict(scales.apply(history));
        return Matrix.of(
                horizon(),
                channels(),
                (ahead, channel) -> original(all, history.rows() - 1, ahead * channels() + channel));
    }

    /** The first step of a sequence is scored by the channels' own means and deviations. */
    @Override
    public double logLikelihood(Sequences sequences, Run run) {
        List<Matrix> series = checked(sequences, featureNames);
        double sum = 0;
        for (int index = 0; index < series.size(); index++) {
            Block steps = scales.apply(series.get(index));
            Block predicted = predict(steps);
            for (int i = 0; i < steps.rows() * channels(); i++) {
                int step = i / channels();
                int channel = i % channels();
                double deviation = step == 0 ? 1 : errors[channel];
                double miss =
                        (steps.get(step, channel) - (step == 0 ? 0 : predicted.get(step - 1, channel))) / deviation;
                sum -= sequences.weight(index)
                        * (miss * miss / 2 + Math.log(Math.sqrt(2 * Math.PI) * deviation * scales.scales()[channel]));
            }
        }
        return sum;
    }

    @Override
    public Table outputs(Sequences sequences, Run run) {
        List<Block> predicted = checked(sequences, featureNames).stream()
                .map(series -> predict(scales.apply(series)))
                .toList();
        return Table.of(IntStream.range(0, readOuts.rows())
                .mapToObj(target -> Column.ofNumbers(
                        featureNames.get(target % channels()) + "_in_" + (target / channels() + 1),
                        predicted.stream()
                                .flatMapToDouble(block -> IntStream.range(0, block.rows())
                                        .mapToDouble(step -> original(block, step, target)))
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

    private int channels() {
        return featureNames.size();
    }

    private int horizon() {
        return readOuts.rows() / channels();
    }

    private double original(Block predicted, int step, int target) {
        return scales.means()[target % channels()] + scales.scales()[target % channels()] * predicted.get(step, target);
    }

    /** Returns, for each step, every target as seen from there. */
    private Block predict(Block steps) {
        Arithmetic arithmetic = Arithmetic.forJob(2000.0 * steps.rows());
        Wiring.State state = wiring.start(arithmetic);
        Factor factor = arithmetic.factor(Matrices.view(readOuts).transposed());
        Block states = Block.zeros(Moments.BLOCK_STEPS, wiring.size());
        Block predicted = Block.zeros(steps.rows(), readOuts.rows());
        for (int first = 0; first < steps.rows(); first += Moments.BLOCK_STEPS) {
            Block some = steps.rowsFrom(first, Moments.BLOCK_STEPS);
            state.advance(some, states);
            factor.addProduct(states.rowsFrom(0, some.rows()), predicted.rowsFrom(first, some.rows()));
        }
        return predicted;
    }

    private double[] errorsOn(List<Matrix> series) {
        double[] squares = new double[readOuts.rows()];
        long pairs = series.stream().mapToLong(one -> one.rows() - horizon()).sum();
        for (Matrix one : series) {
            Block steps = scales.apply(one);
            Block predicted = predict(steps);
            for (int step = 0; step < steps.rows() - horizon(); step++) {
                for (int target = 0; target < squares.length; target++) {
                    squares[target] += Math.pow(
                            predicted.get(step, target)
                                    - steps.get(step + 1 + target / channels(), target % channels()),
                            2);
                }
            }
        }
        return Arrays.stream(squares)
                .map(sum -> Math.max(SMALLEST_ERROR, Math.sqrt(sum / pairs)))
                .toArray();
    }

    private static List<Matrix> checked(Sequences data, List<String> names) {
        if (data.isSymbolic()) {
            throw new DataException("the forecaster takes numbers; for symbols, use hmm");
        }
        List<Matrix> series =
                IntStream.range(0, data.size()).mapToObj(data::get).toList();
        series.stream().filter(one -> one.rows() > 0).forEach(one -> Matrices.requireUsable(one, names, true));
        if (series.stream().map(Matrices::view).anyMatch(Matrices::hasGaps)) {
            throw new DataException("the forecaster takes no gaps; fill them in (--missing refuse names the first)");
        }
        return series;
    }

    private Fields write() {
        return Fields.empty()
                .with("features", featureNames)
                .with("reservoir", Wiring.write(reservoir))
                .withAll(scales.write())
                .with("errors", errors)
                .with("readOuts", readOuts);
    }

    private static Forecasts read(Fields fields, FitReport report) {
        List<String> names = fields.names("features");
        Reservoir reservoir = Wiring.read(fields.child("reservoir"));
        Matrix readOuts = fields.matrix("readOuts", reservoir.units() + 1);
        if (names.isEmpty() || readOuts.rows() == 0 || readOuts.rows() % names.size() != 0) {
            throw new IllegalArgumentException("'readOuts' should have a row for each horizon and feature");
        }
        return new Forecasts(
                names,
                reservoir,
                ChannelScales.read(fields, names.size()),
                readOuts,
                fields.numbers("errors", readOuts.rows()),
                report);
    }
}
