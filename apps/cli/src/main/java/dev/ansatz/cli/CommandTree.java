package dev.ansatz.cli;

import dev.ansatz.cli.learn.LearningCommand;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.core.spi.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Every command, step, method and flag as one tree, from which the build makes the shell's completion. */
final class CommandTree {
    private CommandTree() {}

    /** Writes the script for bash and zsh to the file that is named. */
    public static void main(String[] arguments) throws IOException {
        Files.writeString(Path.of(arguments[0]), AutoComplete.bash("ansatz", whole()));
    }

    /** Returns the tree. A method counts as a command below {@code fit} and {@code evaluate}, since it has flags. */
    static CommandLine whole() {
        return branch(Ansatz.class);
    }

    private static CommandLine branch(Class<?> type) {
        CommandLine branch = new CommandLine(type);
        if (branch.getCommand() instanceof Dispatcher.DynamicFlags command) {
            command.addFlags(branch.getCommandSpec(), List.of());
        }
        if (branch.getCommand() instanceof Dispatcher.Parent parent) {
            parent.commands().forEach(command -> branch.addSubcommand(command.getKey(), branch(command.getValue())));
        }
        if (branch.getCommand() instanceof LearningCommand) {
            for (String method : Plugins.methods().keySet()) {
                CommandLine leaf = new CommandLine(type);
                leaf.<LearningCommand>getCommand().addFlags(leaf.getCommandSpec(), List.of(method));
                branch.addSubcommand(method, leaf);
            }
        }
        return branch;
    }
}
