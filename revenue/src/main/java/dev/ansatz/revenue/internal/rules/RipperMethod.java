package dev.ansatz.revenue.internal.rules;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.ConfigurableMethod;
import dev.ansatz.revenue.Ripper;
import dev.ansatz.revenue.RuleSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Provides {@code ripper}, and what {@code ansatz show} prints for it. */
public final class RipperMethod extends ConfigurableMethod<LabeledData, Ripper, RuleSet> {
    /** For the service loader. */
    public RipperMethod() {
        super("A short list of if-then rules", Input.LABELED, Ripper.defaults(), RuleList.FORMAT);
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
        heights.put("rows", rules.column("rows").numbers());
        heights.put("right", rules.column("right").numbers());
        return Report.titled(Messages.count(rules.size() - 1, "rule"))
                .table("The first rule that matches decides. The counts are of training rows:", rules)
                .export(rules)
                .figure(new Figure.Bars("What each rule covers", "rule", "training rows", numbers, heights))
                .build();
    }
}
