package dev.ansatz.occupancy.paper;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import dev.ansatz.occupancy.Scan;
import dev.ansatz.occupancy.internal.CellFormat;
import dev.ansatz.occupancy.internal.CellModel;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The real logs do not ship, so the protocol runs on the generated log of an empty, round hall. */
class RealLogsTest {
    private static final double HALL = 4;
    private static final double CIRCLE = 1;

    @Test
    void wallsAreStaticAndPlantedPeopleAreFound() {
        double[] ranges = IntStream.range(0, 360)
                .mapToDouble(beam -> Math.PI * beam / 360)
                .map(angle -> Math.sqrt(HALL * HALL - Math.pow(CIRCLE * Math.sin(angle), 2)) - CIRCLE * Math.cos(angle))
                .toArray();
        List<Scan> scans = IntStream.range(0, 200)
                .mapToDouble(scan -> 0.05 * scan)
                .mapToObj(
                        turn -> Scan.of(CIRCLE * Math.cos(turn), CIRCLE * Math.sin(turn), turn, Math.PI / 360, ranges))
                .toList();
        Report.Builder report = Report.titled("hall");

        RealLogs.addRows(
                report,
                "hall",
                scans,
                0.235,
                Map.of("default", CellFormat.pretrained(), "hand rule", CellModel.HAND_RULE),
                Run.defaults());

        // Nothing in the hall moves but the planted people, so the truth is 0 % and 100 %.
        Map<String, List<Double>> values = report.build().results().stream()
                .collect(Collectors.groupingBy(Result::metric, Collectors.mapping(Result::value, Collectors.toList())));
        assertThat(values.get("walls called dynamic, %")).hasSize(2).allMatch(share -> share < 5);
        assertThat(values.get("planted people found, %")).hasSize(2).allMatch(share -> share > 85);
    }
}
