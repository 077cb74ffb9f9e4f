package dev.ansatz.occupancy.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.occupancy.OccupancyMap;
import dev.ansatz.occupancy.Scan;
import dev.ansatz.occupancy.internal.CellWindow;
import dev.ansatz.occupancy.internal.Crowd;
import dev.ansatz.occupancy.internal.FloorRaster;
import dev.ansatz.occupancy.internal.Scene;
import dev.ansatz.occupancy.internal.WindowGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds the cells of an unlabelled log whose class is known anyway: walls, and simulated people that are planted in the
 * scans. Each run of 20 scans gives the cells in a scene-sized square round its middle pose.
 */
final class ProxyLabels {
    private static final int PEOPLE = 3;
    private static final int WALL_HITS = 5;
    private static final double WALL_RATIO = 0.5;
    private static final double FREE_RATIO = 0.25;

    private final OccupancyMap map;
    private final FloorRaster floor;
    private final List<List<Scan>> windows;
    private final long[] walls;
    private final long[] people;

    ProxyLabels(List<Scan> scans, double stepSeconds, OccupancyMap map, Run run) {
        this.map = map;
        this.floor = FloorRaster.of(
                map.width(),
                map.height(),
                map.resolution(),
                (column, row) -> !(map.hitRatio(column, row) < FREE_RATIO));
        this.windows = IntStream.range(0, scans.size() / CellWindow.STEPS)
                .mapToObj(index -> scans.subList(index * CellWindow.STEPS, (index + 1) * CellWindow.STEPS))
                .toList();
        this.walls = joined(Parallel.map(run, windows.size(), index -> hitCells(windows.get(index), this::isWall)));
        this.people = joined(Parallel.map(
                run, windows.size(), index -> planted(windows.get(index), stepSeconds, Seeds.stream(0, index))));
    }

    /** Returns the neighbourhoods of the walls that were hit. */
    long[] walls() {
        return walls;
    }

    /** Returns the neighbourhoods of the cells with a return from a planted person. */
    long[] people() {
        return people;
    }

    private boolean isWall(WindowGrid.Cell cell) {
        int column = cell.x() - (int) Math.round(map.left() / map.resolution());
        int row = cell.y() - (int) Math.round(map.bottom() / map.resolution());
        return map.hits(column, row) >= WALL_HITS && map.hitRatio(column, row) >= WALL_RATIO;
    }

    private long[] planted(List<Scan> window, double stepSeconds, SplittableRandom random) {
        Scan middle = window.get(CellWindow.STEPS / 2);
        Crowd crowd = new Crowd(floor, PEOPLE, middle.x() - map.left(), middle.y() - map.bottom(), random);
        Set<List<Integer>> returns = new HashSet<>();
        List<Scan> blocked = new ArrayList<>();
        for (Scan scan : window) {
            double x = scan.x() - map.left();
            double y = scan.y() - map.bottom();
            crowd.walk(stepSeconds, x, y);
            double[] ranges =
                    IntStream.range(0, scan.beams()).mapToDouble(scan::range).toArray();
            for (int beam = 0; beam < ranges.length; beam++) {
                double angle = scan.angle(beam);
                double range = crowd.range(x, y, angle);
                if (range < ranges[beam]) {
                    ranges[beam] = range;
                    returns.add(List.of(
                            WindowGrid.cellOf(scan.x() + range * Math.cos(angle)),
                            WindowGrid.cellOf(scan.y() + range * Math.sin(angle))));
                }
            }
            blocked.add(Scan.of(scan.x(), scan.y(), scan.angle(0), scan.angle(1) - scan.angle(0), ranges)
                    .withMaxRange(scan.maxRange()));
        }
        return hitCells(blocked, cell -> returns.contains(List.of(cell.x(), cell.y())));
    }

    private static long[] hitCells(List<Scan> window, Predicate<WindowGrid.Cell> wanted) {
        WindowGrid grid = new WindowGrid();
        window.forEach(grid::add);
        Scan middle = window.get(CellWindow.STEPS / 2);
        List<WindowGrid.Cell> cells = new ArrayList<>();
        grid.forEachSeen(CellWindow.STEPS, cell -> {
            int distance = Math.max(
                    Math.abs(cell.x() - WindowGrid.cellOf(middle.x())),
                    Math.abs(cell.y() - WindowGrid.cellOf(middle.y())));
            if (distance < Scene.SIDE / 2 && CellWindow.hits(cell.recent()) > 0 && wanted.test(cell)) {
                cells.add(cell);
            }
        });
        return grid.neighbourhoods(cells);
    }

    private static long[] joined(List<long[]> parts) {
        return parts.stream().flatMapToLong(Arrays::stream).toArray();
    }
}
