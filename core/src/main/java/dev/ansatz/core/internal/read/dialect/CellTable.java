package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.BatchBuilder;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.cells.RowBatches;
import dev.ansatz.core.internal.read.text.DelimitedRows;
import dev.ansatz.core.toolkit.Dates;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table from lines of cells, whether they come from delimited text or from a spreadsheet. */
public final class CellTable implements RowBatches {
    private static final Pattern CURRENCY = Pattern.compile("\\p{Sc}");
    private static final int SAMPLE_LINES = 1000;
    private static final int SAMPLE_CELLS = 20_000;

    /** A wide file's sample may exceed its budget of cells until it has this many lines. */
    private static final int FEWEST_SAMPLE_LINES = 24;

    private final Source source;
    private final Decimals decimals;
    private final Layout layout;
    private final Heading heading;
    private final Set<Integer> textColumns;
    private final CellRows unread;
    private final ReadOptions options;
    private CellRows rows;
    private final char delimiter;
    private final Totals totals;
    private final List<String> notices;
    private boolean metTotal;

    /** Finds the table among the lines. Notices are appended to the given list, also during later reading. */
    public static CellTable open(
            Source source, CellRows lines, String rowWord, char delimiter, ReadOptions options, List<String> notices)
            throws IOException {
        CellRows marked = withOptions(lines, options);
        CellRows turned = options.get(ReadOptions.TRANSPOSE)
                ? Transposition.of(source, marked, notices::add)
                : options.get(ReadOptions.UNEQUAL_ROWS) ? Padding.of(source, marked) : marked;
        return new CellTable(
                source,
                lines,
                turned,
                options.get(ReadOptions.TRANSPOSE) ? Transposition.ROW_WORD : rowWord,
                delimiter,
                options,
                notices,
                options.get(ReadOptions.LIVE) ? FEWEST_SAMPLE_LINES : SAMPLE_LINES);
    }

    /** Opens a stream that has a {@link PlainStart}, and reads no further than that. */
    public static CellTable openPlain(Source source, CellRows lines, ReadOptions options, List<String> notices)
            throws IOException {
        return new CellTable(
                source, lines, withOptions(lines, options), "line", ',', options, notices, PlainStart.LINES);
    }

    private CellTable(
            Source source,
            CellRows unread,
            CellRows lines,
            String rowWord,
            char delimiter,
            ReadOptions options,
            List<String> notices,
            int sampleLines)
            throws IOException {
        List<CellRow> sample = sample(lines, sampleLines);
        if (sample.isEmpty()) {
            throw new DataException(source.name() + " is empty");
        }
        NumpyHeader.uncomment(sample);
        this.source = source;
        this.unread = unread;
        this.options = options;
        this.delimiter = delimiter;
        this.decimals = new Decimals(options, delimiter);
        this.layout = new Layout(sample, options, decimals);
        this.heading = heading(source.name(), rowWord, layout, options, notices);
        this.textColumns = BatchBuilder.textColumns(heading, options);
        this.rows = new BodyRows(CellRows.of(layout.body()).followedBy(lines), layout, notices::add);
        this.totals = new Totals(heading.names().size());
        this.notices = notices;
    }

    @Override
    public @Nullable RowBatch next(long mostCells) throws IOException {
        BatchBuilder batch = new BatchBuilder(heading, source, textColumns);
        int columns = heading.names().size();
        boolean[] isText = new boolean[columns];
        textColumns.stream().filter(column -> column >= 0).forEach(column -> isText[column] = true);
        double[] values = new double[columns];
        while (batch.hasRoom(mostCells)) {
            CellRow line = nextLine();
            if (line == null) {
                break;
            }
            // Separate methods, so that the JIT compiles these loops early and by themselves.
            parseCells(line, isText, values);
            if (totals.isTotal(line, layout.leftMargin(), withAmounts(line, layout.leftMargin(), values))) {
                noticeTotal(line);
            } else {
                addCells(line, values, batch);
            }
        }
        RowBatch finished = batch.finish();
        return finished == null ? null : withUnitSigns(finished, isText);
    }

    private void parseCells(CellRow line, boolean[] isText, double[] values) {
        int margin = layout.leftMargin();
        boolean givenMarkers = line.hasGivenMarkers();
        for (int column = 0; column < values.length; column++) {
            boolean noNumber = isText[column] || (givenMarkers && line.isMissing(margin + column));
            values[column] = noNumber ? Double.NaN : decimals.parse(line, margin + column);
        }
    }

    private void addCells(CellRow line, double[] values, BatchBuilder batch) {
        int margin = layout.leftMargin();
        for (int column = 0; column < values.length; column++) {
            batch.column(column).add(line, margin + column, values[column]);
        }
        batch.endRow(line.number(), line.length());
    }

    /** Returns the values with those of the cells that have a currency sign, which a total adds up as well. */
    private static double[] withAmounts(CellRow line, int margin, double[] values) {
        double[] amounts = values;
        for (int column = 0; column < values.length; column++) {
            int cell = margin + column;
            if (Double.isNaN(values[column]) && line.hasCurrencySign(cell)) {
                CellRow bare = line.holding(CURRENCY.matcher(line.text(cell)).replaceAll(""));
                double withPoint = NumberSyntax.POINT.parse(bare, 0);
                amounts = amounts == values ? values.clone() : amounts;
                amounts[column] = Double.isNaN(withPoint) ? NumberSyntax.COMMA.parse(bare, 0) : withPoint;
            }
        }
        return amounts;
    }

    private void noticeTotal(CellRow line) {
        if (!metTotal) {
            notices.add(line.where()
                    + " sums up the rows above it and is passed over, as are any later totals;"
                    + " if it is data, give it another name");
        }
        metTotal = true;
    }

    /** Turns the columns in which every value has a currency or percent sign into numbers. */
    private RowBatch withUnitSigns(RowBatch batch, boolean[] isText) {
        CellRow place = new CellRow(source.name() + ", " + heading.rowWord());
        IntFunction<CellRow> placeOfRow = row -> {
            place.begin((long) batch.lines().get(row));
            return place;
        };
        List<Cells> columns = new ArrayList<>(batch.columns());
        for (int column = 0; column < isText.length; column++) {
            Cells cells = columns.get(column);
            if (!isText[column] && cells.kind() != Cells.Kind.NUMBERS) {
                columns.set(
                        column, UnitSigns.asNumbers(cells, placeOfRow, decimals).orElse(cells));
            }
        }
        return new RowBatch(heading, columns, batch.lines());
    }

    /** Returns the rows after those that are to be skipped, with the user's markers for "missing". */
    private static CellRows withOptions(CellRows lines, ReadOptions options) {
        int skip = options.get(ReadOptions.SKIP);
        Optional<Set<String>> markers =
                options.find(ReadOptions.MISSING_MARKERS).map(Set::copyOf);
        return () -> {
            CellRow line = lines.next();
            while (line != null && line.number() <= skip) {
                line = lines.next();
            }
            if (line != null) {
                markers.ifPresent(line::setMarkers);
            }
            return line;
        };
    }

    /** Returns the next row, which is valid until the next call, or null at the end. */
    @Nullable
    public CellRow nextLine() throws IOException {
        return rows.next();
    }

    /** Tells whether each row is a record of text, so that reading can begin at a later one. */
    public boolean isSplittable() {
        return unread instanceof DelimitedRows
                && !options.get(ReadOptions.TRANSPOSE)
                && !options.get(ReadOptions.UNEQUAL_ROWS);
    }

    /** Confines the table to the rows that begin up to a line. */
    public Stretch upTo(long lastLine) {
        Stretch stretch = new Stretch(rows, lastLine, decimals, totals);
        rows = stretch;
        return stretch;
    }

    /** Passes over the first rows, and goes on with a later text of the file, as if all before it had been read. */
    public void skipTo(Reader later, Stretch.Progress progress) {
        CellRows lines = ((DelimitedRows) unread).continuedBy(later, progress.line());
        rows = new BodyRows(withOptions(lines, options), layout, notices::add);
        progress.restore(decimals, totals);
    }

    public Heading heading() {
        return heading;
    }

    public Layout layout() {
        return layout;
    }

    public char delimiter() {
        return delimiter;
    }

    private static List<CellRow> sample(CellRows lines, int mostLines) throws IOException {
        List<CellRow> sample = new ArrayList<>();
        long cells = 0;
        long characters = 0;
        while (sample.size() < mostLines
                && characters < Limits.LINE_CHARACTERS
                && (cells < SAMPLE_CELLS || sample.size() < FEWEST_SAMPLE_LINES)) {
            CellRow line = lines.next();
            if (line == null) {
                break;
            }
            sample.add(line.copy());
            cells += line.count() > 2 ? line.count() : 0;
            characters += line.length();
        }
        return sample;
    }

    private static Heading heading(
            String source, String rowWord, Layout layout, ReadOptions options, List<String> notices) {
        List<CellRow> title = layout.title();
        if (!title.isEmpty()) {
            String start = Arrays.stream(title.get(0).filled())
                    .mapToObj(title.get(0)::text)
                    .findFirst()
                    .orElse("");
            notices.add(source + ": passed over " + Messages.count(title.size(), rowWord) + " above the table, from "
                    + Messages.quote(start));
        }
        for (CellRow subheader : layout.subheaders()) {
            notices.add(subheader.where() + " holds units or further names, and is passed over");
        }
        List<String> given = layout.givenNames();
        if (options.find(ReadOptions.HEADER).isEmpty() && !layout.hasHeader()) {
            notices.add(source + " seems to have no header, so its columns are called x1 to x" + given.size()
                    + " (if it has one, use option `header=yes`)");
        } else if (options.find(ReadOptions.HEADER).isEmpty()
                && given.stream().filter(name -> name.matches("[-+\\d.,]+")).count() * 2 > given.size()) {
            notices.add(source
                    + ": the numbers at the top are taken as column names (if they are data, use option `header=no`)");
        }
        List<String> names = Names.distinct(source, given, notices);
        boolean hasIndex = layout.hasHeader() && given.size() > 1 && isIndex(given.get(0), layout);
        if (hasIndex) {
            notices.add(source + ": the unnamed first column only numbers or names the rows, and is left out");
        }
        return new Heading(source, rowWord, names, layout.hasHeader(), hasIndex, notices);
    }

    /** Tells whether the first column is a row index, which pandas and R write under an empty name. */
    private static boolean isIndex(String name, Layout layout) {
        List<String> cells = layout.body().stream()
                .map(line -> line.text(layout.leftMargin()))
                .toList();
        boolean counts = cells.stream().allMatch(cell -> cell.matches("\\d+"));
        boolean fractions = cells.stream().anyMatch(cell -> cell.matches("[-+]?\\d*[.,]\\d+"));
        long different = cells.stream().distinct().count();
        boolean unnamed = name.isEmpty() || name.equals("Unnamed: 0");
        // Dates are no mere index, since they give the order and the steps of a series.
        return unnamed
                && !fractions
                && Dates.parse(cells).isEmpty()
                && (different == cells.size() || (counts && 4 * different > cells.size()));
    }
}
