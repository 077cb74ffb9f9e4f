package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.math.Block;
import java.util.stream.DoubleStream;

/** Traces the zero contour of a function on a grid, by marching squares. */
final class ZeroContour {
    /** The corners of a cell as row and column, going round it. */
    private static final int[][] CORNERS = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};

    private ZeroContour() {}

    /** Returns a short stroke for each cell that the line crosses. The grid has a row for each y. */
    static Figure.Series ofZero(Block grid, double[] x, double[] y, String name, int group) {
        DoubleStream.Builder across = DoubleStream.builder();
        DoubleStream.Builder up = DoubleStream.builder();
        for (int row = 0; row + 1 < y.length; row++) {
            for (int column = 0; column + 1 < x.length; column++) {
                int crossings = 0;
                for (int side = 0; side < CORNERS.length; side++) {
                    int fromRow = row + CORNERS[side][0];
                    int fromColumn = column + CORNERS[side][1];
                    int toRow = row + CORNERS[(side + 1) % CORNERS.length][0];
                    int toColumn = column + CORNERS[(side + 1) % CORNERS.length][1];
                    double from = grid.get(fromRow, fromColumn);
                    double to = grid.get(toRow, toColumn);
                    if ((from > 0) != (to > 0)) {
                        double share = from / (from - to);
                        across.add(x[fromColumn] + share * (x[toColumn] - x[fromColumn]));
                        up.add(y[fromRow] + share * (y[toRow] - y[fromRow]));
                        if (++crossings % 2 == 0) {
                            across.add(x[column]);
                            up.add(Double.NaN);
                        }
                    }
                }
            }
        }
        return new Figure.Series(
                name,
                Figure.Style.LINE,
                group,
                across.build().toArray(),
                up.build().toArray());
    }
}
