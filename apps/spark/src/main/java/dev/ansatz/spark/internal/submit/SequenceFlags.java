package dev.ansatz.spark.internal.submit;

import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Names;
import java.util.List;
import java.util.stream.Stream;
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
            description = "The column that sorts a sequence's steps (default: the order of the files and their rows).")
    String order = "";

    /** Returns the columns that must keep their spelling. */
    List<String> textColumns() {
        return sequence.isEmpty() ? List.of() : List.of(sequence);
    }

    /** Gives the named columns their roles. The one that sorts the steps dates them, unless another is the id. */
    Table applyTo(Table layout) {
        Stream.of(sequence, order).forEach(name -> Names.requireUnambiguous(name, layout.names()));
        Table grouped = sequence.isEmpty() ? layout : layout.withRole(sequence, Role.GROUP);
        if (order.isEmpty() || grouped.column(order).role() != Role.FEATURE) {
            return grouped;
        }
        return grouped.withRole(order, grouped.columns(Role.ID).isEmpty() ? Role.ID : Role.IGNORED);
    }
}
