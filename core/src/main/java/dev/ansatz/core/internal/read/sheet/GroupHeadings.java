package dev.ansatz.core.internal.read.sheet;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Joins a row of headings that are merged over groups of columns with the row of names below it. A column keeps its
 * own name; it takes its group's too if its own is missing or repeated.
 */
final class GroupHeadings {
    private static final int MOST_HEADINGS = 100;

    private GroupHeadings() {}

    static CellRows joined(
            CellRows rows, String name, SheetOutline outline, ReadOptions options, Consumer<String> notices)
            throws IOException {
        if (options.get(ReadOptions.TRANSPOSE)
                || !options.find(ReadOptions.HEADER).orElse(true)) {
            return rows;
        }
        List<CellRow> top = new ArrayList<>();
        boolean hasGroups = false;
        for (CellRow line = rows.next(); line != null; line = rows.next()) {
            if (line.number() <= options.get(ReadOptions.SKIP)) {
                continue;
            }
            boolean isHeading = outline.isAboveNumbers(line.number()) && top.size() < MOST_HEADINGS;
            if (isHeading && !top.isEmpty() && groups(top.get(top.size() - 1), line, outline)) {
                CellRow groups = top.remove(top.size() - 1);
                notices.accept(groups.where() + " names groups of columns, and is joined with the names below it");
                top.add(join(groups, line, name));
                hasGroups = true;
            } else if (isHeading && hasGroups && fillsGaps(line, top.get(top.size() - 1))) {
                top.add(join(top.remove(top.size() - 1), line, name));
            } else {
                top.add(line.copy());
            }
            if (!isHeading) {
                break;
            }
        }
        return CellRows.of(top).followedBy(rows);
    }

    private static boolean groups(CellRow upper, CellRow lower, SheetOutline outline) {
        return lower.number() == upper.number() + 1
                && upper.filled().length > 1
                && outline.mergedFrom(upper.number()).stream()
                        .anyMatch(range -> range.right() > range.left()
                                && range.bottom() == range.top()
                                && !lower.isEmpty(range.left())
                                && !lower.isEmpty(range.right()));
    }

    /** Tells whether a row has texts only where names are missing. Under two levels, pandas names its index so. */
    private static boolean fillsGaps(CellRow line, CellRow names) {
        return IntStream.of(line.filled()).allMatch(names::isEmpty);
    }

    private static CellRow join(CellRow groups, CellRow names, String name) {
        Map<String, Long> uses = IntStream.range(0, names.count())
                .mapToObj(names::text)
                .collect(Collectors.groupingBy(text -> text, Collectors.counting()));
        CellRow joined = new CellRow(name + ", row");
        joined.begin(names.number());
        for (int column = 0; column < names.count(); column++) {
            String own = names.text(column);
            boolean suffices = own.equals(groups.text(column)) || (!own.isEmpty() && uses.getOrDefault(own, 0L) == 1);
            joined.add(suffices ? own : groups.text(column) + " " + own);
        }
        return joined;
    }
}
