package dev.ansatz.cli;

import dev.ansatz.cli.data.DataCommand;
import dev.ansatz.cli.grouping.GroupCommand;
import dev.ansatz.cli.kinetics.KineticsCommand;
import dev.ansatz.cli.learn.CompareCommand;
import dev.ansatz.cli.learn.EvaluateCommand;
import dev.ansatz.cli.learn.FitCommand;
import dev.ansatz.cli.learn.OcclusionCommand;
import dev.ansatz.cli.learn.PredictCommand;
import dev.ansatz.cli.learn.ShowCommand;
import dev.ansatz.cli.occupancy.OccupancyCommand;
import dev.ansatz.cli.revenue.RevenueCommand;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.PluginFolder;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.cli.spiking.SimulateCommand;
import dev.ansatz.cli.streams.FaultsCommand;
import dev.ansatz.cli.transfer.AlignCommand;
import dev.ansatz.core.CancelledException;
import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Release;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Parses a command line, runs the command, and turns whatever goes wrong into a line of text and an exit status. */
@CommandLine.Command(
        name = "ansatz",
        description = "Small, inspectable learning methods from the research literature.",
        synopsisSubcommandLabel = "COMMAND",
        versionProvider = Ansatz.Version.class,
        footer = "%nTry: ansatz evaluate gmlvq spambase%nEach command has its own --help, and so has each method:"
                + " ansatz fit gmlvq --help")
final class Ansatz extends Dispatcher.Parent {
    private static final int FAILED = 1;
    private static final int WRONG_USAGE = 2;

    @CommandLine.Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version and the arithmetic in use.")
    boolean version;

    /** The text of {@code --version}. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {

            return new String[] {
                "ansatz " + Release.version(),
                "Java " + Runtime.version(),
                "arithmetic: " + Arithmetic.fastest().name()
            };
        }
    }

    @Override
    public List<Map.Entry<String, Class<?>>> commands() {
        return List.of(
                Map.entry("list", ListCommand.class),
                Map.entry("fit", FitCommand.class),
                Map.entry("evaluate", EvaluateCommand.class),
                Map.entry("compare", CompareCommand.class),
                Map.entry("predict", PredictCommand.class),
                Map.entry("show", ShowCommand.class),
                Map.entry("align", AlignCommand.class),
                Map.entry("group", GroupCommand.class),
                Map.entry("simulate", SimulateCommand.class),
                Map.entry("revenue", RevenueCommand.class),
                Map.entry("serve", ServeCommand.class),
                Map.entry("occlusion", OcclusionCommand.class),
                Map.entry("faults", FaultsCommand.class),
                Map.entry("kinetics", KineticsCommand.class),
                Map.entry("occupancy", OccupancyCommand.class),
                Map.entry("reproduce", ReproduceCommand.class),
                Map.entry("data", DataCommand.class),
                Map.entry("bench", BenchCommand.class));
    }

    /** Runs a command line, and returns its exit status. */
    static int run(Terminal terminal, String... arguments) {
        List<String> words = new ArrayList<>(List.of(arguments));
        if (words.indexOf("help") == 0) {
            words.remove(0);
            words.add("--help");
        }
        try {
            Plugins.lookIn(PluginFolder.in(words).orElse(Ansatz.class.getClassLoader()));
            Dispatcher.parse(Ansatz.class, words, terminal::print)
                    .ifPresent(command -> ((Command) command).execute(terminal));
            return 0;
        } catch (RuntimeException | OutOfMemoryError | ServiceConfigurationError | LinkageError failure) {
            // A reader that closes the pipe early, such as head, is not worth a message.
            if (!terminal.pipeIsClosed()) {
                terminal.error(explain(failure));
            }
            if (words.contains("--debug")) {
                terminal.trace(failure);
            }
            return failure instanceof UsageException ? WRONG_USAGE : FAILED;
        } finally {
            terminal.progress().around(() -> {});
        }
    }

    private static String explain(Throwable failure) {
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
