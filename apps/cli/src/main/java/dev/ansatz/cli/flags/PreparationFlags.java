package dev.ansatz.cli.flags;

import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags of a fit that mean the same for every method. */
public final class PreparationFlags {
    @CommandLine.Option(
            names = "--normal",
            paramLabel = "CLASS",
            order = 29,
            description = "For an outlier detector: train on this class alone. All others count as outliers.")
    @Nullable
    String normal;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "standard|robust|tf-idf|none",
            order = 30,
            description = "Standardise each feature, or not (default: what suits the method). Use none for spectra.")
    @Nullable
    String scale;

    @CommandLine.Option(
            names = "--missing",
            paramLabel = "median|observed|drop|refuse",
            order = 31,
            description = "Impute missing values, use the observed ones only (LVQ), drop their rows, or refuse them"
                    + " (default: median).")
    @Nullable
    String missing;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 34,
            description = "Seed of every random choice (default: 0).")
    long seed;

    /** Returns the plan of a method with its own options and these flags. */
    public FitPlan plan(ConfiguredMethod<?, ?, ?> method, List<Map.Entry<String, String>> options) {
        FitPlan plan = FitPlan.of(method, seed, options);
        plan = UsageException.applying(
                plan, "--scale", scale, (old, text) -> old.withScaling(EnumNames.parse(Scaling.class, text)));
        plan = UsageException.applying(
                plan, "--missing", missing, (old, text) -> old.withMissing(EnumNames.parse(Missing.class, text)));
        return UsageException.applying(plan, "--normal", normal, FitPlan::withNormalClass);
    }
}
