package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Where the table lies among the first lines of a file: below any title, and without columns that are only padding. */
public final class Layout {
    private static final int LONGEST_TITLE = 100;
    private static final int MOST_SUBHEADERS = 3;

    private final List<CellRow> sample;
    private final ReadOptions options;
    private final int width;
    private final int leftMargin;
    private int first;
    private boolean hasHeader;
    private boolean headerSkipsIndex;
    private boolean headerRepeatable;
    private int subheaders;

    Layout(List<CellRow> sample, ReadOptions options, Decimals decimals) {
        this.sample = sample;
        this.options = options;
        int usual = Delimiters.usualCount(sample);
        List<CellRow> regular =
                sample.stream().filter(line -> line.count() == usual).toList();
        this.width = regular.stream().mapToInt(CellRow::used).max().orElseThrow();
        this.leftMargin = (int) IntStream.range(0, width)
                .takeWhile(cell -> regular.stream().allMatch(line -> line.isEmpty(cell)))
                .count();
        locate(decimals);
    }

    /** Returns the number of cells that a line must have. */
    int width() {
        return width;
    }

    /** Returns the number of empty columns to the left of the table. */
    public int leftMargin() {
        return leftMargin;
    }

    boolean hasHeader() {
        return hasHeader;
    }

    /** Returns the lines above the table. */
    public List<CellRow> title() {
        return sample.subList(0, first);
    }

    /** Returns the lines of the sample that hold data. */
    public List<CellRow> body() {
        return sample.subList(first + (hasHeader ? 1 : 0) + subheaders, sample.size());
    }

    /** Returns each column's name as given, or "". */
    List<String> givenNames() {
        int shift = headerSkipsIndex ? 1 : 0;
        return IntStream.range(leftMargin, width)
                .mapToObj(cell -> hasHeader && cell >= shift ? sample.get(first).text(cell - shift) : "")
                .toList();
    }

    /** Tells whether a line is as wide as the table. */
    boolean fits(CellRow line) {
        boolean marginIsEmpty = leftMargin == 0 || line.to(Math.min(leftMargin, line.count()) - 1) == 0;
        return line.count() >= width && line.used() <= width && marginIsEmpty;
    }

    /** Returns a line that fits, and refuses any other, since its values may have slipped into the wrong columns. */
    CellRow requireFits(CellRow line) {
        if (!fits(line)) {
            throw misfit(line, width);
        }
        return line;
    }

    /** Tells whether a line is the header again, as where files were joined or a page ended. */
    boolean repeatsHeader(CellRow line) {
        return headerRepeatable && line.sameCells(sample.get(first));
    }

    /** Returns the lines between the header and the data, such as a row of units. */
    List<CellRow> subheaders() {
        int start = first + (hasHeader ? 1 : 0);
        return sample.subList(start, start + subheaders);
    }

    static DataException misfit(CellRow line, int width) {
        int cells = line.count() < width ? line.count() : line.used();
        String problem = cells == width
                ? "a value left of the table"
                : Messages.count(cells, "value") + " where the other lines have " + width;
        return new DataException(line.where() + " has " + problem + "; correct it, quote values that hold"
                + " the delimiter, or name the delimiter with option `delimiter`; option `skip`"
                + " passes over lines at the top");
    }

    private void locate(Decimals decimals) {
        int firstFull = IntStream.range(titleOverOneColumn(), Math.min(LONGEST_TITLE, sample.size()))
                .filter(i -> isFull(sample.get(i)))
                .findFirst()
                .orElse(0);
        int afterPlainTitle = (int)
                sample.stream().limit(firstFull).takeWhile(Layout::isPlainTitle).count();
        List<CellRow> below = sample.subList(firstFull + 1, sample.size());
        HeaderGuess guess = new HeaderGuess(below, leftMargin, width, options, decimals);

        boolean rowNames = firstFull > afterPlainTitle
                && namesAllButFirst(sample.get(firstFull - 1))
                && !guess.hasWordsOverNumbers(sample.get(firstFull));
        if (rowNames && options.find(ReadOptions.HEADER).orElse(true)) {
            // R's write.table gives the column of row names no cell in the header.
            first = firstFull - 1;
            hasHeader = true;
            headerSkipsIndex = true;
        } else if (guess.isHeader(sample.get(firstFull))) {
            first = firstFull;
            hasHeader = true;
            subheaders = (int) below.stream()
                    .limit(Math.min(MOST_SUBHEADERS, below.size() / 2))
                    .takeWhile(line -> guess.isSubheader(line) || namesIndex(line))
                    .count();
            if (subheaders > 0 && sample.get(first).text(leftMargin).endsWith(":")) {
                // A line such as "Source: some bank" is a title, although it has a word for each column.
                int end = first + subheaders;
                first = IntStream.rangeClosed(first, end)
                        .filter(i -> isFull(sample.get(i)))
                        .max()
                        .orElseThrow();
                subheaders = end - first;
            }
            // Numbers that name the columns could as well be a row of data.
            headerRepeatable = width > 1 && guess.hasWordsOverNumbers(sample.get(first));
        } else {
            // Without a header below them, sparse lines may be rows with many missing values: only plain titles are
            // passed over.
            first = width == 1 ? firstFull : afterPlainTitle;
        }
    }

    /** Returns how many lines stand above the name of a single column of numbers. There every line is full. */
    private int titleOverOneColumn() {
        int words = (int) sample.stream()
                .takeWhile(line -> !NumberSyntax.isNumber(line, 0))
                .count();
        long numbers =
                sample.stream().filter(line -> NumberSyntax.isNumber(line, 0)).count();
        if (width != 1 || numbers <= words || !options.find(ReadOptions.HEADER).orElse(true)) {
            return 0;
        }
        return IntStream.range(0, Math.min(words, LONGEST_TITLE))
                .filter(i -> !sample.get(i).isMissing(0))
                .max()
                .orElse(0);
    }

    /** Tells whether a line has just the name of pandas' index, which it writes below a header of several levels. */
    private boolean namesIndex(CellRow line) {
        return sample.get(first).isEmpty(0)
                && line.used() == 1
                && width > 2
                && line.number() == sample.get(first).number() + 2;
    }

    private boolean isFull(CellRow line) {
        boolean fits = line.count() >= width && line.used() <= width;
        return fits && (2 * line.filled().length > width - leftMargin || line.used() == width);
    }

    private boolean namesAllButFirst(CellRow line) {
        Set<String> firstCells = new HashSet<>();
        return line.count() == width - 1
                && line.filled().length == line.count()
                && IntStream.range(0, line.count()).noneMatch(cell -> NumberSyntax.isNumber(line, cell))
                && sample.stream().filter(this::isFull).allMatch(row -> firstCells.add(row.text(0)));
    }

    static boolean isPlainTitle(CellRow line) {
        int[] filled = line.filled();
        boolean oneWord = filled.length == 1 && !NumberSyntax.isNumber(line, filled[0]);
        return oneWord || line.text(0).startsWith("#") || line.text(0).equals("sep=");
    }
}
