package dev.ansatz.cli.shell;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.UsageException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** A command, with the flags that all commands have. */
public abstract class Command {
    @CommandLine.Option(
            names = "--threads",
            paramLabel = "N",
            order = 90,
            description = "Threads to use (default: all processors). It changes no result.")
    protected @Nullable Integer threads;

    // The next two are declared only for the parser and the help. Ansatz reads them from the raw arguments, since they
    // decide which flags exist and how a parsing error is shown.
    @CommandLine.Option(
            names = PluginFolder.FLAG,
            paramLabel = "DIR",
            order = 91,
            description = "A folder of jars with further methods and experiments.")
    @Nullable
    Path plugins;

    @CommandLine.Option(names = "--debug", order = 92, description = "Show the stack trace of an error.")
    boolean debug;

    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 93,
            description = "Show this help.")
    boolean help;

    @CommandLine.Spec
    CommandSpec parsed = CommandSpec.create();

    /** Checks the files that the command writes. */
    protected final OutputFiles outputs = new OutputFiles(() -> parsed);

    /** Runs the command, once its flags are set. */
    public abstract void execute(Terminal terminal);

    /** Returns the run with the chosen threads, whose progress the terminal shows. */
    protected final Run runFor(Terminal terminal) {
        Run run = Run.defaults().withProgress(terminal.progress());
        Integer count = threads;
        return count == null ? run : UsageException.blaming("--threads", () -> run.withThreads(count));
    }

    /** Tells whether a flag is on the command line. */
    protected final boolean isGiven(String flag) {
        return !parsed.findOption(flag).originalStringValues().isEmpty();
    }

    /** Refuses any of the flags that was given, unless they apply. The error says what purpose they are for. */
    protected final void refuseUnless(boolean apply, String purpose, String... flags) {
        for (String flag : flags) {
            if (!apply && isGiven(flag)) {
                throw new UsageException(flag + " is only for " + purpose);
            }
        }
    }
}
