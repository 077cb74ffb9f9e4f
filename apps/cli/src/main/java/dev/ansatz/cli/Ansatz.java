package dev.ansatz.cli;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.function.Supplier;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses a command line, runs the command, and turns whatever goes wrong into a line of text and an exit status. */
@CommandLine.Command(
        name = "ansatz",
        description = "Small, inspectable learning methods from the research literature.",
        synopsisSubcommandLabel = "COMMAND",
        footer = "%nTry: ansatz evaluate gmlvq spambase%nEach command has its own --help, and so has each method:"
                + " ansatz fit gmlvq --help")
final class Ansatz {
    private static final int FAILED = 1;
    private static final int WRONG_CALL = 2;

    static final List<Map.Entry<String, Supplier<Command>>> COMMANDS = List.of(
            Map.entry("list", ListCommand::new),
            Map.entry("fit", FitCommand::new),
            Map.entry("evaluate", EvaluateCommand::new),
            Map.entry("predict", PredictCommand::new),
            Map.entry("show", ShowCommand::new),
            Map.entry("align", AlignCommand::new),
            Map.entry("group", GroupCommand::new),
            Map.entry("simulate", SimulateCommand::new),
            Map.entry("revenue", RevenueCommand::new),
            Map.entry("occlusion", OcclusionCommand::new),
            Map.entry("faults", FaultsCommand::new),
            Map.entry("occupancy", OccupancyCommand::new),
            Map.entry("reproduce", ReproduceCommand::new),
            Map.entry("data", DataCommand::new),
            Map.entry("bench", BenchCommand::new));

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version and the arithmetic in use.")
    boolean version;

    private Ansatz() {}

    static int run(Terminal terminal, String... arguments) {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try {
            PluginFolder.in(List.of(arguments)).ifPresent(Thread.currentThread()::setContextClassLoader);
            dispatch(terminal, List.of(arguments));
            return 0;
        } catch (RuntimeException | OutOfMemoryError | ServiceConfigurationError | LinkageError failure) {
            // Whoever closed the pipe, such as head, has what they wanted.
            if (!String.valueOf(failure.getMessage()).endsWith("Broken pipe")) {
                terminal.error(explain(failure));
            }
            if (List.of(arguments).contains("--debug")) {
                terminal.trace(failure);
            }
            return failure instanceof UsageException || failure instanceof ParameterException ? WRONG_CALL : FAILED;
        } finally {
            terminal.progress().around(() -> {});
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    private static void dispatch(Terminal terminal, List<String> arguments) {
        String name = arguments.isEmpty() ? "" : arguments.get(0);
        Optional<Command> command = COMMANDS.stream()
                .filter(entry -> entry.getKey().equals(name))
                .map(entry -> entry.getValue().get())
                .findFirst();
        Supplier<Command> step = command.orElse(null) instanceof StepsCommand parent && arguments.size() > 1
                ? parent.steps().get(arguments.get(1))
                : null;
        if (step != null) {
            execute(name + " " + arguments.get(1), step.get(), terminal, arguments.subList(2, arguments.size()));
        } else if (command.isPresent()) {
            execute(name, command.get(), terminal, arguments.subList(1, arguments.size()));
        } else if (name.equals("--version") || name.equals("-V")) {
            String number = Objects.requireNonNullElse(
                    Run.class.getPackage().getImplementationVersion(), "(not built as a jar)");
            terminal.print("ansatz " + number + "\nJava " + Runtime.version() + "\narithmetic: "
                    + Arithmetic.fastest().name() + "\n");
        } else if (name.equals("help") && arguments.size() > 1) {
            dispatch(
                    terminal,
                    Stream.concat(arguments.stream().skip(1), Stream.of("--help"))
                            .toList());
        } else if (List.of("--help", "-h", "help").contains(name)) {
            terminal.print(overview().getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else {
            List<String> names = COMMANDS.stream().map(Map.Entry::getKey).toList();
            throw new UsageException((name.isEmpty() ? "name a command" : Messages.quote(name) + " is not a command")
                    + "; " + Messages.suggest(name, names) + " (ansatz --help explains them)");
        }
    }

    /** Returns the program without its commands. */
    static CommandLine bare() {
        return new CommandLine(new Ansatz());
    }

    /** Has only the commands' descriptions, since reading all their flags would slow {@code --help} down. */
    private static CommandLine overview() {
        CommandLine root = bare();
        for (Map.Entry<String, Supplier<Command>> entry : COMMANDS) {
            CommandSpec summary = CommandSpec.create();
            Class<?> type = entry.getValue().get().getClass();
            summary.usageMessage()
                    .description(type.getAnnotation(CommandLine.Command.class).description());
            root.addSubcommand(entry.getKey(), summary);
        }
        return root;
    }

    private static void execute(String name, Command command, Terminal terminal, List<String> arguments) {
        CommandLine parser =
                new CommandLine(command).setCommandName("ansatz " + name).setUsageHelpWidth(100);
        command.addFlags(parser.getCommandSpec(), arguments);
        parser.setExpandAtFiles(false).setOverwrittenOptionsAllowed(true).setUsageHelpLongOptionsMaxWidth(26);
        parser.getCommandSpec()
                .interpolateVariables(false)
                .usageMessage()
                .sortOptions(false)
                .abbreviateSynopsis(true);
        if (parser.parseArgs(arguments.toArray(String[]::new)).isUsageHelpRequested()) {
            terminal.print(parser.getUsageMessage(CommandLine.Help.Ansi.OFF));
        } else {
            command.execute(terminal);
        }
    }

    private static String explain(Throwable failure) {
        if (failure instanceof UnmatchedArgumentException unmatched && unmatched.isUnknownOption()) {
            CommandSpec command = unmatched.getCommandLine().getCommandSpec();
            String flag = unmatched.getUnmatched().get(0).replaceFirst("=.*", "");
            String nearest = Messages.suggest(flag, command.optionsMap().keySet());
            return Messages.quote(flag) + " is not a flag here; "
                    + (nearest.endsWith("?") ? nearest : "see " + command.name() + " --help");
        }
        if (failure instanceof ParameterException wrong) {
            return wrong.getMessage() + "; see " + wrong.getCommandLine().getCommandName() + " --help";
        }
        if (failure instanceof OutOfMemoryError full) {
            return String.valueOf(Memory.exhausted("this", full).getMessage());
        }
        if (failure instanceof ServiceConfigurationError || failure instanceof LinkageError) {
            return "a plug-in or library cannot be loaded: " + failure.getMessage();
        }
        boolean expected = Stream.of(
                        UsageException.class,
                        DataException.class,
                        ModelFileException.class,
                        UncheckedIOException.class,
                        CancelledException.class,
                        InvalidPathException.class)
                .anyMatch(type -> type.isInstance(failure));
        return expected
                ? String.valueOf(failure.getMessage())
                : "unexpected failure: " + failure + "; --debug shows where, for a bug report";
    }
}
