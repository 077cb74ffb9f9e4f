package dev.ansatz.cli;

import dev.ansatz.core.eval.Likelihood;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.NumberText;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The score of a model of sequences, for people and for programs.
 *
 * @param method the method's name
 * @param likelihood the score
 * @param choices what each fit chose for the tuned options, if any were tuned
 */
record LikelihoodOutput(String method, Likelihood likelihood, List<Map<String, String>> choices) {
    List<String> notices() {
        Stream<String> impossible = Double.isFinite(likelihood.perStep())
                ? Stream.of()
                : Stream.of("a held-out step is impossible, since training never saw its symbol or transition;"
                        + " give --pseudocount a value above 0");
        return Stream.concat(likelihood.reports().stream().flatMap(report -> report.notices().stream()), impossible)
                .toList();
    }

    Fields json() {
        Fields fields = Fields.empty()
                .with("method", method)
                .with("logLikelihood", likelihood.perStep())
                .with("sd", likelihood.sd());
        return choices.isEmpty()
                ? fields
                : fields.with("chosen", choices.stream().map(Fields::of).toList());
    }

    String text(String heading) {
        Facts facts = new Facts(heading);
        addTo(facts);
        return facts.toString();
    }

    void addTo(Facts facts) {
        String spread = likelihood.sd().stream()
                .mapToObj(sd -> " (sd " + NumberText.rounded(sd, 2) + " between folds)")
                .collect(Collectors.joining());
        facts.add("log-likelihood", NumberText.rounded(likelihood.perStep(), 6) + " for each held-out step" + spread);
        facts.addChoices(choices);
    }
}
