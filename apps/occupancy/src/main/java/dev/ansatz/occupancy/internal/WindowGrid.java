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
    /** The side of the cells that are classified, in metres. */
    public static final double CELL = 0.1;

    /** Readings from here up mean that nothing returned, unless more is known of the scanner. */
    public static final double DEFAULT_MAX_RANGE = 50;

    /** A beam without a return frees cells up to here at most. It is also the range of the simulated scanner. */
    static final double REACH = 8;

    private final Tiles<Tile> tiles = new Tiles<>(Tile::new);
    private final double cellsPerMetre;
    private int step;

    /**
     * A cell that was seen lately.
     *
     * @param x its column
     * @param y its row
     * @param recent the part of its window that was asked for
     */
    public record Cell(int x, int y, long recent) {}

    /**
     * Where a cell is.
     *
     * @param x its column
     * @param y its row
     */
    public record Place(int x, int y) {}

    private static final class Tile {
        private final long[] windows = new long[Tiles.CELLS];
        private final int[] steps = new int[Tiles.CELLS];
        private int lastStep;
    }

    /** Starts a grid of the cells that are classified. */
    public WindowGrid() {
        this(CELL);
    }

    /** Starts a grid whose cells have this side, in metres. */
    public WindowGrid(double cellSize) {
        this.cellsPerMetre = 1 / cellSize;
    }

    /** Returns the column or row of a coordinate, among the cells that are classified. */
    public static int cellOf(double metres) {
        return (int) Math.floor(metres * (1 / CELL));
    }

    /** Traces the beams of a scan as one time step. A cell that is both hit and crossed counts as hit. */
    public void add(Scan scan) {
        step++;
        for (int beam = 0; beam < scan.beams(); beam++) {
            double range = scan.range(beam);
            if (!Double.isNaN(range)) {
                Ray ray = rayOf(scan, beam);
                boolean returned = range < scan.maxRange();
                double length = (returned ? range : Math.min(scan.maxRange(), REACH)) * cellsPerMetre;
                for (; ray.exit() <= length; ray.advance()) {
                    mark(ray.x, ray.y, CellWindow.FREE);
                }
                mark(ray.x, ray.y, returned ? CellWindow.HIT : CellWindow.FREE);
            }
        }
    }

    /** Returns the cell that a beam with a return hits. It is traced, so that rounding cannot choose a neighbour. */
    public Place endOf(Scan scan, int beam) {
        Ray ray = rayOf(scan, beam);
        while (ray.exit() <= scan.range(beam) * cellsPerMetre) {
            ray.advance();
        }
        return new Place(ray.x, ray.y);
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

    private Ray rayOf(Scan scan, int beam) {
        return new Ray(scan.x() * cellsPerMetre, scan.y() * cellsPerMetre, scan.angle(beam));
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
