package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * How well a model explains sequences that it was not fitted on. Instances are immutable.
 */
public final class Likelihood {
    private final double[] totals;
    private final double[] steps;
    private final List<FitReport> reports;

    Likelihood(List<? extends SequenceModel> models, List<Sequences> tests, Run run) {
        this(
                IntStream.range(0, tests.size())
                        .mapToDouble(i -> models.get(i).logLikelihood(tests.get(i), run))
                        .toArray(),
                tests.stream().mapToDouble(Sequences::stepsWithValues).toArray(),
                models.stream().map(Model::report).toList());
    }

    /** Takes each fold's log-likelihood, observed steps and report. */
    Likelihood(double[] totals, double[] steps, List<FitReport> reports) {
        this.totals = totals;
        this.steps = steps;
        this.reports = reports;
        if (Arrays.stream(steps).sum() == 0) {
            throw new DataException("the test sequences have no observed step to score");
        }
    }

    /** Scores one model on other sequences. */
    public static Likelihood onTest(SequenceModel model, Sequences test, Run run) {
        return new Likelihood(List.of(model), List.of(test), run);
    }

    /** Returns the natural log-likelihood for each observed test step: the larger, the better. */
    public double perStep() {
        return Arrays.stream(totals).sum() / Arrays.stream(steps).sum();
    }

    /** Returns its standard deviation between folds, if there are several and all are finite. */
    public OptionalDouble sd() {
        double[] ofFolds = IntStream.range(0, totals.length)
                .filter(i -> steps[i] > 0)
                .mapToDouble(i -> totals[i] / steps[i])
                .toArray();
        return Double.isFinite(perStep()) ? Statistics.standardDeviation(ofFolds) : OptionalDouble.empty();
    }

    /** Returns the report of each fit. */
    public List<FitReport> reports() {
        return reports;
    }

    /** Returns what the fits noticed, each once. */
    public List<String> notices() {
        return FoldNotices.distinct(reports.stream().flatMap(report -> report.notices().stream()));
    }
}
