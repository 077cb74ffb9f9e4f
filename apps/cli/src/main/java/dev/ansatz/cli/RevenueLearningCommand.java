package dev.ansatz.cli;

import dev.ansatz.core.Run;
import dev.ansatz.core.internal.Words;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.internal.TrainingUsers;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** What {@code revenue fit} and {@code revenue evaluate} share. */
abstract class RevenueLearningCommand extends RevenueLogCommand {
    @CommandLine.Option(
            names = "--burn-in",
            paramLabel = "DURATION",
            order = 8,
            description = "Do not learn from users who appear this early in the log, since they may be old accounts.")
    @Nullable
    String burnIn;

    @CommandLine.Option(
            names = "--model",
            paramLabel = "NAME",
            order = 30,
            description = "tweedie (the default), or one of the paper's: baseline, improved-baseline,"
                    + " least-squares, ridge, svm, forest, mlp, composite, corrected-composite.")
    String model = "tweedie";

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
    long seed;

    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    boolean json;

    final LifetimeValue trainer() {
        LifetimeValue trainer = WrongCall.blaming(
                "--model",
                () -> LifetimeValue.defaults().withRecipe(Words.parseConstant(LifetimeValue.Recipe.class, model)));
        return WrongCall.applying(trainer.withSeed(seed), "--select", select, LifetimeValue::withSelection);
    }

    final Profiles profiles(Run run, Terminal terminal) {
        LogReader reader = WrongCall.applying(
                reader(), "--burn-in", burnIn, (unset, value) -> unset.withBurnIn(LogFlags.days(value)));
        Profiles profiles = columns.read(logs, reader, run, terminal);
        int learned = TrainingUsers.of(profiles).size();
        if (learned < profiles.size()) {
            terminal.notice("not learned from: " + Words.count(profiles.size() - learned, "user")
                    + " younger than the horizon" + (burnIn == null ? "" : " or within the burn-in"));
        }
        return profiles;
    }
}
