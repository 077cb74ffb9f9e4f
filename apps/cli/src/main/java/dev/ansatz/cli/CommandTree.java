package dev.ansatz.cli;

import dev.ansatz.core.spi.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Every command, step, method and flag as one tree, from which the build makes the shell's completion. */
final class CommandTree {
    private CommandTree() {}

    /** Writes the script for bash and zsh to the file that is named. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("ansatz", whole()));
    }

    /** A method counts as a step of {@code fit} and {@code evaluate}, since it brings flags of its own. */
    static CommandLine whole() {
        CommandLine root = Ansatz.bare();
        Ansatz.COMMANDS.forEach(entry -> root.addSubcommand(entry.getKey(), branch(entry.getValue())));
        return root;
    }

    private static CommandLine branch(Supplier<Command> maker) {
        Command command = maker.get();
        CommandLine branch = leaf(command, List.of());
        if (command instanceof StepsCommand parent) {
            new TreeMap<>(parent.steps()).forEach((name, step) -> branch.addSubcommand(name, branch(step)));
        } else if (command instanceof LearningCommand) {
            Plugins.methods().keySet().forEach(name -> branch.addSubcommand(name, leaf(maker.get(), List.of(name))));
        }
        return branch;
    }

    private static CommandLine leaf(Command command, List<String> arguments) {
        CommandLine leaf = new CommandLine(command);
        command.addFlags(leaf.getCommandSpec(), arguments);
        return leaf;
    }
}
