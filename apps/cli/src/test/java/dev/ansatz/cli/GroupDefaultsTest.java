package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.Kuramoto;
import java.io.IOException;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GroupDefaultsTest {
    @Test
    void twoBlobsInUnlikeUnitsAreTwoGroupsAsFromJava() {
        SplittableRandom random = new SplittableRandom(1);
        Matrix points = Matrix.of(
                200, 2, (row, j) -> j == 0 ? 10 * (row % 2) + random.nextGaussian() : 1e4 * random.nextGaussian());
        String table = IntStream.range(0, 200)
                .mapToObj(row -> points.get(row, 0) + "," + points.get(row, 1))
                .collect(Collectors.joining("\n", "x,y\n", "\n"));
        String fromJava = Arrays.stream(Kuramoto.defaults()
                        .group(Couplings.points(points, Run.defaults()))
                        .groups())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining("\n", "group\n", "\n"));
        Shell.Outcome outcome = Shell.withInput(table, "group -");
        assertThat(outcome.ok()).isEqualTo("group\n" + "0\n1\n".repeat(100)).isEqualTo(fromJava);
        assertThat(outcome.err()).contains("standardised");
        assertThat(Shell.withInput(table, "group - --scale none").ok()).isNotEqualTo(fromJava);
    }

    @Test
    void aGraphHasAsManyGroupsAsItNeedsUnlessLimited() throws IOException {
        String triangles = IntStream.range(0, 90)
                .mapToObj(node -> node + "," + (node / 3 * 3 + (node + 1) % 3))
                .collect(Collectors.joining("\n", "from,to\n", "\n"));
        assertThat(count(triangles, "")).isEqualTo(30);
        assertThat(count(triangles, " --merge")).isEqualTo(30);
        assertThat(count(triangles, " --max-groups 4")).isEqualTo(4);
        assertThat(count(triangles, " --no-merge")).isEqualTo(10);
        Shell.withInput(triangles, "group - --merge --no-merge").failed(2, "not both");
    }

    private static int count(String links, String flags) throws IOException {
        return Shell.withInput(links, "group - --input affinity --json" + flags)
                .json()
                .integer("count");
    }
}
