package dev.ansatz.core.internal.read.binary;

import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.ColumnBuilder;
import dev.ansatz.core.toolkit.Messages;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import us.hebi.matlab.mat.types.Array;
import us.hebi.matlab.mat.types.Cell;
import us.hebi.matlab.mat.types.Char;
import us.hebi.matlab.mat.types.MatlabType;
import us.hebi.matlab.mat.types.Matrix;
import us.hebi.matlab.mat.types.Opaque;
import us.hebi.matlab.mat.types.Sparse;
import us.hebi.matlab.mat.types.Struct;

/**
 * A variable of a MATLAB file. Real numbers, a character matrix, and cells that each hold one text, one number or
 * nothing can be columns of a table. As in a NumPy file, the first axis gives the rows and the others are flattened,
 * the last fastest; transposing reverses the axes.
 *
 * @param name its name, with those of the structs around it
 * @param array its content
 */
record MatlabVariable(String name, Array array) {
    /** Returns the variables in an array: itself, or the fields of a single struct. */
    static Stream<MatlabVariable> in(String name, Array array) {
        if (array instanceof Struct struct && struct.getNumElements() == 1) {
            return struct.getFieldNames().stream().flatMap(field -> in(name + "." + field, struct.get(field)));
        }
        return Stream.of(new MatlabVariable(name, array));
    }

    /** Returns the length of each axis. A row of a character matrix is one text. */
    int[] shape() {
        return array instanceof Char ? new int[] {array.getNumRows(), 1} : array.getDimensions();
    }

    long size() {
        return Arrays.stream(shape()).asLongStream().reduce(1, Math::multiplyExact);
    }

    int rows(boolean transposed) {
        return shape()[transposed ? shape().length - 1 : 0];
    }

    boolean isVector() {
        return Arrays.stream(shape()).filter(length -> length != 1).count() <= 1;
    }

    boolean isUsable() {
        return size() > 1 && obstacle().isEmpty();
    }

    /** Tells whether it may have an entry for each of this many rows. The file does not give an object's size. */
    boolean mayDescribe(int rows) {
        return array instanceof Opaque || Arrays.stream(shape()).anyMatch(length -> length == rows);
    }

    /** Returns why its type cannot be read and what to do about it, if there is a reason. */
    Optional<String> obstacle() {
        if (array instanceof Opaque object) {
            return Optional.of("is a " + Messages.printable(object.getClassName())
                    + " object; convert it with double, cellstr or table2array");
        }
        if (array instanceof Matrix numbers) {
            return numbers.isComplex()
                    ? Optional.of("is complex; save its real and imaginary parts")
                    : Optional.empty();
        }
        if (array instanceof Cell cells) {
            return IntStream.range(0, cells.getNumElements())
                    .filter(at -> !isOneValue(cells.get(at)))
                    .mapToObj(at -> "has more than one text or real number in cell " + (at + 1)
                            + "; convert it with cell2mat or char")
                    .findFirst();
        }
        return array instanceof Char && array.getNumDimensions() == 2
                ? Optional.empty()
                : Optional.of(
                        "is " + (array instanceof Struct ? "an array of structs" : "of the class " + array.getType())
                                + "; save its values as a matrix or vectors");
    }

    /** Returns a vector as one column, whichever way it lies. */
    Cells asColumn(StoredValues values) {
        return cells(0, 1, (int) size(), values);
    }

    /** Returns one column of the flattened array. */
    Cells column(int index, boolean transposed, StoredValues values) {
        int[] shape = shape();
        int rows = rows(transposed);
        if (transposed) {
            return cells(index, (int) (size() / rows), rows, values);
        }
        // MATLAB stores the first axis fastest.
        int start = 0;
        int rest = index;
        for (int axis = shape.length - 1; axis > 0; axis--) {
            start = start * shape[axis] + rest % shape[axis];
            rest /= shape[axis];
        }
        return cells((long) start * rows, 1, rows, values);
    }

    @Override
    public String toString() {
        return array instanceof Opaque
                ? name
                : Arrays.stream(shape())
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" x ", name + " (", ")"));
    }

    private Cells cells(long start, int step, int count, StoredValues values) {
        ColumnBuilder column = new ColumnBuilder(false);
        for (int i = 0; i < count; i++) {
            long at = start + (long) i * step;
            if (array instanceof Cell cells) {
                add(cells.get((int) at), 0, values, column);
            } else if (array instanceof Sparse sparse) {
                // A single index would count only the entries that are stored.
                column.add(sparse.getDouble((int) (at % sparse.getNumRows()), (int) (at / sparse.getNumRows())));
            } else {
                add(array, (int) at, values, column);
            }
        }
        return column.finish();
    }

    private static void add(Array from, int at, StoredValues values, ColumnBuilder column) {
        if (from.getNumElements() == 0) {
            column.add(Double.NaN);
        } else if (from instanceof Char texts) {
            values.addText(texts.getRow(at), column);
        } else if (from.getType() == MatlabType.Int64 || from.getType() == MatlabType.UInt64) {
            values.addInteger(((Matrix) from).getLong(at), from.getType() == MatlabType.UInt64, column);
        } else {
            column.add(((Matrix) from).getDouble(at));
        }
    }

    private static boolean isOneValue(Array cell) {
        return cell.getNumElements() == 0
                || (cell instanceof Char && cell.getNumRows() == 1)
                || (cell instanceof Matrix number
                        && !number.isComplex()
                        && !(cell instanceof Sparse)
                        && cell.getNumElements() == 1);
    }
}
