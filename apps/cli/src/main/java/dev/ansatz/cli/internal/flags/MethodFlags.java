package dev.ansatz.cli.internal.flags;

import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The flags of whichever method a command names. */
public final class MethodFlags {
    private final Map<String, OptionSpec> flags = new LinkedHashMap<>();

    /** Adds a flag for each option of the method that the arguments name. */
    public void addTo(CommandSpec spec, List<String> arguments) {
        firstPositional(spec, arguments)
                .map(ConfiguredMethod::of)
                .ifPresent(recipe -> recipe.help().forEach((option, help) -> {
                    if (spec.findOption(option.name()) == null) {
                        OptionSpec flag = OptionSpec.builder("--" + option.name())
                                .paramLabel(option.valueLabel())
                                .description(help.replace("%", "%%"))
                                .type(option.isRepeatable() ? String[].class : String.class)
                                .arity(option.isToggle() ? "0..1" : "1")
                                .fallbackValue("yes")
                                .order(10)
                                .build();
                        flags.put(option.name(), flag);
                        spec.addOption(flag);
                    }
                }));
    }

    /** Returns each option that was given, with its value. One may come several times. */
    public List<Map.Entry<String, String>> given() {
        return flags.entrySet().stream()
                .flatMap(flag ->
                        flag.getValue().originalStringValues().stream().map(value -> Map.entry(flag.getKey(), value)))
                .toList();
    }

    /** Finds the method before its flags are known. Those all take a value. */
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
