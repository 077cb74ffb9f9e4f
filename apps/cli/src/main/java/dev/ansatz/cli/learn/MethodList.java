package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.PreparationFlags;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.options.Assignments;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads the methods of {@code compare}, such as {@code gmlvq:rank=2,lda}. */
final class MethodList {
    /** A comma ends a method unless a further CLASS=N of its last option follows. */
    private static final Pattern SEPARATOR = Pattern.compile(",(?![^,:]*=)");

    private MethodList() {}

    /** Returns each method's plan under its text, in order. */
    static Map<String, FitPlan> plans(String list, PreparationFlags flags) {
        Map<String, FitPlan> plans = new LinkedHashMap<>();
        for (String given : SEPARATOR.split(list, -1)) {
            String text = given.strip();
            List<String> parts = List.of(text.split(":", -1));
            List<Map.Entry<String, String>> options = parts.stream()
                    .skip(1)
                    .map(part -> UsageException.blaming(text, () -> Assignments.split(part, "OPTION=VALUE")))
                    .toList();
            if (plans.put(text, flags.plan(ConfiguredMethod.of(parts.get(0)), options)) != null) {
                throw new UsageException(
                        Messages.quote(text) + " is named twice; to compare a method's options, give them"
                                + " after colons, as in knn:k=1,knn:k=9");
            }
        }
        if (plans.size() < 2) {
            throw new UsageException("name two methods or more, with commas and without spaces, as in gmlvq,lda,forest;"
                    + " 'ansatz evaluate' scores one");
        }
        return plans;
    }
}
