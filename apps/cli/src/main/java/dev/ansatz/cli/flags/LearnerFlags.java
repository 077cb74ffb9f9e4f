package dev.ansatz.cli.flags;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say how lifetime values are learned, and from whom. */
public final class LearnerFlags {
    @CommandLine.Option(
            names = "--burn-in",
            paramLabel = "DURATION",
            order = 8,
            description = "Do not learn from users who appear this early in the log, since they may be old accounts.")
    public @Nullable String burnIn;

    @CommandLine.Option(
            names = "--model",
            paramLabel = "NAME",
            order = 30,
            description = "tweedie (the default), or one of the paper's: baseline, improved-baseline,"
                    + " least-squares, ridge, svm, forest, mlp, composite, corrected-composite.")
    public String model = "tweedie";

    @CommandLine.Option(
            names = "--select",
            paramLabel = "N",
            order = 31,
            description = "Keep the N features that a random forest finds most important (default: all).")
    @Nullable
    Integer select;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 34,
            description = "Seed of every random choice (default: 0).")
    public long seed;

    /** Returns the trainer, for all ages. */
    public LifetimeValue trainer() {
        LifetimeValue trainer = UsageException.blaming(
                "--model",
                () -> LifetimeValue.defaults().withRecipe(EnumNames.parse(LifetimeValue.Recipe.class, model)));
        return UsageException.applying(trainer.withSeed(seed), "--select", select, LifetimeValue::withSelection);
    }

    /** Returns the trainer for the durations of --ages. */
    public LifetimeValue trainer(List<String> ages) {
        LifetimeValue plain = trainer();
        return UsageException.blaming(
                "--ages",
                () -> plain.withAges(ages.stream().mapToInt(LogFlags::days).toArray()));
    }

    /** Returns the reader with the burn-in. */
    public LogReader applyTo(LogReader plain) {
        return UsageException.applying(
                plain, "--burn-in", burnIn, (unset, value) -> unset.withBurnIn(LogFlags.days(value)));
    }
}
