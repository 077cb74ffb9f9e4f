package dev.ansatz.cli.learn;

import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.UsageException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that give a classifier probabilities, and a rule to answer by. */
final class DecisionFlags {
    @CommandLine.Option(
            names = "--calibrate",
            order = 33,
            description = "For a classifier: learn each class's probability from out-of-fold scores.")
    boolean calibrate;

    @CommandLine.Option(
            names = "--threshold",
            paramLabel = "[CLASS=]P",
            order = 33,
            description = "Calibrate, and answer with this class (of two, the positive one) from this probability on.")
    @Nullable
    String threshold;

    @CommandLine.Option(
            names = "--reject",
            paramLabel = "P",
            order = 33,
            description = "Calibrate, and give no answer if the likeliest class has less probability.")
    @Nullable
    String reject;

    /**
     * Returns the rule of a calibrated classifier, if any flag asks for one.
     *
     * @param positive the class of a threshold that names none, or "" for the usual one
     */
    Optional<DecisionRule> rule(String positive) {
        return ruleOf(threshold, reject)
                .map(rule -> rule instanceof DecisionRule.Threshold bare
                                && bare.label().isEmpty()
                        ? new DecisionRule.Threshold(positive, bare.probability())
                        : rule)
                .or(() -> calibrate ? Optional.of(DecisionRule.MOST_PROBABLE) : Optional.empty());
    }

    /** Returns the rule that the values of {@code --threshold} and {@code --reject} name. */
    static Optional<DecisionRule> ruleOf(@Nullable String threshold, @Nullable String reject) {
        if (threshold != null && reject != null) {
            throw new UsageException("--threshold answers every row and --reject does not, so give one of them");
        }
        if (threshold != null) {
            return Optional.of(UsageException.blaming("--threshold", () -> DecisionRule.Threshold.parse(threshold)));
        }
        return Optional.ofNullable(reject)
                .map(text ->
                        UsageException.blaming("--reject", () -> new DecisionRule.Reject(NumberText.parseReal(text))));
    }

    /** Says a rule in words, unless it is the default. This also checks that it suits the classes. */
    static Optional<String> describe(DecisionRule rule, List<String> classes) {
        return rule.equals(DecisionRule.MOST_PROBABLE) ? Optional.empty() : Optional.of(rule.inWords(classes));
    }
}
