package dev.ansatz.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.core.toolkit.text.JsonWriter;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The three streams of a command. Results go to one, and notices, progress and errors to another. */
final class Terminal {
    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final ProgressDisplay progress;
    private final Set<String> shownNotices = new HashSet<>();

    Terminal(InputStream in, OutputStream out, PrintStream err, boolean interactive) {
        this.in = in;
        this.out = out;
        this.err = err;
        this.progress = new ProgressDisplay(err, interactive, System::nanoTime);
        progress.watchForSilence();
    }

    static Terminal ofProcess() {
        // Not System.out, which hides a full disk or a closed pipe.
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        return new Terminal(
                System.in,
                out,
                new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
                errorsGoToATerminal());
    }

    InputStream in() {
        return in;
    }

    ProgressDisplay progress() {
        return progress;
    }

    /** Writes results to standard output. */
    void write(AtomicFile.Content content) {
        progress.around(() -> {
            try {
                content.writeTo(out);
                out.flush();
            } catch (IOException failure) {
                throw new UncheckedIOException("cannot write the output: " + Messages.reason(failure), failure);
            }
        });
    }

    void print(String text) {
        write(stream -> stream.write(text.getBytes(UTF_8)));
    }

    void printJson(Fields fields) {
        write(stream -> JsonWriter.write(fields, stream));
    }

    /** Writes a table to its file, if it has one, and prints the figures if there are any, or else the table. */
    void deliver(Table table, @Nullable Path file, @Nullable Fields figures) {
        if (file != null) {
            Tables.write(table, file);
        }
        if (figures != null) {
            printJson(figures);
        } else if (file == null) {
            write(stream -> Tables.write(table, stream, true));
        }
    }

    /** Shows a notice, unless it has been shown. */
    void notice(String notice) {
        if (shownNotices.add(notice)) {
            progress.around(() -> err.println("note: " + Messages.printable(notice)));
        }
    }

    void notices(List<String> notices) {
        notices.forEach(this::notice);
    }

    void error(String message) {
        progress.around(() -> err.println("ansatz: " + Messages.printable(message)));
    }

    void trace(Throwable failure) {
        failure.printStackTrace(err);
    }

    /** Java's own test is about the other two streams, so Linux is asked directly, and elsewhere that test must do. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean errorsGoToATerminal() {
        try {
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty).*");
        } catch (IOException | UnsupportedOperationException notLinux) {
            Console console = System.console();
            return console != null && isTerminal(console);
        }
    }

    /** From JDK 22 on, there can be a console without a terminal. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJdk) {
            return true;
        }
    }
}
