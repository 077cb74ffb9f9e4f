package dev.ansatz.core.data;

import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.DoubleList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/** A named column of numbers or of text, which may have missing values. Instances are immutable. */
public final class Column {
    private final String name;
    private final Role role;
    private final Cells cells;

    /** Whether a pipeline must take the column as it is. */
    private final boolean kept;

    /** Whether the numbers are declared to be symbols, as those of a named data set may be. */
    private final boolean codes;

    Column(String name, Role role, Cells cells) {
        this(name, role, cells, false, false);
    }

    private Column(String name, Role role, Cells cells, boolean kept, boolean codes) {
        this.codes = codes;
        this.kept = kept;
        this.name = name;
        this.role = role;
        this.cells = cells;
    }

    /** Returns a feature with a copy of the values. NaN is a missing value. */
    public static Column ofNumbers(String name, double... values) {
        return new Column(name, Role.FEATURE, Cells.ofNumbers(DoubleList.of(values.length, row -> values[row])));
    }

    /** Returns a feature with these texts. The empty text is a missing value. */
    public static Column ofText(String name, List<String> values) {
        return new Column(name, Role.FEATURE, Cells.ofTexts(List.copyOf(values).toArray(String[]::new)));
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns what the column is for. */
    public Role role() {
        return role;
    }

    /** Returns the number of cells. */
    public int size() {
        return cells.numbers().size();
    }

    /** Tells whether the column holds text. One of numbers with a few stray words does not. */
    public boolean isText() {
        return cells.kind() == Cells.Kind.TEXT;
    }

    /** Tells whether a cell is a missing value. */
    public boolean isMissing(int row) {
        return cells.isMissing(row);
    }

    /** Tells whether any cell is a missing value. */
    public boolean hasMissing() {
        return firstMissing() >= 0;
    }

    /** Tells whether the column is stored without its zeros, and those are more than half of its cells. */
    public boolean isSparse() {
        return 2L * stored().storedCount() < size();
    }

    /** Returns the rows that may hold anything but 0: all of them, unless the column is sparse. */
    public IntStream storedRows() {
        return isSparse() ? Arrays.stream(stored().storedIndices()) : IntStream.range(0, size());
    }

    /** Returns the first row with a missing value, or −1. */
    int firstMissing() {
        return firstNonFinite(true);
    }

    /** Returns the first row with a word or an infinity, or −1. */
    int firstStray() {
        return firstNonFinite(false);
    }

    private int firstNonFinite(boolean missing) {
        DoubleList numbers = stored();
        for (int i = 0; i < numbers.storedCount(); i++) {
            if (!Double.isFinite(numbers.storedValue(i)) && isMissing(numbers.storedIndex(i)) == missing) {
                return numbers.storedIndex(i);
            }
        }
        return -1;
    }

    boolean omitsZeros() {
        return stored().omitsZeros();
    }

    DoubleList stored() {
        return cells.numbers();
    }

    Column withCells(Cells others) {
        return new Column(name, role, others, kept, codes);
    }

    /** Returns a cell as a number, or NaN for a missing value or a word. */
    public double number(int row) {
        return cells.numbers().get(row);
    }

    /** Returns a cell as text, or "" for a missing value. */
    public String text(int row) {
        return cells.text(row);
    }

    /** Returns a copy of all cells as numbers. */
    public double[] numbers() {
        return cells.numbers().toArray();
    }

    /** Returns all cells as text. */
    public List<String> texts() {
        return IntStream.range(0, size()).mapToObj(this::text).toList();
    }

    /** Returns the same cells under another name. */
    public Column withName(String newName) {
        return new Column(newName, role, cells, kept, codes);
    }

    /** Returns the same cells in another role. */
    public Column withRole(Role newRole) {
        return new Column(name, newRole, cells, kept, codes);
    }

    /** Tells whether a pipeline must take the column as it is; see {@link Table#withKept}. */
    public boolean isKept() {
        return kept;
    }

    Column asKept() {
        return new Column(name, role, cells, true, codes);
    }

    /** Returns the same whole numbers, declared to be the symbols of a sequence and no measurements. */
    Column asCodes() {
        return new Column(name, role, cells, kept, true);
    }

    boolean holdsCodes() {
        return codes;
    }

    /**
     * Returns a copy with missing values in these rows.
     */
    public Column withMissing(int[] rows) {
        double[] numbers = numbers();
        String[] texts = cells.texts().clone();
        for (int row : rows) {
            numbers[row] = Double.NaN;
            if (texts.length > 0) {
                texts[row] = "";
            }
        }
        return new Column(
                name,
                role,
                new Cells(DoubleList.of(numbers.length, row -> numbers[row]), texts, cells.kind()),
                kept,
                codes);
    }

    /**
     * Returns the column as a model that knows these values reads it: a marker such as NA is a value if it is among
     * them, and is otherwise missing.
     */
    public Column readAs(Collection<String> known) {
        return withCells(cells.readAs(known));
    }

    Column select(int[] rows) {
        return withCells(cells.select(rows));
    }

    @Override
    public String toString() {
        return name + " (" + (isText() ? "text" : "numbers") + ")";
    }
}
