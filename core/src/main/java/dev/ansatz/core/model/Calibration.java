package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a classifier's scores into probabilities: the softmax of slope · evidence + intercept over the classes. For two
 * classes that is the scaling of Platt (1999). The <i>evidence</i> is the score itself, or ln(score + floor) if the
 * scores are shares. Instances are immutable.
 */
public final class Calibration {
    /** The floors that are tried. A large one suits votes, where a share of 0 is weak evidence. */
    private static final double[] FLOORS = {1e-12, 1e-4, 1e-2, 0.1, 1};

    /** The gain in log-likelihood that a likelihood-ratio test at 5 % asks of one more parameter. */
    private static final double CLEAR_GAIN = 1.92;

    private static final int ITERATIONS = 200;

    private final OptionalDouble floor;
    private final double slope;
    private final double[] intercepts;

    /**
     * What one model of a cross-validation said. Every matrix has a column for each class.
     *
     * @param training its scores for rows that it was fitted on
     * @param test its scores for the held-out rows
     * @param classes the index of each held-out row's true class
     */
    public record HeldOut(Matrix training, Matrix test, int[] classes) {}

    private record Fitted(Calibration calibration, double loss) {}

    private Calibration(OptionalDouble floor, double slope, double[] intercepts) {
        this.floor = floor;
        this.slope = slope;
        this.intercepts = intercepts;
    }

    /**
     * Learns from out-of-fold scores. Models that are fitted on different rows may score on different scales, so each
     * one's evidence is first divided by its spread on its own training rows.
     *
     * @param training the scores that the model to be calibrated gives its own training rows
     */
    public static Calibration fit(List<HeldOut> folds, Matrix training, Run run) {
        boolean shares = Stream.concat(Stream.of(training), folds.stream().map(HeldOut::test))
                .allMatch(Calibration::areShares);
        Stream<OptionalDouble> floors =
                shares ? Arrays.stream(FLOORS).mapToObj(OptionalDouble::of) : Stream.of(OptionalDouble.empty());
        List<Fitted> fits =
                floors.map(floor -> fit(folds, training, floor, run)).toList();
        double least = fits.stream().mapToDouble(Fitted::loss).min().orElseThrow();
        // A large floor gives all confident rows one probability, so it must be clearly better.
        return fits.stream()
                .filter(fit -> fit.loss() <= least + CLEAR_GAIN)
                .findFirst()
                .orElseThrow()
                .calibration();
    }

    /** Tells whether each row of scores is a distribution over the classes. */
    public static boolean areShares(Matrix scores) {
        return IntStream.range(0, scores.rows())
                .mapToObj(row -> Arrays.stream(scores.row(row)).summaryStatistics())
                .allMatch(row -> row.getMin() >= 0 && Math.abs(row.getSum() - 1) < 1e-9);
    }

    /** Returns each class's probability, given a row's scores. */
    public double[] probabilities(double[] scores) {
        double[] values = new double[scores.length];
        Arrays.setAll(values, c -> slope * evidence(scores[c], floor) + intercepts[c]);
        double total = LogSum.of(values, 0, values.length);
        Arrays.setAll(values, c -> Math.exp(values[c] - total));
        return values;
    }

    /**
     * For two classes: returns the second score less the first at which the second class has a probability. It is not
     * finite if no scores give that probability.
     */
    double scoreDifferenceAt(double probability) {
        double lead = (Math.log(probability / (1 - probability)) - intercepts[1] + intercepts[0]) / slope;
        if (floor.isEmpty()) {
            return lead;
        }
        double difference = (1 + 2 * floor.getAsDouble()) * Math.tanh(lead / 2);
        return Math.abs(difference) < 1 ? difference : Double.NaN;
    }

    Fields write() {
        return Fields.empty().with("floor", floor).with("slope", slope).with("intercepts", intercepts);
    }

    static Calibration read(Fields fields, int classes) {
        return new Calibration(
                fields.has("floor")
                        ? OptionalDouble.of(Require.positive("'floor'", fields.number("floor")))
                        : OptionalDouble.empty(),
                Require.nonNegative("'slope'", fields.number("slope")),
                fields.numbers("intercepts", classes));
    }

    private static Fitted fit(List<HeldOut> folds, Matrix training, OptionalDouble floor, Run run) {
        List<double[]> rows = new ArrayList<>();
        for (HeldOut fold : folds) {
            double spread = spread(fold.training(), floor);
            IntStream.range(0, fold.test().rows())
                    .mapToObj(row -> centredEvidence(fold.test().row(row), floor))
                    .forEach(row -> rows.add(
                            Arrays.stream(row).map(value -> value / spread).toArray()));
        }
        int[] truth = folds.stream()
                .flatMapToInt(fold -> Arrays.stream(fold.classes()))
                .toArray();
        int classes = training.columns();
        SmoothedLogLoss loss = new SmoothedLogLoss(rows, truth, classes);
        Iterations iterations = new Iterations(run.withProgress(step -> {}), "calibration", ITERATIONS, 1e-12);
        double[] best = Lbfgs.minimize(loss, new double[classes + 1], iterations, ITERATIONS)
                .point();
        // Scores that point the wrong way do so by chance; the classes' shares are then all that is known.
        best = best[classes] > 0 ? best : loss.withoutEvidence();
        return new Fitted(
                new Calibration(floor, best[classes] / spread(training, floor), Arrays.copyOf(best, classes)),
                truth.length * loss.evaluate(best, new double[classes + 1]));
    }

    /** Returns the mean absolute deviation of the centred evidence from its mean in each class, or 1 if that is 0. */
    private static double spread(Matrix scores, OptionalDouble floor) {
        Matrix rows = Matrix.of(IntStream.range(0, scores.rows())
                .mapToObj(row -> centredEvidence(scores.row(row), floor))
                .toArray(double[][]::new));
        double spread = Arrays.stream(Matrices.centred(rows.view(), Matrices.meanRow(rows.view()), 1)
                        .values())
                .map(Math::abs)
                .average()
                .orElse(0);
        return spread > 0 ? spread : 1;
    }

    private static double[] centredEvidence(double[] scores, OptionalDouble floor) {
        double[] values =
                Arrays.stream(scores).map(score -> evidence(score, floor)).toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        return Arrays.stream(values).map(value -> value - mean).toArray();
    }

    private static double evidence(double score, OptionalDouble floor) {
        return floor.isPresent() ? Math.log(score + floor.getAsDouble()) : score;
    }
}
