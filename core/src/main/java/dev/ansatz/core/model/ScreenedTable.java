package dev.ansatz.core.model;

import dev.ansatz.core.data.Table;
import java.util.List;
import java.util.stream.Stream;

/**
 * A training table after screening, which drops the rows that cannot be learned from and sets empty columns, ids and
 * times aside.
 *
 * @param table what is left
 * @param notices what screening changed. A model keeps these, but not the notices about reading the file.
 */
public record ScreenedTable(Table table, List<String> notices) {
    /** Copies the notices. */
    public ScreenedTable {
        notices = List.copyOf(notices);
    }

    /** Returns the result of a further change. The notices that the changed table has gained are added. */
    public ScreenedTable changedTo(Table changed) {
        return new ScreenedTable(
                changed,
                Stream.concat(
                                notices.stream(),
                                changed.notices().stream().skip(table.notices().size()))
                        .toList());
    }
}
