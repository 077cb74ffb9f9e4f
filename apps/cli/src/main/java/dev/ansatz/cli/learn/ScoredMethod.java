package dev.ansatz.cli.learn;

import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.study.ScoreText;
import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.eval.Score;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.plan.ResolvedOptions;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * One method's results on held-out rows, as {@code evaluate} prints them.
 *
 * @param name what the user calls the method, with any options
 * @param set what it learned from
 * @param protocol how it was scored
 * @param scores the results
 * @param notices what screening and the fits noticed
 */
record ScoredMethod(String name, TrainingSet set, Protocol protocol, Scores scores, List<String> notices) {
    static ScoredMethod of(String name, TrainingSet set, Protocol protocol, Consumer<String> onNotice) {
        Set<String> notices = new LinkedHashSet<>(set.screened().notices());
        Scores scores = Scores.of(protocol, onNotice.andThen(notices::add));
        return new ScoredMethod(name, set, protocol, scores, List.copyOf(notices));
    }

    Fields json() {
        Fields fields = Fields.empty().with("method", set.plan().name()).withAll(scores.json());
        if (!scores.measures().isEmpty()) {
            Map<String, double[]> intervals = new LinkedHashMap<>();
            for (Score score : scores.measures()) {
                Estimate estimate = score.estimate();
                intervals.put(score.measure().key(), new double[] {estimate.low(), estimate.high()});
            }
            fields = fields.with("intervals", Fields.of(intervals));
        }
        if (!choices().isEmpty()) {
            fields = fields.with("chosen", choices().stream().map(Fields::of).toList());
        }
        return fields.withAll(protocol.json())
                .with("options", Fields.of(ResolvedOptions.of(set.plan(), scores.reports())));
    }

    String text(String rows) {
        Facts facts = set.facts(name + " on " + rows);
        scores.addTo(facts);
        if (!scores.measures().isEmpty()) {
            facts.add(
                    "95 % intervals",
                    scores.measures().stream()
                            .map(score -> score.measure().title() + " "
                                    + ScoreText.interval(score.measure(), score.estimate()))
                            .collect(Collectors.joining(", ")));
        }
        List<Map<String, String>> choices = choices();
        if (!choices.isEmpty()) {
            facts.add(
                    "chosen",
                    choices.stream()
                            .distinct()
                            .map(choice -> Facts.assignments(choice) + " ("
                                    + Messages.count(Collections.frequency(choices, choice), "time") + ")")
                            .collect(Collectors.joining(", ")));
        }
        return facts + scores.details();
    }

    /** Returns the values that each fit chose for the tuned options. */
    private List<Map<String, String>> choices() {
        return set.plan().tunedOptions().isEmpty()
                ? List.of()
                : scores.reports().stream().map(set::choices).toList();
    }
}
