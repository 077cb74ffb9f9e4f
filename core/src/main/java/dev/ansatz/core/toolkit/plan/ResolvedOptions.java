package dev.ansatz.core.toolkit.plan;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.NumberText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Spells out a plan's options, defaults included, under the names of their flags. */
public final class ResolvedOptions {
    private ResolvedOptions() {}

    /**
     * Returns the options of the method and those around it. An option on which the fits differ, such as a width that
     * each finds in its own rows, is given as it was planned; a tuned one appears under {@code tune} alone.
     */
    public static Map<String, String> of(FitPlan plan, List<FitReport> fits) {
        Map<String, String> options = new LinkedHashMap<>(fits.get(0).options());
        Map<String, String> planned = plan.method().options();
        options.replaceAll((name, value) ->
                fits.stream().allMatch(fit -> value.equals(fit.options().get(name)))
                        ? value
                        : planned.getOrDefault(name, "auto"));
        if (fits.size() > 1) {
            options.keySet().removeAll(plan.tunedOptions());
        }
        around(plan).forEach(options::putIfAbsent);
        return options;
    }

    /** Returns the options that are not the method's own. */
    static Map<String, String> around(FitPlan plan) {
        Map<String, String> options = new LinkedHashMap<>();
        options.put("scale", EnumNames.of(plan.scaling()));
        options.put("missing", EnumNames.of(plan.missing()));
        plan.features()
                .ifPresent(step -> options.put(
                        "features",
                        step.method().name()
                                + step.options().entrySet().stream()
                                        .map(option -> ":" + option.getKey() + "=" + option.getValue())
                                        .collect(Collectors.joining())));
        plan.normalClass().ifPresent(label -> options.put("normal", label));
        if (!plan.tunedOptions().isEmpty()) {
            options.put(
                    "tune",
                    plan.tunedOptions().stream()
                            .map(name -> plan.tuningGrid().stream()
                                    .map(candidate -> candidate.get(name))
                                    .distinct()
                                    .collect(Collectors.joining(",", name + "=", "")))
                            .collect(Collectors.joining(" ")));
            if (plan.task() == Task.CLASSIFICATION || plan.task() == Task.OUTLIER_DETECTION) {
                options.put("tune-for", EnumNames.of(plan.tuningScore()));
            }
        }
        plan.rule().ifPresent(rule -> {
            options.put("calibrate", "yes");
            if (rule instanceof DecisionRule.Threshold threshold) {
                options.put(
                        "threshold",
                        (threshold.label().isEmpty() ? "" : threshold.label() + "=")
                                + NumberText.shortest(threshold.probability()));
            } else if (rule instanceof DecisionRule.Reject reject && reject.below() > 0) {
                options.put("reject", NumberText.shortest(reject.below()));
            }
        });
        return options;
    }
}
