package dev.ansatz.core.data;

import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.math.SparseRows;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Converts between columns and matrices, and selects rows, without ever filling in the zeros of sparse ones. */
final class SparseColumns {
    private SparseColumns() {}

    /** Tells whether features are all numbers, and most of them are stored without their zeros. */
    static boolean areSparse(List<Column> features) {
        return 2 * features.stream().filter(Column::omitsZeros).count() > features.size()
                && features.stream().noneMatch(Column::isText);
    }

    /** Returns numeric columns as a matrix, which is sparse if they are. */
    static Matrix matrixOf(List<Column> features, int rows) {
        return areSparse(features)
                ? Matrix.wrap(rowsOf(features, rows))
                : Matrix.of(rows, features.size(), (row, j) -> features.get(j).number(row));
    }

    /** Returns the columns of a matrix, called x1, x2 and so on. */
    static List<Column> columnsOf(Matrix rows) {
        List<String> names = Names.numbered(rows.columns());
        List<Cells> cells = rows.isSparse() ? Cells.ofColumns(rows.sparseView()) : List.of();
        return IntStream.range(0, rows.columns())
                .mapToObj(j -> rows.isSparse()
                        ? new Column(names.get(j), Role.FEATURE, cells.get(j))
                        : Column.ofNumbers(names.get(j), rows.column(j)))
                .toList();
    }

    /** Returns the chosen rows of each column. The sparse ones are selected together, as one matrix. */
    static List<Column> select(List<Column> columns, int rows, int[] chosen) {
        List<Column> sparse = columns.stream().filter(Column::omitsZeros).toList();
        if (sparse.isEmpty()) {
            return columns.stream().map(column -> column.select(chosen)).toList();
        }
        Iterator<Cells> selected =
                Cells.ofColumns(rowsOf(sparse, rows).selectRows(chosen)).iterator();
        return columns.stream()
                .map(column -> column.omitsZeros() ? column.withCells(selected.next()) : column.select(chosen))
                .toList();
    }

    private static SparseRows rowsOf(List<Column> columns, int rows) {
        List<DoubleList> lists = columns.stream().map(Column::stored).toList();
        return SparseRows.of(
                        rows,
                        lists.stream().map(DoubleList::storedIndices).toList(),
                        lists.stream().map(DoubleList::storedValues).toList())
                .transposed();
    }
}
