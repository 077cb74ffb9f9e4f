package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.Struct;

/**
 * A variable of a MATLAB file that can be columns of a table: real numbers, a character matrix, or a list of texts.
 *
 * @param name its name, with those of the structs around it
 * @param array its content
 */
record MatlabVariable(String name, Array array) {
    /** Returns the usable variables in an array: itself, or the fields of a single struct. */
    static Stream<MatlabVariable> in(String name, Array array) {
        if (array instanceof Struct struct && struct.getNumElements() == 1) {
            return struct.getFieldNames().stream().flatMap(field -> in(name + "." + field, struct.get(field)));
        }
        MatlabVariable variable = new MatlabVariable(name, array);
        return array.getNumDimensions() == 2 && variable.size() > 1 && variable.hasUsableType()
                ? Stream.of(variable)
                : Stream.empty();
    }

    int rows() {
        return array.getNumRows();
    }

    /** A row of a character matrix is one text. */
    int columns() {
        return array instanceof Char ? 1 : array.getNumCols();
    }

    long size() {
        return (long) rows() * columns();
    }

    boolean isVector() {
        return rows() == 1 || columns() == 1;
    }

    /** Returns a vector as one column, whichever way it lies. */
    Cells asColumn() {
        return line(0, rows() == 1);
    }

    /** Returns one column, or one row. */
    Cells line(int index, boolean isRow) {
        ColumnBuilder cells = new ColumnBuilder(false);
        for (int i = 0; i < (isRow ? columns() : rows()); i++) {
            int row = isRow ? index : i;
            int column = isRow ? i : index;
            if (array instanceof us.hebi.matlab.mat.types.Matrix numbers) {
                cells.add(numbers.getDouble(row, column));
            } else {
                String text = (array instanceof Char texts
                                ? texts.getRow(row)
                                : ((Cell) array).getChar(row, column).getString())
                        .strip();
                cells.add(text, NumberSyntax.parseMachineWritten(text));
            }
        }
        return cells.finish();
    }

    @Override
    public String toString() {
        return name + " (" + rows() + " x " + columns() + ")";
    }

    private boolean hasUsableType() {
        if (array instanceof Cell cell) {
            return IntStream.range(0, cell.getNumElements()).allMatch(i -> cell.<Array>get(i) instanceof Char);
        }
        return array instanceof Char
                || (array instanceof us.hebi.matlab.mat.types.Matrix numbers && !numbers.isComplex());
    }
}
