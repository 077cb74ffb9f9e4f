package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.RegressionScore;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.NumberText;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * The scores of a regressor.
 *
 * @param score the errors
 */
record RegressionScores(RegressionScore score) implements Scores {
    static RegressionScores of(Protocol protocol, Consumer<String> notices) {
        Trainer<Table, Pipeline> trainer = protocol.plan().trainer();
        RegressionScore score = protocol.test()
                .map(test -> RegressionScore.onTest(trainer, protocol.table(), test, protocol.run()))
                .orElseGet(
                        () -> protocol.crossValidation().evaluateRegression(trainer, protocol.table(), protocol.run()));
        score.notices().forEach(notices);
        return new RegressionScores(score);
    }

    @Override
    public List<FitReport> reports() {
        return score.reports();
    }

    @Override
    public Optional<Table> predictions() {
        return Optional.of(score.predictions());
    }

    @Override
    public List<Score> measures() {
        return List.of(score.score());
    }

    @Override
    public Fields json() {
        return Fields.empty().with("mse", score.mse()).with("sd", score.sd()).with("baseline", score.baseline());
    }

    @Override
    public void addTo(Facts facts) {
        facts.add("mean squared error", NumberText.rounded(score.mse(), 5) + spread(score.sd()));
        facts.add("baseline", NumberText.rounded(score.baseline(), 5) + " (always the training mean)");
        facts.add("RMSE", NumberText.rounded(Math.sqrt(score.mse()), 4));
    }

    /** Returns the remark on the standard deviation between folds, if there is one. */
    static String spread(OptionalDouble sd) {
        return sd.isPresent() ? " (sd " + NumberText.rounded(sd.getAsDouble(), 2) + " between folds)" : "";
    }
}
