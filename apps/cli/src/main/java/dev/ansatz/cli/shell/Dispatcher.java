package dev.ansatz.cli.shell;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Lets picocli find the command that some arguments name, and parse its flags. */
public final class Dispatcher {
    private Dispatcher() {}

    /** A command that only groups sub-commands, such as {@code ansatz revenue}. */
    public abstract static class Parent {
        @CommandLine.Option(
                names = {"-h", "--help"},
                usageHelp = true,
                description = "Show this help.")
        boolean help;

        /** Returns the name and the class of each command below this one, in the order of the help. */
        public abstract List<Map.Entry<String, Class<?>>> commands();
    }

    /** A command whose flags depend on its arguments, as those of {@code fit} do on the method. */
    public interface DynamicFlags {
        /** Adds the flags, before the arguments are parsed. */
        void addFlags(CommandSpec spec, List<String> arguments);
    }

    /**
     * Returns the command with its flags set, or nothing if only the help or the version was asked for and printed.
     *
     * @throws UsageException if the arguments are wrong
     */
    public static Optional<Object> parse(Class<? extends Parent> root, List<String> arguments, Consumer<String> out) {
        CommandLine parser = tree(root, arguments)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpWidth(100)
                .setUsageHelpLongOptionsMaxWidth(26);
        try {
            List<CommandLine> path =
                    parser.parseArgs(arguments.toArray(String[]::new)).asCommandLineList();
            CommandLine named = path.stream()
                    .filter(command -> command.isUsageHelpRequested() || command.isVersionHelpRequested())
                    .findFirst()
                    .orElse(path.get(path.size() - 1));
            if (named.isUsageHelpRequested()) {
                out.accept(named.getUsageMessage(CommandLine.Help.Ansi.OFF));
            } else if (named.isVersionHelpRequested()) {
                out.accept(String.join("\n", named.getCommandSpec().version()) + "\n");
            } else if (named.getCommand() instanceof Parent) {
                throw new UsageException(noCommand("name a command", "", named.getCommandSpec()));
            } else {
                return Optional.of(named.getCommand());
            }
            return Optional.empty();
        } catch (ParameterException wrong) {
            throw new UsageException(explain(wrong));
        }
    }

    /**
     * Builds the parser, with only the branch that the arguments name, since reading every command's flags would slow
     * each start.
     */
    private static CommandLine tree(Class<?> type, List<String> arguments) {
        CommandLine line = new CommandLine(type).setInterpolateVariables(false);
        line.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        if (line.getCommand() instanceof DynamicFlags command) {
            command.addFlags(line.getCommandSpec(), arguments);
        }
        if (line.getCommand() instanceof Parent parent) {
            parent.commands().stream()
                    .filter(command -> arguments.indexOf(command.getKey()) == 0)
                    .findFirst()
                    .ifPresentOrElse(
                            named -> line.addSubcommand(
                                    named.getKey(), tree(named.getValue(), arguments.subList(1, arguments.size()))),
                            () -> parent.commands()
                                    .forEach(command ->
                                            line.addSubcommand(command.getKey(), summary(command.getValue()))));
        }
        return line;
    }

    /** Returns a command with just its description, for its parent's help. */
    private static CommandSpec summary(Class<?> type) {
        CommandSpec summary = CommandSpec.create();
        summary.usageMessage()
                .description(type.getAnnotation(CommandLine.Command.class).description());
        return summary;
    }

    private static String explain(ParameterException wrong) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        String seeHelp = "see " + command.qualifiedName() + " --help";
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (command.userObject() instanceof Parent) {
                return noCommand(Messages.quote(word) + " is not a command", word, command);
            }
            if (unmatched.isUnknownOption()) {
                String flag = word.replaceFirst("=.*", "");
                String nearest = Messages.suggest(flag, command.optionsMap().keySet());
                return Messages.quote(flag) + " is not a flag here; " + (nearest.endsWith("?") ? nearest : seeHelp);
            }
        }
        return wrong.getMessage() + "; " + seeHelp;
    }

    private static String noCommand(String problem, String word, CommandSpec parent) {
        return problem + "; " + Messages.suggest(word, parent.subcommands().keySet()) + " (" + parent.qualifiedName()
                + " --help explains them)";
    }
}
