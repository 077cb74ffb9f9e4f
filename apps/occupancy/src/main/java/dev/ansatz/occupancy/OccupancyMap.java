package dev.ansatz.occupancy;

import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.occupancy.internal.CellCounts;
import dev.ansatz.occupancy.internal.RosFiles;
import java.nio.file.Path;
import java.util.function.IntFunction;

/**
 * An occupancy grid with its dynamic cells marked. Its columns count along x, and its rows along y from the bottom.
 * Instances are immutable.
 */
public final class OccupancyMap {
    /** The share of hits from which a cell is occupied. It is low, since beams that graze a wall's cell free it. */
    private static final double OCCUPIED_FROM = 0.25;

    private static final double[] RED = {225, 30, 30};
    private static final double[] UNSEEN = {205, 213, 222};

    private final CellCounts.Grid counts;

    OccupancyMap(CellCounts.Grid counts) {
        this.counts = counts;
    }

    /** Returns the number of columns. */
    public int width() {
        return counts.width();
    }

    /** Returns the number of rows. */
    public int height() {
        return counts.height();
    }

    /** Returns the side of a cell, in metres. */
    public double resolution() {
        return counts.cellSize();
    }

    /** Returns x of the left edge. */
    public double left() {
        return metres(counts.firstX());
    }

    /** Returns y of the lower edge. */
    public double bottom() {
        return metres(counts.firstY());
    }

    /** Returns the share of hits among all observations of a cell, dynamic ones too, or NaN if it was never seen. */
    public double hitRatio(int column, int row) {
        return (double) hits(column, row) / (hits(column, row) + counts.get(column, row, CellCounts.FREES));
    }

    /** Returns the number of scans that hit a cell. */
    public int hits(int column, int row) {
        return counts.get(column, row, CellCounts.STATIC_HITS) + counts.get(column, row, CellCounts.DYNAMIC_HITS);
    }

    /** Returns a cell's class: dynamic if most of its hits were, and else as in the static map. */
    public CellClass classOf(int column, int row) {
        return 2 * counts.get(column, row, CellCounts.DYNAMIC_HITS) > hits(column, row)
                ? CellClass.DYNAMIC
                : staticClassOf(column, row);
    }

    /** Returns the map with the share of hits in grey, and the dynamic cells in red. */
    public Picture picture() {
        IntFunction<Matrix> channel = colour -> Matrix.of(height(), width(), (line, column) -> {
            int row = height() - 1 - line;
            double ratio = hitRatio(column, row);
            return classOf(column, row) == CellClass.DYNAMIC
                    ? RED[colour]
                    : Double.isNaN(ratio) ? UNSEEN[colour] : Math.rint(255 * (1 - Math.sqrt(ratio)));
        });
        return Picture.of(channel.apply(0), channel.apply(1), channel.apply(2));
    }

    /** Writes the static map for ROS: this YAML file, and beside it a PGM image of the same name. */
    public void writeRos(Path yaml) {
        RosFiles.write(yaml, this, this::staticClassOf);
    }

    /** Divides, since 3 / 10.0 is 0.3 and 3 * 0.1 is not. */
    private double metres(int cells) {
        return cells / (1 / resolution());
    }

    private CellClass staticClassOf(int column, int row) {
        int hits = counts.get(column, row, CellCounts.STATIC_HITS);
        int seen = hits + counts.get(column, row, CellCounts.FREES);
        return seen == 0 ? CellClass.UNKNOWN : hits >= OCCUPIED_FROM * seen ? CellClass.OCCUPIED : CellClass.FREE;
    }
}
