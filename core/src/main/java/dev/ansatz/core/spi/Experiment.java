package dev.ansatz.core.spi;

import dev.ansatz.core.Run;

/**
 * Rebuilds a table or figure of a paper, for {@code ansatz reproduce}. List implementations in
 * {@code META-INF/services/dev.ansatz.core.spi.Experiment}.
 */
public interface Experiment {
    /** How much of the protocol to run. */
    enum Effort {
        /** Fewer runs or less data, for an answer in seconds. The report says what was cut. */
        QUICK,
        /** The whole protocol. */
        FULL
    }

    /** Returns the name on the command line, which starts with the module's. */
    String name();

    /** Returns the name of the module that it belongs to. */
    String module();

    /** Returns what it shows, in a line. */
    String description();

    /** Runs the experiment. If a data set is absent, its rows are left out and a note names the way to get it. */
    Report run(Effort effort, Run run);
}
