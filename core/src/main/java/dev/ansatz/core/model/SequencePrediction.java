package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Applies a model of sequences to a table whose rows are time steps. */
final class SequencePrediction {
    private SequencePrediction() {}

    /** Returns the encoded features with the table's columns that separate the sequences and date their steps. */
    static Table steps(Table encoded, Table table, ColumnSelection columns) {
        Table features = Screening.noticeBlankLines(encoded);
        Optional<Column> group =
                columns.find(Role.GROUP, table).or(() -> columns.find(Role.GROUP, table.withSequencePerFile()));
        if (group.isEmpty() && !columns.group().isEmpty()) {
            features = features.withNotice(table.source() + " has no column " + Messages.quote(columns.group())
                    + ", so it is taken as one sequence");
        }
        List<Column> all = new ArrayList<>(features.columns());
        Stream.concat(group.stream(), columns.find(Role.ID, table).stream())
                .filter(column -> all.stream().noneMatch(other -> other.name().equals(column.name())))
                .forEachOrdered(all::add);
        return features.withColumns(all);
    }

    /** Returns the model's outputs in place of the steps, so that rows keep their lines. */
    static Table outputs(SequenceModel model, Table rows, Run run) {
        Timeline timeline = Timeline.of(rows);
        Table outputs = timeline.rowsOf(outputsInOrder(model, timeline.stepsOf(rows), run));
        return rows.withColumns(outputs.columns())
                .withNotices(outputs.notices())
                .withNotices(timeline.notices());
    }

    /** Returns the outputs in the table's order, in which the rows of several sequences may alternate. */
    private static Table outputsInOrder(SequenceModel model, Table steps, Run run) {
        int[] places = new int[steps.size()];
        int place = 0;
        for (int[] rows : steps.rowsBySequence()) {
            for (int row : rows) {
                places[row] = place++;
            }
        }
        return model.outputs(steps.sequences(model.symbols()), run).selectRows(places);
    }
}
