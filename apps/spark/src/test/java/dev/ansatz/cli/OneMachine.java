package dev.ansatz.cli;

import dev.ansatz.cli.shell.Terminal;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/** Lets the tests run the command line, whose entry is private to this package. */
public final class OneMachine {
    private OneMachine() {}

    /** Runs a command, prints only its notices and errors, and returns its status. */
    public static int run(PrintStream err, String... arguments) {
        return Ansatz.run(
                new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err, false), arguments);
    }
}
