package dev.ansatz.cli.study;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Estimate;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes the page's tables, and its figures of intervals. */
final class Exhibits {
    private static final Pattern NUMBER = Pattern.compile("[-+<]?\\d.*|–");

    private Exhibits() {}

    /** Returns a table of text, in which columns of numbers are aligned on the right. */
    static Page.Grid of(String caption, Table table) {
        return of(
                caption,
                table.names(),
                IntStream.range(0, table.size())
                        .mapToObj(row -> table.columns().stream()
                                .map(column -> column.text(row))
                                .toList())
                        .toList());
    }

    /** Like {@link #of(String, Table)}, from rows of cells. */
    static Page.Grid of(String caption, List<String> headings, List<List<String>> rows) {
        return new Page.Grid(
                caption,
                IntStream.range(0, headings.size())
                        .mapToObj(j -> {
                            List<String> cells =
                                    rows.stream().map(row -> row.get(j)).toList();
                            return new Page.Cells(
                                    headings.get(j),
                                    j > 0 && cells.stream().allMatch(NUMBER.asMatchPredicate()),
                                    cells);
                        })
                        .toList());
    }

    /** Returns a figure of estimates with their intervals, one for each name. */
    static Figure.Ranges ranges(
            String title, String valueLabel, List<String> names, List<Estimate> values, double reference) {
        return new Figure.Ranges(
                title,
                valueLabel,
                names,
                List.of(new Figure.Estimates(
                        "",
                        0,
                        values.stream().mapToDouble(Estimate::low).toArray(),
                        values.stream().mapToDouble(Estimate::value).toArray(),
                        values.stream().mapToDouble(Estimate::high).toArray())),
                reference);
    }
}
