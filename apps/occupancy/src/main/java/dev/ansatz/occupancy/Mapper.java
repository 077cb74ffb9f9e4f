package dev.ansatz.occupancy;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.occupancy.internal.CellCounts;
import dev.ansatz.occupancy.internal.CellModel;
import dev.ansatz.occupancy.internal.CellWindow;
import dev.ansatz.occupancy.internal.ScanThinning;
import dev.ansatz.occupancy.internal.WindowGrid;
import dev.ansatz.occupancy.internal.WindowGrid.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Builds an occupancy grid scan by scan. A beam frees the cells that it crosses, and hits the one that it ends in.
 * After every 20 scans the places that were hit are classified, and the hits of dynamic ones are kept out of the static
 * map. Memory grows with the area seen, not with the scans. It is not thread-safe.
 *
 * <p>A classifier knows how people look in cells of 0.1 m, at about five scans a second. So places are classified in
 * such cells whatever those of the map are, and scans that have a time are thinned out to that rate.
 */
public final class Mapper {
    private static final double SMALLEST_CELL = 0.02;
    private static final double LARGEST_CELL = 2;

    private final CellModel classifier;
    private final double cellSize;
    private final WindowGrid classified = new WindowGrid();
    private final WindowGrid mapped;
    private final CellCounts counts = new CellCounts();
    private final List<Scan> pending = new ArrayList<>();
    private final ScanThinning thinning = new ScanThinning();
    private int scansUsed;

    /** Starts an empty map with cells of 0.1 m. */
    public Mapper(CellClassifier classifier) {
        this(classifier, WindowGrid.CELL);
    }

    /** Starts an empty map whose cells have this side, from 0.02 to 2 m. */
    public Mapper(CellClassifier classifier, double cellSize) {
        if (!(cellSize >= SMALLEST_CELL && cellSize <= LARGEST_CELL)) {
            throw new IllegalArgumentException(
                    "the side of a cell is from 0.02 to 2 metres, not " + NumberText.shortest(cellSize));
        }
        this.classifier = (CellModel) classifier;
        this.cellSize = cellSize;
        this.mapped = cellSize == WindowGrid.CELL ? classified : new WindowGrid(cellSize);
    }

    /** Takes the next scan. */
    public void add(Scan scan) {
        if (!thinning.passes(scan.time())) {
            return;
        }
        scansUsed++;
        classified.add(scan);
        if (cellSize != WindowGrid.CELL) {
            mapped.add(scan);
        }
        pending.add(scan);
        if (pending.size() == CellWindow.STEPS) {
            countPending(counts);
            pending.clear();
        }
    }

    /** Returns the number of scans that were not passed over. */
    public int scansUsed() {
        return scansUsed;
    }

    /** Returns what the cell of 0.1 m at a place has been during the last 20 scans. */
    public CellClass classAt(double x, double y) {
        return classifier.classify(classified.neighbourhood(WindowGrid.cellOf(x), WindowGrid.cellOf(y)))[0];
    }

    /**
     * Returns the map of all scans so far.
     *
     * @throws DataException if no beam was valid, or the map is too large for the heap
     */
    public OccupancyMap map() {
        CellCounts all = counts.copy();
        countPending(all);
        return new OccupancyMap(all.toGrid(cellSize));
    }

    private void countPending(CellCounts target) {
        Set<Place> staticPlaces = cellSize == WindowGrid.CELL ? staticHits() : inMap(staticHits());
        mapped.forEachSeen(pending.size(), cell -> {
            target.add(cell.x(), cell.y(), CellCounts.FREES, CellWindow.frees(cell.recent()));
            int hits = CellWindow.hits(cell.recent());
            if (hits > 0) {
                boolean isStatic = staticPlaces.contains(new Place(cell.x(), cell.y()));
                target.add(cell.x(), cell.y(), isStatic ? CellCounts.STATIC_HITS : CellCounts.DYNAMIC_HITS, hits);
            }
        });
    }

    /** Classifies the cells that the pending scans hit, and returns those that are not dynamic. */
    private Set<Place> staticHits() {
        List<WindowGrid.Cell> hit = new ArrayList<>();
        classified.forEachSeen(pending.size(), cell -> {
            if (CellWindow.hits(cell.recent()) > 0) {
                hit.add(cell);
            }
        });
        CellClass[] classes = classifier.classify(classified.neighbourhoods(hit));
        return IntStream.range(0, classes.length)
                .filter(i -> classes[i] != CellClass.DYNAMIC)
                .mapToObj(i -> new Place(hit.get(i).x(), hit.get(i).y()))
                .collect(Collectors.toSet());
    }

    /** Returns the map's cells with a pending return from one of the classified cells. */
    private Set<Place> inMap(Set<Place> cells) {
        Set<Place> places = new HashSet<>();
        for (Scan scan : pending) {
            for (int beam = 0; beam < scan.beams(); beam++) {
                if (scan.range(beam) < scan.maxRange() && cells.contains(classified.endOf(scan, beam))) {
                    places.add(mapped.endOf(scan, beam));
                }
            }
        }
        return places;
    }
}
