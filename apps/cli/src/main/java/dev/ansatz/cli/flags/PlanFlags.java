package dev.ansatz.cli.flags;

import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags that {@code fit} has on one machine and on Spark alike, with those of whichever method it names. */
public final class PlanFlags {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "METHOD",
            description = "A method from 'ansatz list'. With --help, its own flags are shown too.")
    String methodName = "";

    @CommandLine.Option(
            names = "--normal",
            paramLabel = "CLASS",
            order = 29,
            description = "For an outlier detector: train on this class alone. All others count as outliers.")
    @Nullable
    String normal;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "standard|robust|none",
            order = 30,
            description = "Standardise each feature, or not (default: what suits the method). Use none for spectra.")
    @Nullable
    String scale;

    @CommandLine.Option(
            names = "--missing",
            paramLabel = "median|drop|refuse",
            order = 31,
            description = "Impute missing values, drop their rows, or refuse them (default: median).")
    @Nullable
    String missing;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 34,
            description = "Seed of every random choice (default: 0).")
    long seed;

    private @Nullable ConfiguredMethod<?, ?, ?> method;
    private @Nullable OptionFlags<?> methodFlags;

    /** Adds a flag for each option of the method that the arguments name. */
    public void addTo(CommandSpec spec, List<String> arguments) {
        firstPositional(spec, arguments).map(ConfiguredMethod::of).ifPresent(named -> {
            method = named;
            methodFlags = flagsOf(named);
            methodFlags.addTo(spec);
        });
    }

    /** Returns the plan that the parsed flags describe. */
    public FitPlan plan() {
        FitPlan plan = method == null || methodFlags == null
                ? FitPlan.of(ConfiguredMethod.of(methodName), seed, List.of())
                : FitPlan.of(method, seed, methodFlags.given());
        plan = UsageException.applying(
                plan, "--scale", scale, (old, text) -> old.withScaling(EnumNames.parse(Scaling.class, text)));
        plan = UsageException.applying(
                plan, "--missing", missing, (old, text) -> old.withMissing(EnumNames.parse(Missing.class, text)));
        return UsageException.applying(plan, "--normal", normal, FitPlan::withNormalClass);
    }

    private static <D, T extends Trainer<D, M>, M extends VectorModel> OptionFlags<T> flagsOf(
            ConfiguredMethod<D, T, M> named) {
        return new OptionFlags<>(named.trainer(), named.method().options());
    }

    /** Finds the method before its flags are known. It assumes that each of those is followed by a value. */
    private static Optional<String> firstPositional(CommandSpec spec, List<String> arguments) {
        Iterator<String> remaining = arguments.iterator();
        while (remaining.hasNext()) {
            String argument = remaining.next();
            if (!argument.startsWith("-")) {
                return Optional.of(argument);
            }
            OptionSpec known = spec.optionsMap().get(argument);
            boolean takesNext =
                    !argument.contains("=") && (known == null || known.arity().max() > 0);
            if (takesNext && remaining.hasNext()) {
                remaining.next();
            }
        }
        return Optional.empty();
    }
}
