package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The scores of one task on held-out rows, as text and as JSON. */
interface Scores {
    /** Runs the protocol as the method's task calls for, and passes on what the fits noticed. */
    static Scores of(Protocol protocol, Consumer<String> notices) {
        return switch (protocol.plan().task()) {
            case CLASSIFICATION, OUTLIER_DETECTION, TRANSFORMATION -> ClassificationScores.of(protocol, notices);
            case REGRESSION -> RegressionScores.of(protocol, notices);
            case SEQUENCE_MODELING -> LikelihoodScores.of(protocol, notices);
            case FORECASTING -> ForecastScores.of(protocol, notices);
        };
    }

    /** Returns the report of each fit. */
    List<FitReport> reports();

    /** Returns the scores for {@code --json}. */
    Fields json();

    /** Adds the scores to the text summary. */
    void addTo(Facts facts);

    /** Returns the scores that have intervals, and can be compared with another method's. */
    default List<Score> measures() {
        return List.of();
    }

    /** Returns any text that follows the facts. */
    default String details() {
        return "";
    }

    /** Returns each held-out row's prediction, if the task has such. */
    default Optional<Table> predictions() {
        return Optional.empty();
    }
}
