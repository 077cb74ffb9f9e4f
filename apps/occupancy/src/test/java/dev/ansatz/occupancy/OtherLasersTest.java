package dev.ansatz.occupancy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.occupancy.internal.Scene;
import dev.ansatz.occupancy.internal.SceneList;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lasers and cell sizes unlike those of training. A robot faces a wall at x = 3.03, and a board passes at x = 1.53. */
class OtherLasersTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.025, 0.1", "0.1, 0.1", "0.25, 0.05", "0.025, 0.04", "0.25, 0.25"})
    void thePasserByIsDynamicAndTheWallIsNot(double period, double cellSize) {
        Mapper mapper = new Mapper(CellClassifier.pretrained(), cellSize);
        for (double time = 0; time < 8; time += period) {
            mapper.add(Scan.of(0, 0, -0.75, 0.005, ranges(time)).withTime(time));
        }

        OccupancyMap map = mapper.map();

        assertThat(map.resolution()).isEqualTo(cellSize);
        assertThat(classesAt(map, 1.53)).isNotEmpty().containsOnly(CellClass.DYNAMIC);
        assertThat(classesAt(map, 3.03))
                .hasSizeGreaterThan((int) (1.5 / cellSize))
                .containsOnly(CellClass.OCCUPIED);
        assertThat(mapper.scansUsed()).isBetween(32, 46);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, Double.NaN})
    void scansWithoutARunningClockAreAllUsed(double time) {
        Mapper mapper = new Mapper(CellClassifier.handRule());

        IntStream.range(0, 30)
                .forEach(scan -> mapper.add(Scan.of(0, 0, 0, 0.1, 1, 1).withTime(time)));

        assertThat(mapper.scansUsed()).isEqualTo(30);
    }

    /** 800 scans at 40 Hz last 20 s, so 100 are due, and a few more from the first second. */
    @ParameterizedTest
    @CsvSource({"clean, 106", "repeated, 106", "swapped, 106", "tenths, 110", "seconds, 140", "wrong, 112"})
    void aFaultyClockChangesNeitherTheThinningNorTheLaser(String clock, int mostUsed) throws IOException {
        IntUnaryOperator ticks = scan -> switch (clock) {
            case "repeated" -> scan % 10 == 5 ? scan - 1 : scan;
            case "swapped" -> scan % 10 == 5 ? scan - 2 : scan;
            case "tenths" -> scan - scan % 4;
            case "seconds" -> scan - scan % 40;
            case "wrong" -> scan == 400 ? 40_000_000 : scan;
            default -> scan;
        };
        Path file = Files.write(
                folder.resolve("fast.log"),
                IntStream.range(0, 800)
                        .mapToObj(scan ->
                                "FLASER 3 2 2.8 2 0 0 0 0 0 0 " + (1 + ticks.applyAsInt(scan) / 40.0) + " host 0")
                        .toList());
        Mapper mapper = new Mapper(CellClassifier.handRule());

        CarmenLog log = CarmenLog.read(file, mapper::add, Run.defaults());

        assertThat(mapper.scansUsed()).isBetween(100, mostUsed);
        assertThat(log.laser().period()).isBetween(0.0249, 0.0251);
        assertThat(log.seconds()).isBetween(19.0, 20.0);
    }

    @Test
    void aLogTellsItsLaserAndKeepsReturnsUpToItsOwnRange() throws IOException {
        Path file = Files.write(
                folder.resolve("far.log"),
                IntStream.range(0, 3)
                        .mapToObj(scan -> "ROBOTLASER1 0 -0.5 1 0.25 120 0.01 0 5 70 71 72 73 120 0"
                                + " 0 0 0 0 0 0 0 0 0 0 " + 0.5 * scan + " host 0")
                        .toList());
        Mapper mapper = new Mapper(CellClassifier.handRule(), 1);

        CarmenLog log = CarmenLog.read(file, mapper::add, Run.defaults());

        assertThat(log.laser()).isEqualTo(new Laser(5, 0.25, 120, 0.5));
        assertThat(mapper.map().width()).isEqualTo(73);
    }

    @ParameterizedTest
    @ValueSource(strings = {"inf", "Inf", "Infinity"})
    void anInfiniteRangeMeansThatNothingReturned(String word) throws IOException {
        Mapper mapper = new Mapper(CellClassifier.handRule());

        CarmenLog log = CarmenLog.read(log((word + " ").repeat(5), 0.2), mapper::add, Run.defaults());

        assertThat(log.notices()).isEmpty();
        assertThat(mapper.classAt(5.05, 0.05)).isEqualTo(CellClass.FREE);
    }

    @Test
    void rangesInMillimetresAreNoticed() throws IOException {
        CarmenLog log = CarmenLog.read(log("2000 2800 2100 2900 2200 ", 0.2), scan -> {}, Run.defaults());

        assertThat(log.notices()).singleElement().asString().contains("must be in metres");
    }

    @Test
    void theLoggersTimeCountsIfTheSensorHasNone() throws IOException {
        CarmenLog log = CarmenLog.read(log("2 2.8 2 2.8 2 ", 0.03125), scan -> {}, Run.defaults());

        assertThat(log.laser()).isEqualTo(new Laser(5, Math.PI / 4, 50, 0.03125));
    }

    /** Writes 20 scans of five ranges from a standing robot, with only the logger's time. */
    private Path log(String ranges, double period) throws IOException {
        return Files.write(
                folder.resolve("robot.log"),
                IntStream.range(0, 20)
                        .mapToObj(scan -> "FLASER 5 " + ranges + "0.05 0.05 0 0 0 0 0 host " + period * scan)
                        .toList());
    }

    @Test
    void aSimulatedLaserOfShortRangeSeesNoFarther() {
        SceneList scenes = (SceneList) LaserSimulator.standing()
                .withLaser(new Laser(360, Math.PI / 180, 2, 0.2))
                .scenes(FloorPlan.generated(0), 3, Run.defaults());

        // The robot stands within a cell of the middle.
        IntStream seen = IntStream.range(0, Scene.CELLS)
                .filter(cell -> scenes.scenes().stream().anyMatch(scene -> scene.windows()[cell] != 0));
        assertThat(seen.mapToDouble(cell -> Math.hypot(cell / Scene.SIDE - 39.5, cell % Scene.SIDE - 39.5))
                        .max()
                        .orElseThrow())
                .isBetween(19.0, 22.0);
    }

    private static double[] ranges(double time) {
        double board = 0.75 * (time % 4) - 1.5;
        return IntStream.rangeClosed(0, 300)
                .mapToDouble(beam -> -0.75 + 0.005 * beam)
                .map(angle -> (Math.abs(1.53 * Math.tan(angle) - board) < 0.2 ? 1.53 : 3.03) / Math.cos(angle))
                .toArray();
    }

    /** Returns the classes of the cells at some x that were hit within a metre of the robot's axis. */
    private static List<CellClass> classesAt(OccupancyMap map, double x) {
        int column = (int) ((x - map.left()) / map.resolution());
        return IntStream.range(0, map.height())
                .filter(row -> map.hits(column, row) > 0 && Math.abs(map.bottom() + row * map.resolution()) < 1)
                .mapToObj(row -> map.classOf(column, row))
                .toList();
    }
}
