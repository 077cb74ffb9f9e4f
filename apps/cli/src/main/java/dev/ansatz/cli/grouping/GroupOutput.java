package dev.ansatz.cli.grouping;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.Grouping;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Prints a grouping as CSV or JSON, and scores it against the labels if there are any.
 *
 * @param output the file for the CSV, or null for standard output
 * @param json whether one JSON object is printed
 */
record GroupOutput(@Nullable Path output, boolean json) {
    void print(Items items, Grouping grouping, double seconds, Terminal terminal) {
        Fields figures = Fields.empty()
                .with("count", grouping.count())
                .with("cohesion", grouping.cohesion())
                .with("order", grouping.order())
                .with("seconds", seconds);
        if (items.truth().isPresent()) {
            Map<String, Integer> numbers = new HashMap<>();
            int[] truth = items.truth().get().stream()
                    .mapToInt(label -> numbers.computeIfAbsent(label, unseen -> numbers.size()))
                    .toArray();
            double quality = grouping.quality(truth);
            double index = Groups.adjustedRandIndex(grouping.groups(), truth);
            figures = figures.with("quality", quality).with("adjustedRandIndex", index);
            terminal.notice(Messages.count(grouping.count(), "group") + "; against the labels, the quality is "
                    + NumberText.rounded(quality, 3) + " and the adjusted Rand index " + NumberText.rounded(index, 3));
        } else if (output != null && !json) {
            terminal.notice(Messages.count(grouping.count(), "group") + ", written to " + output);
        }
        List<Column> columns = new ArrayList<>(List.of(Column.ofNumbers(
                "group", Arrays.stream(grouping.groups()).asDoubleStream().toArray())));
        columns.addAll(
                0,
                items.names().stream()
                        .map(name -> Names.fold(name.name()).equals("group") ? name.withName("id") : name)
                        .toList());
        if (items.names().size() == 1) {
            figures = figures.with("items", items.names().get(0).texts());
        }
        terminal.deliver(Table.of(columns), output, json ? figures.with("groups", grouping.groups()) : null);
    }
}
