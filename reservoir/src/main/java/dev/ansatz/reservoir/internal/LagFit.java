package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.reservoir.internal.ForwardRidge.Candidate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Fits the {@link LagModel} of one channel. Forward validation chooses its seasons and weighs its penalties. */
final class LagFit {

    private static final int MOST_SEASONS = 2;
    private static final int MOST_LAGS = 8;
    private static final int LONGEST_SPAN = 512;
    private static final double[] PENALTIES = {1e-8, 1e-6, 1e-5, 1e-4, 1e-3, 0.01, 0.1, 1, 10};
    private static final int REWEIGHTINGS = 4;

    /**
     * A season is added only if it lowers the error to this share of the error without it, and of that with a shorter
     * season.
     */
    private static final double NEEDED_GAIN = 0.98;

    /** The series as given, with NaN for a missing value. */
    private final List<double[]> series;

    private final List<double[]> filled;
    private final int horizon;
    private final int lags;
    private final int[] spans;
    private final List<ForecastOrigin> origins;
    private final Run run;

    private LagFit(List<double[]> series, int horizon, Run run) {
        int[] lengths = series.stream().mapToInt(one -> one.length).toArray();
        int longest = Arrays.stream(lengths).max().orElse(0);
        this.series = series;
        this.filled = series.stream().map(SeriesImputation::interpolated).toList();
        this.horizon = horizon;
        this.lags =
                Math.max(1, Math.min(MOST_LAGS, Math.min(IntStream.of(lengths).sum() / 10, (longest - horizon) / 3)));
        this.spans = IntStream.concat(
                        IntStream.rangeClosed(2, lags),
                        DoubleStream.iterate(
                                        1.5 * lags,
                                        span -> span <= Math.min(LONGEST_SPAN, longest / 8),
                                        span -> 1.5 * span)
                                .mapToInt(span -> (int) Math.round(span)))
                .toArray();
        this.origins = ForecastOrigin.sample(lengths);
        this.run = run;
    }

    /** Fits to standardised series, in which NaN is a missing value. */
    static LagModel fit(List<double[]> series, int horizon, Run run) {
        LagFit fit = new LagFit(series, horizon, run);
        int[] seasons = fit.chooseSeasons();
        DoubleSummaryStatistics values =
                fit.filled.stream().flatMapToDouble(Arrays::stream).summaryStatistics();
        double range = values.getMax() - values.getMin();
        return new LagModel(
                fit.spans,
                seasons,
                IntStream.rangeClosed(0, seasons.length)
                        .mapToObj(stage -> Matrix.of(
                                fit.readOuts(Arrays.copyOf(seasons, stage), IntStream.rangeClosed(1, horizon)).stream()
                                        .map(Candidate::coefficients)
                                        .toArray(double[][]::new)))
                        .toList(),
                range > 0 ? SeriesImputation.WILD * range : Double.MAX_VALUE);
    }

    /** Chooses the seasons by greedy forward selection: it adds the one that helps most, while any does. */
    private int[] chooseSeasons() {
        int[] candidates = SeasonDetection.candidates(filled);
        int[] chosen = {};
        for (int round = 0; round < MOST_SEASONS && chosen.length == round && candidates.length > round; round++) {
            int[] before = chosen;
            List<Candidate> without = readOuts(before, probedHorizons());
            double best = 1;
            for (int season : candidates) {
                int[] more = IntStream.concat(IntStream.of(before), IntStream.of(season))
                        .distinct()
                        .toArray();
                if (more.length == before.length) {
                    continue;
                }
                List<Candidate> with = readOuts(more, probedHorizons());
                double error = IntStream.range(0, with.size())
                        .mapToDouble(index -> relativeError(with.get(index), without.get(index)))
                        .average()
                        .orElseThrow();
                // Nearly equal lengths are estimates of one season, and the better one wins.
                boolean sameSeason = chosen.length > round && season - chosen[round] <= season / 8;
                if (error < (sameSeason ? 1 : NEEDED_GAIN) * best) {
                    best = error;
                    chosen = more;
                }
            }
        }
        return chosen;
    }

    /**
     * Returns the horizons on which seasons are compared: the first, the middle and the last. One would not do, since a
     * season gains nothing at a horizon of its own length.
     */
    private IntStream probedHorizons() {
        return IntStream.of(1, (horizon + 1) / 2, horizon).distinct();
    }

    /**
     * Returns {@link ForwardRidge#relativeError} on the origins that both hold out, or infinity if those are too few.
     */
    private static double relativeError(Candidate one, Candidate other) {
        int[] shared = IntStream.range(0, one.residuals().length)
                .filter(origin -> !Double.isNaN(one.residuals()[origin] + other.residuals()[origin]))
                .toArray();
        return shared.length < 2 * ForwardRidge.FEWEST_ROWS
                ? Double.POSITIVE_INFINITY
                : ForwardRidge.relativeError(
                        IntStream.of(shared)
                                .mapToDouble(i -> one.residuals()[i])
                                .toArray(),
                        IntStream.of(shared)
                                .mapToDouble(i -> other.residuals()[i])
                                .toArray());
    }

    private List<Candidate> readOuts(int[] seasons, IntStream horizons) {
        List<LagFeatures> histories = filled.stream()
                .map(values -> {
                    LagFeatures history = new LagFeatures(spans, seasons, values.length);
                    Arrays.stream(values).forEach(history::append);
                    return history;
                })
                .toList();
        return horizons.mapToObj(ahead -> readOut(histories, seasons.length, ahead))
                .toList();
    }

    /**
     * Fits the forecast of one horizon. The result has a residual for each origin, which is NaN unless that was held
     * out.
     */
    private Candidate readOut(List<LagFeatures> histories, int seasons, int ahead) {
        run.checkCancelled();
        int[] usable = IntStream.range(0, origins.size())
                .filter(index -> {
                    ForecastOrigin origin = origins.get(index);
                    return origin.step() >= lags - 1
                            && histories.get(origin.series()).seasonsKnown(origin.step(), ahead) == seasons
                            && !Double.isNaN(change(origin, ahead));
                })
                .toArray();
        double[] residuals = new double[origins.size()];
        Arrays.fill(residuals, Double.NaN);
        if (usable.length < ForwardRidge.FEWEST_ROWS) {
            return new Candidate(new double[LagFeatures.width(spans.length, seasons)], residuals);
        }
        Block rows = Matrix.of(IntStream.of(usable)
                        .mapToObj(origins::get)
                        .map(origin -> histories.get(origin.series()).at(origin.step(), ahead, seasons))
                        .toArray(double[][]::new))
                .view();
        double[] targets = IntStream.of(usable)
                .mapToDouble(index -> change(origins.get(index), ahead))
                .toArray();
        double[] penaltyFactors = penaltyFactors(rows);
        ForwardRidge ridge =
                new ForwardRidge(rows, huberWeights(rows, targets, penaltyFactors), PENALTIES, penaltyFactors, ahead);
        List<Candidate> candidates = new ArrayList<>(List.of(ridge.fixed(new double[rows.columns()], targets)));
        candidates.addAll(ridge.fit(targets));
        for (int season = 0; season < seasons; season++) {
            candidates.add(ridge.fixed(LagFeatures.seasonalNaive(spans.length, seasons, season), targets));
        }
        Candidate ensemble = ensemble(candidates, usable.length, ahead);
        for (int row = 0; row < ensemble.residuals().length; row++) {
            residuals[usable[ridge.firstHeldOut() + row]] = ensemble.residuals()[row];
        }
        return new Candidate(ensemble.coefficients(), residuals);
    }

    /** Returns the change from an origin over a horizon, or NaN if either value is missing or lies beyond the end. */
    private double change(ForecastOrigin origin, int ahead) {
        double[] values = series.get(origin.series());
        return ahead < values.length - origin.step()
                ? values[origin.step() + ahead] - values[origin.step()]
                : Double.NaN;
    }

    /**
     * Returns each column's factor on the penalty: 1 for the constant, and for the differences their common mean
     * square.
     */
    private static double[] penaltyFactors(Block rows) {
        int differences = rows.columns() - 1;
        double[] penaltyFactors = new double[rows.columns()];
        double squares = Arrays.stream(Arithmetic.scalar().squaredNorms(rows.columnsFrom(1, differences)))
                .average()
                .orElseThrow();
        Arrays.fill(penaltyFactors, 1e-12 + squares / Math.max(1, differences));
        penaltyFactors[0] = 1;
        return penaltyFactors;
    }

    /** Returns each row's Huber weight, by iteratively reweighted least squares, so that spikes count little. */
    private static double[] huberWeights(Block rows, double[] targets, double[] penaltyFactors) {
        double[] weights = DoubleStream.generate(() -> 1).limit(targets.length).toArray();
        for (int round = 0; round < REWEIGHTINGS; round++) {
            ForwardRidge ridge = new ForwardRidge(rows, weights, new double[] {1e-3}, penaltyFactors, 1);
            double[] coefficients = ridge.fit(targets).get(0).coefficients();
            double[] errors = IntStream.range(0, targets.length)
                    .mapToDouble(row -> Math.abs(targets[row] - ridge.predict(coefficients, row)))
                    .toArray();
            double huberThreshold = Math.max(
                    Statistics.median(errors) / 2,
                    1e-12 + 1e-3 * Arrays.stream(errors).average().orElseThrow());
            weights = Arrays.stream(errors)
                    .map(error -> Math.min(1, huberThreshold / error))
                    .toArray();
        }
        return weights;
    }

    /**
     * Returns a weighted average of the candidates, of which the first is the naive forecast. The weights fall with the
     * held-out error, the faster the more rows there are to measure it. Forecasts of one horizon overlap, so there are
     * only rows / ahead independent errors, and the naive forecast is favoured by a third of their relative standard
     * error.
     */
    private static Candidate ensemble(List<Candidate> candidates, int rows, int ahead) {
        double[] errors = candidates.stream()
                .mapToDouble(candidate -> 1e-12 + candidate.meanAbsoluteError())
                .toArray();
        errors[0] *= 1 - Math.sqrt(Math.min(1, (double) ahead / rows)) / 3;
        double least = Arrays.stream(errors).min().orElseThrow();
        double[] shares = Arrays.stream(errors)
                .map(error -> Math.pow(least / error, 2 * Math.sqrt(rows)))
                .toArray();
        double total = Arrays.stream(shares).sum();
        double[] coefficients = new double[candidates.get(0).coefficients().length];
        double[] residuals = new double[candidates.get(0).residuals().length];
        for (int index = 0; index < shares.length; index++) {
            Candidate one = candidates.get(index);
            double share = shares[index] / total;
            Arithmetic.scalar().addScaled(share, one.coefficients(), 0, coefficients, 0, coefficients.length);
            Arithmetic.scalar().addScaled(share, one.residuals(), 0, residuals, 0, residuals.length);
        }
        return new Candidate(coefficients, residuals);
    }
}
