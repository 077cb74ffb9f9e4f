package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import dev.ansatz.core.toolkit.format.ReadOptions;
import java.util.Set;

/** Adds the texts and whole numbers of a binary file to columns, by the rules that hold for them in a text file. */
final class StoredValues {
    /** Whole numbers of this size and more keep their text, since a double may not hold all their digits. */
    private static final long SPELT_FROM = 1_000_000_000_000_000L;

    private final CellRow cell = new CellRow("");

    StoredValues(ReadOptions options) {
        options.find(ReadOptions.MISSING_MARKERS).map(Set::copyOf).ifPresent(cell::setMarkers);
    }

    /** Adds a text, which may be a number, or a marker for a missing value such as nan. */
    void addText(String text, ColumnBuilder column) {
        cell.begin(0);
        cell.add(text);
        column.add(cell, 0, cell.isMissing(0) ? Double.NaN : NumberSyntax.parseMachineWritten(cell.text(0)));
    }

    /** Adds a whole number. A long one keeps its digits, since it may be an id. */
    void addInteger(long value, boolean unsigned, ColumnBuilder column) {
        if (value < SPELT_FROM && value > (unsigned ? -1 : -SPELT_FROM)) {
            column.add((double) value);
        } else {
            addText(unsigned ? Long.toUnsignedString(value) : Long.toString(value), column);
        }
    }
}
