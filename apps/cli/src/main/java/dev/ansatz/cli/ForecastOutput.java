package dev.ansatz.cli;

import dev.ansatz.core.eval.ForecastScore;
import dev.ansatz.core.eval.ForecastScore.HorizonError;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;

/**
 * The errors of a forecaster beside those of the naive forecasts, for people and for programs.
 *
 * @param score the errors
 * @param likelihood what is shown of every model of sequences
 */
record ForecastOutput(ForecastScore score, LikelihoodOutput likelihood) {
    Fields json() {
        return likelihood
                .json()
                .with("relativeError", score.relativeError())
                .with(
                        "errors",
                        score.errors().stream().map(ForecastOutput::json).toList());
    }

    /** Shows the nearest and the furthest horizon. */
    String text(String heading) {
        Facts facts = new Facts(heading);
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
        likelihood.addTo(facts);
        return facts.toString();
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
