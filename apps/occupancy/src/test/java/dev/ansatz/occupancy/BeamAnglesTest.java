package dev.ansatz.occupancy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.testing.Fuzzer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A robot at the origin faces a flat wall. With the right angles, every beam ends on it. */
class BeamAnglesTest {
    private static final double WALL = 3.05;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "PARAM laser_front_laser_resolution 0.25 0 h 0, 401, 0.25",
        "PARAM laser_front_laser_resolution 0.5 0 h 0, 201, 0.5",
        "PARAM laser_front_laser_fov 100 0 h 0, 101, 1",
        "ODOM 0 0 0, 401, 0.25",
        "ODOM 0 0 0, 400, 0.25"
    })
    void flaserBeamsFollowTheLogsParameters(String firstLine, int beams, double step) throws IOException {
        List<Scan> scans = new ArrayList<>();
        CarmenLog log = read(firstLine + "\nFLASER " + ranges(beams, -50, step) + " 0 0 0 0 0 0 1 h 1\n", scans);

        assertOnTheWall(scans);
        assertThat(log.notices()).anyMatch(notice -> notice.contains("span 100 degrees"));
    }

    @ParameterizedTest
    @CsvSource({"0, ''", "2 0.5 0.5, 1000"})
    void robotLaserLinesGiveTheirOwnAnglesAndAreNotCountedTwice(String remissions, String turnAxis) throws IOException {
        List<Scan> scans = new ArrayList<>();
        CarmenLog log = read(robotLaser(remissions, turnAxis) + "FLASER 3 1 2 3 0 0 0 0 0 0 1 h 1\n", scans);

        assertOnTheWall(scans);
        assertThat(log.notices()).anyMatch(notice -> notice.contains("passed over 1 FLASER line"));
    }

    @Test
    void damagedRobotLaserLinesLetOutOnlyTheNamedException() {
        Fuzzer.run(robotLaser("1 0.5", "").getBytes(UTF_8), damaged -> {
            try {
                read(new String(damaged, UTF_8), new ArrayList<>());
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    /** The laser heads 0.5 to the left, and its beams start at -1: they fan out from -0.5 in steps of 0.25. */
    private static String robotLaser(String remissions, String turnAxis) {
        return "ROBOTLASER1 0 -1 1 0.25 81.9 0.01 0 " + ranges(5, Math.toDegrees(-0.5), Math.toDegrees(0.25)) + " "
                + remissions + " 0 0 0.5 -0.2 0 0 0 0 0 0 " + turnAxis + " 1 h 1\n";
    }

    private static String ranges(int beams, double firstDegrees, double step) {
        return IntStream.range(0, beams)
                .mapToObj(beam -> " " + WALL / Math.cos(Math.toRadians(firstDegrees + beam * step)))
                .collect(Collectors.joining("", Integer.toString(beams), ""));
    }

    private CarmenLog read(String log, List<Scan> scans) throws IOException {
        return CarmenLog.read(Files.writeString(folder.resolve("robot.log"), log), 50, scans::add, Run.defaults());
    }

    private static void assertOnTheWall(List<Scan> scans) {
        assertThat(scans).hasSize(1);
        Scan scan = scans.get(0);
        for (int beam = 0; beam < scan.beams(); beam++) {
            assertThat(scan.x() + scan.range(beam) * Math.cos(scan.angle(beam))).isCloseTo(WALL, within(1e-9));
        }
    }
}
