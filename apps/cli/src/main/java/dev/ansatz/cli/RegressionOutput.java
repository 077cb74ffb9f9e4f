package dev.ansatz.cli;

import dev.ansatz.core.eval.RegressionScore;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.NumberText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The score of a regressor, for people and for programs.
 *
 * @param method the method's name
 * @param score the score
 * @param choices what each fit chose for the tuned options, if any were tuned
 */
record RegressionOutput(String method, RegressionScore score, List<Map<String, String>> choices) {
    Fields json() {
        Fields fields = Fields.empty()
                .with("method", method)
                .with("mse", score.mse())
                .with("sd", score.sd())
                .with("baseline", score.baseline());
        return choices.isEmpty()
                ? fields
                : fields.with("chosen", choices.stream().map(Fields::of).toList());
    }

    String text(String heading) {
        Facts facts = new Facts(heading);
        String spread = score.sd().stream()
                .mapToObj(sd -> " (sd " + NumberText.rounded(sd, 2) + " between folds)")
                .collect(Collectors.joining());
        facts.add("mean squared error", NumberText.rounded(score.mse(), 5) + spread);
        facts.add("base line", NumberText.rounded(score.baseline(), 5) + " (always the training mean)");
        facts.add("root of the error", NumberText.rounded(Math.sqrt(score.mse()), 4));
        facts.addChoices(choices);
        return facts.toString();
    }
}
