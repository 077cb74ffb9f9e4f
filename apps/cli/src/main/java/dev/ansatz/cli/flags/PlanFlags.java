package dev.ansatz.cli.flags;

import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorModel;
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

    @CommandLine.Mixin
    PreparationFlags preparation = new PreparationFlags();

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
        return method == null || methodFlags == null
                ? preparation.plan(ConfiguredMethod.of(methodName), List.of())
                : preparation.plan(method, methodFlags.given());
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
