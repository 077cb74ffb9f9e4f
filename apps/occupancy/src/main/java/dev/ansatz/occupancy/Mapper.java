package dev.ansatz.occupancy;

import dev.ansatz.core.DataException;
import dev.ansatz.occupancy.internal.CellCounts;
import dev.ansatz.occupancy.internal.CellModel;
import dev.ansatz.occupancy.internal.CellWindow;
import dev.ansatz.occupancy.internal.WindowGrid;
import java.util.ArrayList;
import java.util.List;

/**
 * Builds an occupancy grid scan by scan, with cells of 0.1 m. A beam frees the cells that it crosses, and hits the one
 * that it ends in. After every 20 scans the cells that were hit are classified, and the hits of dynamic ones are kept
 * out of the static map. Memory grows with the area seen, not with the scans. It is not thread-safe.
 */
public final class Mapper {
    private final CellModel classifier;
    private final WindowGrid grid = new WindowGrid();
    private final CellCounts counts = new CellCounts();
    private int pending;

    /** Starts an empty map. */
    public Mapper(CellClassifier classifier) {
        this.classifier = (CellModel) classifier;
    }

    /** Takes the next scan. */
    public void add(Scan scan) {
        grid.add(scan);
        if (++pending == CellWindow.STEPS) {
            countPending(counts);
            pending = 0;
        }
    }

    /** Returns what the cell at a place has been during the last 20 scans. */
    public CellClass classAt(double x, double y) {
        return classifier.classify(grid.neighbourhood(WindowGrid.cellOf(x), WindowGrid.cellOf(y)))[0];
    }

    /**
     * Returns the map of all scans so far.
     *
     * @throws DataException if no beam was valid, or the map is too large for the heap
     */
    public OccupancyMap map() {
        CellCounts all = counts.copy();
        countPending(all);
        return new OccupancyMap(all.toGrid());
    }

    private void countPending(CellCounts target) {
        List<WindowGrid.Cell> hit = new ArrayList<>();
        grid.forEachSeen(pending, cell -> {
            target.add(cell.x(), cell.y(), CellCounts.FREES, CellWindow.frees(cell.recent()));
            if (CellWindow.hits(cell.recent()) > 0) {
                hit.add(cell);
            }
        });
        CellClass[] classes = classifier.classify(grid.neighbourhoods(hit));
        for (int i = 0; i < classes.length; i++) {
            WindowGrid.Cell cell = hit.get(i);
            target.add(
                    cell.x(),
                    cell.y(),
                    classes[i] == CellClass.DYNAMIC ? CellCounts.DYNAMIC_HITS : CellCounts.STATIC_HITS,
                    CellWindow.hits(cell.recent()));
        }
    }
}
