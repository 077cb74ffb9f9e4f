package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.ForecastInterval;
import dev.ansatz.core.learn.ForecastingModel;
import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * How well a model forecasts steps that it was not fitted on, beside two naive forecasts: the last value, and the value
 * of a season earlier. Instances are immutable.
 */
public final class ForecastScore {
    private final Likelihood likelihood;
    private final List<HorizonError> errors;
    private final double level;
    private final List<Coverage> coverages;

    /**
     * The mean absolute errors for one channel and horizon, in the channel's units.
     *
     * @param channel the channel's name
     * @param ahead how many steps before their targets the forecasts were made
     * @param model the model's error
     * @param lastValue the error of repeating the last value
     * @param season the length of the season at which the training steps repeat best, if they do
     * @param lastSeason the error of repeating the latest value that lies whole seasons before the target, or the last
     *     value where there is no such value
     */
    public record HorizonError(
            String channel, int ahead, double model, double lastValue, OptionalInt season, OptionalDouble lastSeason) {
        /** Returns the error of the better naive forecast. */
        public double naive() {
            return Math.min(lastValue, lastSeason.orElse(lastValue));
        }
    }

    /**
     * How the prediction intervals of one channel and horizon did.
     *
     * @param channel the channel's name
     * @param ahead how many steps before their targets the forecasts were made
     * @param share the share of values that lay within their interval
     * @param width the mean width of the intervals, in the channel's units
     */
    public record Coverage(String channel, int ahead, double share, double width) {}

    /** A model, and series of which it is scored on the steps that follow the known ones. */
    record Fold(ForecastingModel model, Sequences known, Sequences whole) {}

    ForecastScore(List<Fold> folds, Sequences training, Run run) {
        this.likelihood = new Likelihood(
                folds.stream()
                        .mapToDouble(fold -> fold.model().logLikelihood(fold.whole(), run)
                                - fold.model().logLikelihood(fold.known(), run))
                        .toArray(),
                folds.stream()
                        .mapToDouble(fold ->
                                fold.whole().observedSteps() - fold.known().observedSteps())
                        .toArray(),
                folds.stream().map(fold -> fold.model().report()).toList());
        ForecastingModel last = folds.get(folds.size() - 1).model();
        List<String> names = last.featureNames();
        List<Tally> tallies = new ArrayList<>();
        for (int channel = 0; channel < names.size(); channel++) {
            OptionalInt season = NaiveSeason.of(training, channel);
            for (int ahead = 1; ahead <= last.horizon(); ahead++) {
                tallies.add(new Tally(channel, ahead, season));
            }
        }
        for (Fold fold : folds) {
            for (int index = 0; index < fold.whole().size(); index++) {
                run.checkCancelled();
                Matrix series = fold.whole().get(index);
                int first = fold.known().get(index).rows();
                if (series.rows() > first) {
                    Matrix forecasts = fold.model().rollingForecasts(series);
                    ForecastInterval intervals = fold.model().rollingIntervals(series);
                    tallies.forEach(tally -> tally.add(series, forecasts, intervals, first));
                }
            }
        }
        this.errors = tallies.stream()
                .filter(tally -> tally.count > 0)
                .map(tally -> tally.result(names))
                .toList();
        this.level = last.level();
        this.coverages = tallies.stream()
                .filter(tally -> level > 0 && tally.count > 0)
                .map(tally -> tally.coverage(names))
                .toList();
        if (errors.isEmpty()) {
            throw new DataException("no test step has an earlier one to be forecast from; give a longer series");
        }
    }

    /** Scores one model on other series, each from its own start. The training series give the naive season. */
    public static ForecastScore onTest(ForecastingModel model, Sequences training, Sequences test, Run run) {
        Sequences nothing = test.pieces(IntStream.range(0, test.size())
                .mapToObj(index -> new Sequences.Piece(index, 0, 0, 1))
                .toList());
        return new ForecastScore(List.of(new Fold(model, nothing, test)), training, run);
    }

    /** Returns the likelihood of the held-out steps, each given all steps before it. */
    public Likelihood likelihood() {
        return likelihood;
    }

    /** Returns the errors by channel and then by horizon. A horizon that no test step reaches is left out. */
    public List<HorizonError> errors() {
        return errors;
    }

    /**
     * Returns the model's error over that of the better naive forecast, averaged over channels and horizons. Below 1
     * the model is worth having. Those that a naive forecast gets exactly right have no such ratio, and are left out.
     */
    public OptionalDouble relativeError() {
        return errors.stream()
                .filter(error -> error.naive() > 0)
                .mapToDouble(error -> error.model() / error.naive())
                .average();
    }

    /** Returns the share of values that the model's intervals should hold, or 0 if it has none. */
    public double level() {
        return level;
    }

    /** Returns an entry for each of {@link #errors}, or none if the model has no intervals. */
    public List<Coverage> coverages() {
        return coverages;
    }

    /** Returns the share of values within their intervals, averaged over channels and horizons. */
    public OptionalDouble coverage() {
        return coverages.stream().mapToDouble(Coverage::share).average();
    }

    /** The sums of absolute errors, and of the intervals' hits and widths, for one channel and horizon. */
    private static final class Tally {
        private final int channel;
        private final int ahead;
        private final OptionalInt season;
        private long count;
        private double model;
        private double lastValue;
        private double lastSeason;
        private long hits;
        private double width;

        Tally(int channel, int ahead, OptionalInt season) {
            this.channel = channel;
            this.ahead = ahead;
            this.season = season;
        }

        void add(Matrix series, Matrix forecasts, ForecastInterval intervals, int firstTarget) {
            int column = (ahead - 1) * series.columns() + channel;
            int length = season.orElse(1);
            int lag = ((ahead - 1) / length + 1) * length;
            double latest = Double.NaN;
            for (int target = ahead; target < series.rows(); target++) {
                double origin = series.get(target - ahead, channel);
                latest = Double.isNaN(origin) ? latest : origin;
                double truth = series.get(target, channel);
                if (target >= firstTarget && !Double.isNaN(truth + latest)) {
                    double seasonal = target >= lag ? series.get(target - lag, channel) : Double.NaN;
                    model += Math.abs(truth - forecasts.get(target - ahead, column));
                    lastValue += Math.abs(truth - latest);
                    lastSeason += Math.abs(truth - (Double.isNaN(seasonal) ? latest : seasonal));
                    double low = intervals.low().get(target - ahead, column);
                    double high = intervals.high().get(target - ahead, column);
                    hits += low <= truth && truth <= high ? 1 : 0;
                    width += high - low;
                    count++;
                }
            }
        }

        Coverage coverage(List<String> names) {
            return new Coverage(names.get(channel), ahead, (double) hits / count, width / count);
        }

        HorizonError result(List<String> names) {
            return new HorizonError(
                    names.get(channel),
                    ahead,
                    model / count,
                    lastValue / count,
                    season,
                    season.isPresent() ? OptionalDouble.of(lastSeason / count) : OptionalDouble.empty());
        }
    }
}
