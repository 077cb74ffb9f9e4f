package dev.ansatz.cli;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.toolkit.io.AtomicFile;

/** Starts the command line. */
public final class Main {
    private Main() {}

    /** Runs a command and exits with 0, with 1 for bad input or a failed run, or with 2 for a wrong call. */
    public static void main(String[] arguments) {
        loadVectorApi();
        System.setProperty("java.awt.headless", "true");
        Runtime.getRuntime().addShutdownHook(new Thread(AtomicFile::discardUnfinished));
        System.exit(Ansatz.run(Terminal.ofProcess(), arguments));
    }

    /**
     * Loads the Vector API module, if it can. The usual flag, --add-modules, prints a warning at every start. The
     * manifest's Add-Exports allows this way.
     */
    private static boolean loadVectorApi() {
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
            return true;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError scalarWillDo) {
            return false;
        }
    }
}
