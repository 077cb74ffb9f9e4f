package dev.ansatz.spark.internal.submit;

import picocli.CommandLine;

/** The flags that arrange rows as sequences. */
final class SequenceFlags {
    @CommandLine.Option(
            names = {"--sequence", "--group"},
            paramLabel = "COLUMN",
            order = 28,
            description = "For an HMM: the column that tells the sequences apart.")
    String sequence = "";

    @CommandLine.Option(
            names = "--order",
            paramLabel = "COLUMN",
            order = 28,
            description = "The column that sorts a sequence's steps; needed if it spans several files.")
    String order = "";
}
