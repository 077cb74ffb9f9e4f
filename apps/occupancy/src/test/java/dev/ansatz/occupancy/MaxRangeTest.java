package dev.ansatz.occupancy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Far walls are mapped, and the reading for "no return" is not. */
class MaxRangeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"3.05, 4, 0", "3.05, 5.6, 0.1", "12.05, 16, 0", "12.05, 25, 0.1", "30.05, 81.9, 0"})
    void aFlatWallIsMappedAndTheScannersLimitIsNot(double wall, double limit, double stride) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        OccupancyMap map = map(
                "",
                stride,
                (x, angle) -> Math.min(limit, (wall - x) / Math.cos(angle) + random.nextGaussian(0, 0.005)));
        assertThat(occupiedXs(map)).hasSizeGreaterThan(30).allMatch(x -> Math.abs(x - wall) < 0.01);
    }

    @ParameterizedTest
    @CsvSource({"5.6, 0", "30, 0", "81.9, 0", "12, 0.1", "7.5, 0.1"})
    void anOpenFieldIsFree(double limit, double stride) throws IOException {
        OccupancyMap map = map("", stride, (x, angle) -> limit);
        assertThat(occupiedXs(map)).isEmpty();
        assertThat(map.classOf(40, map.height() / 2)).isEqualTo(CellClass.FREE);
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 12})
    void aRoundWallStaysUnlessTheLogStatesThatRange(double radius) throws IOException {
        assertThat(occupiedXs(map("", 0, (x, angle) -> radius))).hasSizeGreaterThan(60);
        assertThat(occupiedXs(map("PARAM robot_front_laser_max " + radius + " 0 host 0\n", 0, (x, angle) -> radius)))
                .isEmpty();
    }

    @Test
    void aFarWallSeenThroughADoorIsNoLimit() throws IOException {
        OccupancyMap map = map("", 0, (x, angle) -> Math.abs(angle) < 0.03 ? 8.55 / Math.cos(angle) : 1);
        assertThat(occupiedXs(map)).anyMatch(x -> Math.abs(x - 8.55) < 0.01);
    }

    /** Maps 20 scans of a robot that drives along x. The ranges are a function of its x and the beam's angle. */
    private OccupancyMap map(String header, double stride, DoubleBinaryOperator range) throws IOException {
        String scans = IntStream.range(0, 20)
                .mapToObj(scan -> IntStream.rangeClosed(-90, 90)
                        .mapToObj(degrees -> String.format(
                                Locale.ROOT, "%.2f", range.applyAsDouble(scan * stride, Math.toRadians(degrees))))
                        .collect(Collectors.joining(
                                " ", "FLASER 181 ", " " + scan * stride + " 0 0 0 0 0 " + scan + " host 0\n")))
                .collect(Collectors.joining());
        Mapper mapper = new Mapper(CellClassifier.pretrained());
        CarmenLog.read(Files.writeString(folder.resolve("robot.log"), header + scans), mapper::add, Run.defaults());
        return mapper.map();
    }

    /** Returns x of the centre of each occupied cell. */
    private static List<Double> occupiedXs(OccupancyMap map) {
        return IntStream.range(0, map.width() * map.height())
                .filter(cell -> map.classOf(cell % map.width(), cell / map.width()) == CellClass.OCCUPIED)
                .mapToObj(cell -> map.left() + (cell % map.width() + 0.5) * map.resolution())
                .toList();
    }
}
