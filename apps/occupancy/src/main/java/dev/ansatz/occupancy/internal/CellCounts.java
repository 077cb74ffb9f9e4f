package dev.ansatz.occupancy.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.NumberText;
import java.util.IntSummaryStatistics;
import java.util.Objects;

/** Counts for every cell how often it was crossed, and how often it was hit while static and while dynamic. */
public final class CellCounts {
    /** The kind of count for crossings. */
    public static final int FREES = 0;

    /** The kind of count for hits of a cell that was not classified as dynamic. */
    public static final int STATIC_HITS = 1;

    /** The kind of count for hits of a dynamic cell. */
    public static final int DYNAMIC_HITS = 2;

    private static final int KINDS = 3;

    /** The memory for a cell of the finished map, including the pictures that are made of it. */
    private static final int BYTES_PER_CELL = 80;

    private final Tiles<int[]> tiles = new Tiles<>(() -> new int[KINDS * Tiles.CELLS]);

    /**
     * The counts of a rectangle.
     *
     * @param cellSize the side of a cell, in metres
     * @param firstX its first column
     * @param firstY its first row
     * @param width its columns
     * @param height its rows
     * @param counts the counts of each cell in turn
     */
    public record Grid(double cellSize, int firstX, int firstY, int width, int height, int[] counts) {
        /** Returns one count. Columns and rows are from 0. */
        public int get(int column, int row, int kind) {
            return counts[KINDS * (Objects.checkIndex(row, height) * width + Objects.checkIndex(column, width)) + kind];
        }
    }

    private interface Visitor {
        void accept(int x, int y, int kind, int count);
    }

    /** Adds to one count. */
    public void add(int x, int y, int kind, int count) {
        tiles.at(x, y)[KINDS * Tiles.indexOf(x, y) + kind] += count;
    }

    /** Returns a copy. */
    public CellCounts copy() {
        CellCounts copy = new CellCounts();
        forEach(copy::add);
        return copy;
    }

    /** Returns the smallest rectangle that holds all counts. */
    public Grid toGrid(double cellSize) {
        IntSummaryStatistics columns = new IntSummaryStatistics();
        IntSummaryStatistics rows = new IntSummaryStatistics();
        forEach((x, y, kind, count) -> {
            columns.accept(x);
            rows.accept(y);
        });
        if (columns.getCount() == 0) {
            throw new DataException(
                    "no beam has a valid range, so there is nothing to map; ranges are in metres, and below"
                            + " the value of option `max-range`");
        }
        int width = columns.getMax() - columns.getMin() + 1;
        int height = rows.getMax() - rows.getMin() + 1;
        double cells = (double) width * height;
        if (!Memory.fits(BYTES_PER_CELL * cells) || KINDS * cells > Memory.LONGEST_ARRAY) {
            String map = "a map of " + NumberText.rounded(width * cellSize, 4) + " x "
                    + NumberText.rounded(height * cellSize, 4) + " m";
            throw new DataException(Memory.refusal(map, BYTES_PER_CELL * cells).getMessage()
                    + ", raise option `cell-size`, or look for a pose that lies far from the others");
        }
        int[] counts = new int[KINDS * width * height];
        forEach((x, y, kind, count) ->
                counts[KINDS * ((y - rows.getMin()) * width + x - columns.getMin()) + kind] = count);
        return new Grid(cellSize, columns.getMin(), rows.getMin(), width, height, counts);
    }

    private void forEach(Visitor action) {
        tiles.forEach((corner, counts) -> {
            for (int i = 0; i < counts.length; i++) {
                if (counts[i] > 0) {
                    action.accept(
                            corner.x() + i / KINDS % Tiles.SIDE,
                            corner.y() + i / KINDS / Tiles.SIDE,
                            i % KINDS,
                            counts[i]);
                }
            }
        });
    }
}
