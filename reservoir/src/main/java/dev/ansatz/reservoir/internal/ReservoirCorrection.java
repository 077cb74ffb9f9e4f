package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.reservoir.Reservoir;
import dev.ansatz.reservoir.internal.ForwardRidge.Candidate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Corrects the linear forecasts by read-outs of a reservoir, which capture nonlinear dynamics, mean reversion, and the
 * effect of one channel on another. A target is one channel at one horizon, and its forecast becomes share · linear + w
 * · z, for the read-out w and the state z. A read-out of tanh units does not extrapolate, so the linear forecast stands
 * alone outside the range of training.
 *
 * @param reservoir the reservoir
 * @param readOuts a row w for each horizon and, within that, each channel
 * @param shares for each target, 1 if the read-out corrects the linear forecast and 0 if it replaces it
 * @param lowest the lower end of each channel's range
 * @param highest its upper end
 * @param washout the steps that a channel must have spent in its range before its read-outs are used
 */
record ReservoirCorrection(
        Reservoir reservoir, Matrix readOuts, double[] shares, double[] lowest, double[] highest, int washout) {
    private static final int WASHOUT = 30;
    private static final int FEWEST_ORIGINS = 50;

    /** The range of training is widened by this share of itself at each end. */
    private static final double MARGIN = 0.1;

    /** A correction, with the share of the validation error that it removes, summed over the targets. */
    private record ScoredCorrection(ReservoirCorrection correction, double gain) {}

    /** Returns the correction for a model file of format 1, whose read-outs make the whole forecast at every step. */
    static ReservoirCorrection withoutLinearPart(Reservoir reservoir, Matrix readOuts, int channels) {
        return new ReservoirCorrection(
                reservoir,
                readOuts,
                new double[readOuts.rows()],
                constant(channels, -Double.MAX_VALUE),
                constant(channels, Double.MAX_VALUE),
                0);
    }

    /**
     * Gives each target the read-out that is best in forward validation, or none if none clearly beats the linear
     * forecast. A reservoir that is driven harder is less linear, but forgets sooner, so two are tried.
     *
     * @param series standardised, with missing values filled
     * @param linear their linear forecasts
     */
    static ReservoirCorrection fit(
            Reservoir reservoir, double penalty, List<Block> series, List<Block> linear, Run run) {
        ScoredCorrection weakInput = fitOne(reservoir, penalty, series, linear, run);
        ScoredCorrection strongInput =
                fitOne(reservoir.withInputWeight(10 * reservoir.inputWeight()), penalty, series, linear, run);
        return (strongInput.gain() > weakInput.gain() ? strongInput : weakInput).correction();
    }

    private static ScoredCorrection fitOne(
            Reservoir reservoir, double penalty, List<Block> series, List<Block> linear, Run run) {
        double gain = 0;
        int channels = series.get(0).columns();
        int targets = linear.get(0).columns();
        int horizon = targets / channels;
        ReservoirWeights reservoirWeights = new ReservoirWeights(reservoir, channels);
        List<ForecastOrigin> origins = ForecastOrigin.sample(
                        series.stream().mapToInt(Block::rows).toArray())
                .stream()
                .filter(origin -> origin.step() >= WASHOUT
                        && origin.step() < series.get(origin.series()).rows() - horizon)
                .toList();
        double[][] readOuts = new double[targets][reservoirWeights.size()];
        double[] shares = constant(targets, 1);
        if (origins.size() >= FEWEST_ORIGINS) {
            ForwardRidge ridge = new ForwardRidge(
                    states(reservoirWeights, series, origins, run),
                    constant(origins.size(), 1),
                    new double[] {penalty, 100 * penalty, 10_000 * penalty},
                    constant(reservoirWeights.size(), 1),
                    horizon);
            for (int index = 0; index < targets; index++) {
                run.checkCancelled();
                int target = index;
                double[] values = origins.stream()
                        .mapToDouble(
                                at -> series.get(at.series()).get(at.step() + 1 + target / channels, target % channels))
                        .toArray();
                double[] linearResiduals = IntStream.range(0, values.length)
                        .mapToDouble(row -> values[row]
                                - linear.get(origins.get(row).series())
                                        .get(origins.get(row).step(), target))
                        .toArray();
                List<Candidate> candidates = new ArrayList<>(ridge.fit(linearResiduals));
                int correcting = candidates.size();
                candidates.addAll(ridge.fit(values));
                double[] uncorrected =
                        ridge.fixed(readOuts[target], linearResiduals).residuals();
                double[] errors = candidates.stream()
                        .mapToDouble(one -> ForwardRidge.relativeError(one.residuals(), uncorrected))
                        .toArray();
                int best = Block.of(errors, 0, 1, errors.length).smallestIn(0);
                if (errors[best] < 1) {
                    gain += 1 - errors[best];
                    readOuts[target] = candidates.get(best).coefficients();
                    shares[target] = best < correcting ? 1 : 0;
                }
            }
        }
        return new ScoredCorrection(withTrainingRange(series, reservoir, Matrix.of(readOuts), shares), gain);
    }

    static ReservoirCorrection read(Fields fields, Reservoir reservoir, Matrix readOuts, int channels) {
        return new ReservoirCorrection(
                reservoir,
                readOuts,
                fields.numbers("linearShares", readOuts.rows()),
                fields.numbers("lowest", channels),
                fields.numbers("highest", channels),
                fields.integer("washout"));
    }

    Fields write() {
        return Fields.empty()
                .with("reservoir", ReservoirWeights.write(reservoir))
                .with("readOuts", readOuts)
                .with("linearShares", shares)
                .with("lowest", lowest)
                .with("highest", highest)
                .with("washout", washout);
    }

    boolean isUsedFor(int target) {
        return Arrays.stream(readOuts.row(target)).anyMatch(weight -> weight != 0);
    }

    /** Turns the linear forecasts of a series without missing values into the final ones. */
    void apply(Block series, Block forecasts) {
        int channels = series.columns();
        ReservoirWeights reservoirWeights = new ReservoirWeights(reservoir, channels);
        Arithmetic arithmetic = Arithmetic.forJob(2000.0 * series.rows());
        ReservoirWeights.State state = reservoirWeights.start(arithmetic);
        Factor factor = arithmetic.factor(readOuts.view().transposed());
        Block states = Block.zeros(NormalEquations.BLOCK_STEPS, reservoirWeights.size());
        int[] stepsInRange = new int[channels];
        for (int first = 0; first < series.rows(); first += NormalEquations.BLOCK_STEPS) {
            Block some = series.rowsFrom(first, NormalEquations.BLOCK_STEPS);
            Block clipped = Matrix.of(
                            some.rows(),
                            channels,
                            (step, j) -> Math.max(lowest[j], Math.min(highest[j], some.get(step, j))))
                    .view();
            state.advance(clipped, states);
            Block outputs = factor.product(states.rowsFrom(0, some.rows()), shares.length);
            for (int step = 0; step < some.rows(); step++) {
                for (int j = 0; j < channels; j++) {
                    stepsInRange[j] = clipped.get(step, j) == some.get(step, j) ? stepsInRange[j] + 1 : 0;
                }
                for (int target = 0; target < shares.length; target++) {
                    if (stepsInRange[target % channels] > washout) {
                        double linear = forecasts.get(first + step, target);
                        forecasts.set(first + step, target, shares[target] * linear + outputs.get(step, target));
                    }
                }
            }
        }
    }

    private static ReservoirCorrection withTrainingRange(
            List<Block> series, Reservoir reservoir, Matrix readOuts, double[] shares) {
        double[] lowest = new double[series.get(0).columns()];
        double[] highest = new double[lowest.length];
        for (int j = 0; j < lowest.length; j++) {
            int channel = j;
            var range = series.stream()
                    .flatMapToDouble(one -> IntStream.range(0, one.rows()).mapToDouble(step -> one.get(step, channel)))
                    .summaryStatistics();
            lowest[j] = range.getMin() - MARGIN * (range.getMax() - range.getMin());
            highest[j] = range.getMax() + MARGIN * (range.getMax() - range.getMin());
        }
        return new ReservoirCorrection(reservoir, readOuts, shares, lowest, highest, WASHOUT);
    }

    /** Returns the reservoir's state at each origin. */
    private static Block states(
            ReservoirWeights reservoirWeights, List<Block> series, List<ForecastOrigin> origins, Run run) {
        Arithmetic arithmetic = Arithmetic.forJob(2000.0 * origins.size());
        Block states = Block.zeros(origins.size(), reservoirWeights.size());
        ReservoirWeights.State state = reservoirWeights.start(arithmetic);
        int next = 0;
        for (int row = 0; row < origins.size(); row++) {
            run.checkCancelled();
            ForecastOrigin origin = origins.get(row);
            if (row > 0 && origin.series() != origins.get(row - 1).series()) {
                state = reservoirWeights.start(arithmetic);
                next = 0;
            }
            for (; next <= origin.step(); next++) {
                state.advance(series.get(origin.series()).rowsFrom(next, 1), states.rowsFrom(row, 1));
            }
        }
        return states;
    }

    private static double[] constant(int length, double value) {
        return DoubleStream.generate(() -> value).limit(length).toArray();
    }
}
