package dev.ansatz.cli;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Supplier;
import picocli.CommandLine;

/** A command whose second word names a step. It runs only if that word is missing or wrong. */
abstract class StepsCommand extends Command {
    @CommandLine.Unmatched
    List<String> arguments = new ArrayList<>();

    abstract Map<String, Supplier<Command>> steps();

    @Override
    final void execute(Terminal terminal) {
        String step = arguments.isEmpty() ? "" : arguments.get(0);
        throw new UsageException((step.isEmpty() ? "name a step" : Messages.quote(step) + " is not a step") + "; "
                + Messages.suggest(step, new TreeSet<>(steps().keySet())) + " (" + parsed.name()
                + " --help explains them)");
    }
}
