package dev.ansatz.core.internal.read.text;

import dev.ansatz.core.internal.read.cells.BatchBuilder;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the rows of a Weka file, dense or sparse. */
public final class Arff implements RowBatches {
    private final Source source;
    private final TextLines lines;
    private final List<ArffHeader.Attribute> attributes;
    private final Heading heading;
    private final Set<Integer> textColumns = new HashSet<>();

    /** What a sparse row means by leaving a column out: 0, which for a list of categories is the first. */
    private final String[] omitted;

    private long rows;

    public Arff(Source source, TextLines lines) throws IOException {
        this.source = source;
        this.lines = lines;
        this.attributes = ArffHeader.read(lines);
        List<String> notices = new ArrayList<>();
        List<String> names = Names.distinct(
                source.name(),
                attributes.stream().map(ArffHeader.Attribute::name).toList(),
                notices);
        this.heading = new Heading(source.name(), "line", names, true, false, notices);
        IntStream.range(0, attributes.size())
                .filter(column -> !attributes.get(column).numeric())
                .forEach(textColumns::add);
        this.omitted = attributes.stream()
                .map(attribute -> attribute.numeric()
                        ? "0"
                        : attribute.categories().stream().findFirst().orElse(""))
                .toArray(String[]::new);
    }

    @Override
    public @Nullable RowBatch next(long mostCells) throws IOException {
        BatchBuilder batch = new BatchBuilder(heading, source.name(), textColumns, this::shareOfRows);
        while (batch.hasRoom(mostCells)) {
            String line = lines.next('%');
            if (line == null) {
                break;
            }
            ArffTokens tokens = new ArffTokens(line, lines);
            String[] cells = tokens.take('{') ? sparseRow(tokens) : denseRow(tokens);
            tokens.take(',');
            if (!tokens.isAtEnd()) {
                throw lines.error(
                        tokens.take('{')
                                ? "the row has a weight, which cannot be used; remove it"
                                : "the row has more values than the " + cells.length
                                        + " attributes; quote values with spaces or commas");
            }
            for (int column = 0; column < cells.length; column++) {
                add(cells[column], attributes.get(column), batch.column(column));
            }
            rows++;
            batch.endRow(lines.number(), line.length());
        }
        return batch.finish();
    }

    /** Returns which share of the rows has been read, and uses up further lines to learn it. */
    private double shareOfRows() {
        long read = rows;
        try {
            return lines.survey('%', source, line -> rows++) * read / rows;
        } catch (IOException failure) {
            throw lines.error(Messages.reason(failure));
        }
    }

    private String[] denseRow(ArffTokens tokens) {
        String[] cells = new String[attributes.size()];
        for (int column = 0; column < cells.length; column++) {
            if (tokens.isAtEnd()) {
                throw lines.error("the row has " + Messages.count(column, "value") + ", but there are " + cells.length
                        + " attributes");
            }
            cells[column] = tokens.value();
            tokens.take(',');
        }
        return cells;
    }

    private String[] sparseRow(ArffTokens tokens) {
        String[] cells = omitted.clone();
        BitSet given = new BitSet();
        while (!tokens.take('}')) {
            String index = tokens.word();
            int column = index.matches("\\d{1,9}") ? Integer.parseInt(index) : cells.length;
            if (column >= cells.length || given.get(column)) {
                throw lines.error(Messages.quote(index) + " is not an index from 0 to " + (cells.length - 1)
                        + " that the row gives once");
            }
            given.set(column);
            cells[column] = tokens.value();
            tokens.take(',');
        }
        return cells;
    }

    private void add(String cell, ArffHeader.Attribute attribute, ColumnBuilder column) {
        if (attribute.numeric()) {
            double value = NumberSyntax.parseMachineWritten(cell);
            if (Double.isNaN(value) && !cell.isEmpty() && !cell.equalsIgnoreCase("nan")) {
                throw lines.error(Messages.quote(cell) + " in column " + Messages.quote(attribute.name())
                        + " is not a number; correct it, or write ? for a missing value");
            }
            column.add(value);
        } else if (cell.isEmpty()
                || attribute.categories().isEmpty()
                || attribute.categories().contains(cell)) {
            column.add(cell, Double.NaN);
        } else {
            throw lines.error(Messages.quote(cell) + " is not among the values declared for "
                    + Messages.quote(attribute.name()) + "; " + Messages.suggest(cell, attribute.categories()));
        }
    }
}
