package dev.ansatz.occupancy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ansatz.core.Run;
import dev.ansatz.core.testing.Fuzzer;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.occupancy.internal.CellWindow;
import dev.ansatz.occupancy.internal.FloorRaster;
import dev.ansatz.occupancy.internal.WindowGrid;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapperTest {
    private static final Laser LASER = new Laser(181, Math.PI / 180, 50, 1);

    @TempDir
    Path folder;

    @Test
    void aBeamFreesExactlyTheCellsThatItsPointsLieIn() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 50; trial++) {
            Scan scan = Scan.of(
                            random.nextDouble(-5, 5),
                            random.nextDouble(-5, 5),
                            trial < 4 ? trial * Math.PI / 2 : random.nextDouble(7),
                            0,
                            random.nextDouble(0.1, 12))
                    .withMaxRange(10);
            double end = scan.range(0) < 10 ? scan.range(0) : 8;
            DoubleFunction<List<Integer>> cellAt = along -> List.of(
                    WindowGrid.cellOf(scan.x() + along * Math.cos(scan.angle(0))),
                    WindowGrid.cellOf(scan.y() + along * Math.sin(scan.angle(0))));
            Map<List<Integer>, Integer> expected = new HashMap<>();
            DoubleStream.iterate(0, along -> along < end, along -> along + 5e-5)
                    .forEach(along -> expected.put(cellAt.apply(along), 0));
            expected.put(cellAt.apply(end), scan.range(0) < 10 ? 1 : 0);
            WindowGrid grid = new WindowGrid();
            grid.add(scan);
            Map<List<Integer>, Integer> found = new HashMap<>();
            grid.forEachSeen(1, cell -> found.put(List.of(cell.x(), cell.y()), CellWindow.hits(cell.recent())));
            assertThat(found).containsAllEntriesOf(expected).hasSizeLessThanOrEqualTo(expected.size() + 1);
        }
    }

    @Test
    void aHitBeatsACrossingAndAWindowForgetsAfterTwentyScans() {
        Mapper mapper = new Mapper(CellClassifier.handRule());
        mapper.add(Scan.of(0.05, 0.05, 0, 0, 3, 1, 3, Double.NaN, -1));
        assertThat(mapper.map().hitRatio(10, 0)).isEqualTo(1);
        IntStream.range(0, 19).forEach(scan -> mapper.add(Scan.of(0.05, 0.05, 0, 0, 3)));
        assertThat(DoubleStream.of(0.55, 1.05, 3.05, 4).mapToObj(x -> mapper.classAt(x, 0.05)))
                .containsExactly(CellClass.FREE, CellClass.DYNAMIC, CellClass.OCCUPIED, CellClass.UNKNOWN);
        mapper.add(Scan.of(0.05, 0.05, 0, 0, 3));
        assertThat(mapper.classAt(1.05, 0.05)).isEqualTo(CellClass.FREE);
        assertThat(mapper.map().hitRatio(10, 0)).isEqualTo(1 / 21.0);
    }

    @Test
    void aPasserByIsMarkedAndKeptOutOfTheRosMap() throws IOException {
        Mapper mapper = new Mapper(CellClassifier.pretrained());
        assertThat(CarmenLog.read(write(log(40)), 50, mapper::add, Run.defaults()))
                .usingRecursiveComparison()
                .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-12, Double.class)
                .isEqualTo(new CarmenLog(40, 39, LASER, List.of()));
        OccupancyMap map = mapper.map();
        IntFunction<List<CellClass>> column = x -> IntStream.range(0, map.height())
                .filter(row -> map.hits(x, row) > 0 && Math.abs(map.bottom() + row / 10.0) < 1)
                .mapToObj(row -> map.classOf(x, row))
                .toList();
        assertThat(column.apply(15)).hasSizeGreaterThan(15).containsOnly(CellClass.DYNAMIC);
        assertThat(column.apply(30)).hasSizeGreaterThan(15).containsOnly(CellClass.OCCUPIED);

        map.writeRos(folder.resolve("my map: 1.yaml"));
        FloorRaster floor = FloorPlan.read(folder.resolve("my map: 1.yaml")).floor();
        assertThat(floor.isClear(1.55, -map.bottom(), 0.5)).isTrue();
        assertThat(floor.isClear(3.05, -map.bottom(), 0.1)).isFalse();
    }

    @Test
    void damagedLinesAreCountedAndLeaveTheRest() throws IOException {
        List<String> lines = new ArrayList<>(log(25).lines().toList());
        lines.set(3, lines.get(3).substring(0, 200));
        lines.set(5, lines.get(5).replaceFirst("181 \\S+ \\S+", "181 nan -1"));
        Collections.swap(lines, 10, 11);
        assertThat(CarmenLog.read(
                                write("# note\nODOM 1 2\n" + String.join("\r\n", lines)),
                                50,
                                scan -> {},
                                Run.defaults())
                        .notices())
                .containsExactly(
                        "skipped 1 scan cut short or damaged, the first on line 6",
                        "passed over 2 ranges not above 0",
                        "the time steps back 1 time; the scans are taken in the order of the file");
        assertThatThrownBy(() -> CarmenLog.read(write("a,b\n1,2\n"), 50, scan -> {}, Run.defaults()))
                .hasMessageContaining("no FLASER or ROBOTLASER1 line");
    }

    @Test
    void aLogIsDecodedAsItsByteOrderMarkSays() {
        for (Charset encoding : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            Path file = write("marked.log", ("\uFEFF" + log(20)).getBytes(encoding));
            assertThat(CarmenLog.read(file, 50, scan -> {}, Run.defaults()))
                    .extracting(CarmenLog::scans, CarmenLog::notices)
                    .containsExactly(20, List.of());
        }
    }

    @Test
    void bytesThatAreNoTextSpoilOnlyTheirLine() {
        byte[] bytes = log(21).getBytes(StandardCharsets.UTF_8);
        bytes[8] = (byte) 0xFF;

        assertThat(CarmenLog.read(write("damaged.log", bytes), 50, scan -> {}, Run.defaults())
                        .notices())
                .containsExactly("skipped 1 scan cut short or damaged, the first on line 1");
    }

    @Test
    void damagedFilesLetOutOnlyTheNamedExceptions() throws IOException {
        Fuzzer.run(
                "FLASER 3 1 2.5 3 0 0 0 0 0 0 1 h 1\nFLASER 2 1 2 1 1 1 0 0 0 2 h 2\n".getBytes(StandardCharsets.UTF_8),
                damaged -> {
                    Mapper mapper = new Mapper(CellClassifier.handRule());
                    CarmenLog.read(write("log", damaged), 50, mapper::add, Run.defaults());
                });
        Path yaml = Files.writeString(folder.resolve("map.yaml"), "image: map.pgm\nresolution: 0.1\n");
        Fuzzer.run("P2\n# note\n2 2\n255\n0 254 205 254\n".getBytes(StandardCharsets.UTF_8), damaged -> {
            write("map.pgm", damaged);
            FloorPlan.read(yaml);
        });
    }

    /** The robot faces a wall at x = 3.03, and a board of 0.4 m passes at x = 1.53. */
    private static String log(int scans) {
        return IntStream.range(0, scans)
                .mapToObj(scan -> IntStream.rangeClosed(-90, 90)
                        .mapToDouble(Math::toRadians)
                        .mapToObj(angle -> {
                            boolean blocked = Math.abs(1.53 * Math.tan(angle) - (scan % 20 * 0.15 - 1.5)) < 0.2;
                            return Double.toString(Math.min(81.9, (blocked ? 1.53 : 3.03) / Math.cos(angle)));
                        })
                        .collect(Collectors.joining(" ", "FLASER 181 ", " 0 0 0 9 9 9 " + scan + " host 0\n")))
                .collect(Collectors.joining());
    }

    private Path write(String text) {
        return write("robot.log", text.getBytes(StandardCharsets.UTF_8));
    }

    private Path write(String name, byte[] bytes) {
        AtomicFile.write(folder.resolve(name), out -> out.write(bytes));
        return folder.resolve(name);
    }
}
