package dev.ansatz.occupancy.internal;

import dev.ansatz.occupancy.Scan;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Holds the observation window of every cell. A window is shifted only when it is touched, so the cost of a scan is the
 * number of cells that its beams cross.
 */
public final class WindowGrid {
    /** The number of cells along a metre. */
    public static final double CELLS_PER_METRE = 10;

    /** The side of a cell, in metres. */
    public static final double CELL = 1 / CELLS_PER_METRE;

    /** Readings from here up mean that nothing returned, unless more is known of the scanner. */
    public static final double DEFAULT_MAX_RANGE = 50;

    /** A beam without a return frees cells up to here at most. It is also the range of the simulated scanner. */
    static final double REACH = 8;

    private final Tiles<Tile> tiles = new Tiles<>(Tile::new);
    private int step;

    /**
     * A cell that was seen lately.
     *
     * @param x its column
     * @param y its row
     * @param recent the part of its window that was asked for
     */
    public record Cell(int x, int y, long recent) {}

    private static final class Tile {
        private final long[] windows = new long[Tiles.CELLS];
        private final int[] steps = new int[Tiles.CELLS];
        private int lastStep;
    }

    /** Returns the column or row of a coordinate. */
    public static int cellOf(double metres) {
        return (int) Math.floor(metres * CELLS_PER_METRE);
    }

    /** Traces the beams of a scan as one time step. A cell that is both hit and crossed counts as hit. */
    public void add(Scan scan) {
        step++;
        for (int beam = 0; beam < scan.beams(); beam++) {
            double range = scan.range(beam);
            if (!Double.isNaN(range)) {
                Ray ray = new Ray(scan.x() * CELLS_PER_METRE, scan.y() * CELLS_PER_METRE, scan.angle(beam));
                boolean returned = range < scan.maxRange();
                double length = (returned ? range : Math.min(scan.maxRange(), REACH)) * CELLS_PER_METRE;
                for (; ray.exit() <= length; ray.advance()) {
                    mark(ray.x, ray.y, CellWindow.FREE);
                }
                mark(ray.x, ray.y, returned ? CellWindow.HIT : CellWindow.FREE);
            }
        }
    }

    /** Lists the cells that were seen in the last steps. */
    public void forEachSeen(int steps, Consumer<Cell> action) {
        tiles.forEach((corner, tile) -> {
            for (int i = 0; i < Tiles.CELLS && step - tile.lastStep < steps; i++) {
                long recent = CellWindow.newest(CellWindow.aged(tile.windows[i], step - tile.steps[i]), steps);
                if (recent != 0) {
                    action.accept(new Cell(corner.x() + i % Tiles.SIDE, corner.y() + i / Tiles.SIDE, recent));
                }
            }
        });
    }

    /** Returns the windows of the 3 x 3 cells round one. */
    public long[] neighbourhood(int x, int y) {
        return IntStream.range(0, CellWindow.NEIGHBOURHOOD)
                .mapToLong(i -> window(x + i % 3 - 1, y + i / 3 - 1))
                .toArray();
    }

    /** Returns the neighbourhoods of several cells, one after the other. */
    public long[] neighbourhoods(List<Cell> cells) {
        return cells.stream()
                .flatMapToLong(cell -> Arrays.stream(neighbourhood(cell.x(), cell.y())))
                .toArray();
    }

    long window(int x, int y) {
        Tile tile = tiles.find(x, y);
        return tile == null
                ? 0
                : CellWindow.aged(tile.windows[Tiles.indexOf(x, y)], step - tile.steps[Tiles.indexOf(x, y)]);
    }

    private void mark(int x, int y, int symbol) {
        Tile tile = tiles.at(x, y);
        int index = Tiles.indexOf(x, y);
        if (tile.steps[index] != step) {
            tile.windows[index] = CellWindow.aged(tile.windows[index], step - tile.steps[index]) | symbol;
            tile.steps[index] = step;
            tile.lastStep = step;
        } else if (symbol == CellWindow.HIT) {
            tile.windows[index] = (tile.windows[index] & ~3L) | CellWindow.HIT;
        }
    }
}
