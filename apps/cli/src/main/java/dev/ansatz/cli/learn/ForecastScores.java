package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.eval.ForecastScore;
import dev.ansatz.core.eval.ForecastScore.Coverage;
import dev.ansatz.core.eval.ForecastScore.HorizonError;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.ForecastingModel;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import java.util.function.Consumer;

/**
 * The errors of a forecaster beside those of the naive forecasts, and the coverage of its intervals.
 *
 * @param score the errors
 * @param likelihood what is shown of every model of sequences
 */
record ForecastScores(ForecastScore score, LikelihoodScores likelihood) implements Scores {
    static ForecastScores of(Protocol protocol, Consumer<String> notices) {
        FitPlan plan = protocol.plan();
        Run run = protocol.run();
        Sequences series = protocol.table().sequences();
        ForecastScore score = protocol.test()
                .map(test -> {
                    Pipeline pipeline = plan.trainer().fit(protocol.table(), run);
                    return ForecastScore.onTest(
                            pipeline.model(ForecastingModel.class), series, pipeline.sequences(test), run);
                })
                .orElseGet(() -> protocol.sequenceValidation()
                        .evaluateForecasts(
                                (past, inner) -> (ForecastingModel)
                                        plan.sequenceTrainer().fit(past, inner),
                                series,
                                run));
        return new ForecastScores(score, LikelihoodScores.of(score.likelihood(), notices));
    }

    @Override
    public List<FitReport> reports() {
        return likelihood.reports();
    }

    @Override
    public Fields json() {
        return likelihood
                .json()
                .with("relativeError", score.relativeError())
                .with("level", score.level())
                .with("coverage", score.coverage())
                .with(
                        "errors",
                        score.errors().stream().map(ForecastScores::json).toList())
                .with(
                        "intervals",
                        score.coverages().stream().map(ForecastScores::json).toList());
    }

    /** Shows the nearest and the furthest horizon. */
    @Override
    public void addTo(Facts facts) {
        int furthest =
                score.errors().stream().mapToInt(HorizonError::ahead).max().orElseThrow();
        score.errors().stream()
                .filter(error -> error.ahead() == 1 || error.ahead() == furthest)
                .forEach(error -> facts.add(
                        Messages.printable(error.channel()) + ", " + Messages.count(error.ahead(), "step") + " ahead",
                        text(error)));
        score.relativeError()
                .ifPresent(ratio -> facts.add(
                        "relative error",
                        NumberText.rounded(ratio, 3) + " times that of the better naive forecast"
                                + (furthest > 1 ? ", over all horizons" : "")));
        score.coverage()
                .ifPresent(share -> facts.add(percent(score.level()) + " intervals", coverageText(share, furthest)));
        likelihood.addTo(facts);
    }

    private String coverageText(double share, int furthest) {
        String all = "hold " + percent(share) + " of the values";
        return furthest == 1
                ? all
                : all + "; 1 step ahead " + coverageAt(1) + ", " + furthest + " steps ahead " + coverageAt(furthest);
    }

    private String coverageAt(int ahead) {
        return percent(score.coverages().stream()
                .filter(coverage -> coverage.ahead() == ahead)
                .mapToDouble(Coverage::share)
                .average()
                .orElseThrow());
    }

    private static String percent(double share) {
        return NumberText.shortest(Math.round(10_000 * share) / 100.0) + " %";
    }

    private static Fields json(Coverage coverage) {
        return Fields.empty()
                .with("channel", coverage.channel())
                .with("ahead", coverage.ahead())
                .with("coverage", coverage.share())
                .with("width", coverage.width());
    }

    private static Fields json(HorizonError error) {
        return Fields.empty()
                .with("channel", error.channel())
                .with("ahead", error.ahead())
                .with("mae", error.model())
                .with("lastValueMae", error.lastValue())
                .with("lastSeasonMae", error.lastSeason())
                .with("season", error.season().stream().asDoubleStream().findFirst());
    }

    private static String text(HorizonError error) {
        String seasonal = error.season().isEmpty()
                ? ""
                : ", last season (" + error.season().getAsInt() + " steps) "
                        + NumberText.rounded(error.lastSeason().orElseThrow(), 4);
        return "mean absolute error " + NumberText.rounded(error.model(), 4) + "; naive: last value "
                + NumberText.rounded(error.lastValue(), 4) + seasonal;
    }
}
