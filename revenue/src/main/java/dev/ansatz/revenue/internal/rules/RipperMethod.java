package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Ripper;
import dev.ansatz.revenue.RuleSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code ripper}. */
public final class RipperMethod extends BasicMethod<LabeledData, Ripper, RuleSet> {
    /** For the service loader. */
    public RipperMethod() {
        super(
                "ripper",
                "A short list of if-then rules",
                Input.LABELED,
                Ripper.defaults(),
                List.of(
                        Option.toggle(
                                "balanced",
                                "Give every class the same total weight, so that a rare one is found.",
                                Ripper::balancesClasses,
                                Ripper::withBalancedClasses),
                        Option.integer(
                                "min-cover",
                                "Fewest rows of its class that a rule must grow on.",
                                Ripper::minCover,
                                Ripper::withMinCover),
                        Option.integer(
                                "passes",
                                "Passes that try to replace or revise each rule.",
                                Ripper::passes,
                                Ripper::withPasses),
                        Option.seed(Ripper::seed, Ripper::withSeed)),
                ModelFormat.of(
                        RuleList.FORMAT.kind(),
                        RuleList.FORMAT.version(),
                        RuleSet.class,
                        model -> RuleList.FORMAT.write((RuleList) model),
                        RuleList.FORMAT::read));
    }

    @Override
    public Fields summary(RuleSet model) {
        return Fields.empty().with("rules", model.rules().size() - 1);
    }

    @Override
    public Report describe(RuleSet model, FeatureSpace space) {
        Table rules = ((RuleList) model).table(space);
        List<String> numbers = IntStream.rangeClosed(1, rules.size())
                .mapToObj(rule -> rule < rules.size() ? Integer.toString(rule) : "otherwise")
                .toList();
        Map<String, double[]> heights = new LinkedHashMap<>();
        Stream.of("rows", "right")
                .forEach(name -> heights.put(name, rules.column(name).numbers()));
        return Report.titled(Messages.count(rules.size() - 1, "rule"))
                .table("The first rule that fits decides. The counts are of training rows:", rules)
                .export(rules)
                .figure(new Figure.Bars("What each rule takes", "rule", "training rows", numbers, heights))
                .build();
    }
}
