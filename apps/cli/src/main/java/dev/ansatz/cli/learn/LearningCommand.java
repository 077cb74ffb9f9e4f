package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.PlanFlags;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** What {@code fit} and {@code evaluate} share: one method, with a flag for each of its options. */
public abstract class LearningCommand extends TableCommand implements Dispatcher.DynamicFlags {
    @CommandLine.Mixin
    PlanFlags flags = new PlanFlags();

    @Override
    public final void addFlags(CommandSpec spec, List<String> arguments) {
        flags.addTo(spec, arguments);
    }

    /** Returns the plan that the flags describe. It checks their values, so call it before reading any data. */
    final FitPlan plan() {
        FitPlan plan = completed(flags.plan(), tuned);
        refuseUnless(
                plan.method().method().forClasses().isPresent(),
                "methods that predict either a class or a number",
                "--task");
        return plan;
    }
}
