package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ResultsJsonTest {
    @Test
    void eachResultIsARowWithItsMeanAndSpread() throws IOException {
        Report report = Report.titled("t")
                .result(Result.of("three runs", "error", Result.Provenance.STAND_IN, 1, 2, 3)
                        .withPaper(2.5))
                .result(Result.of("one run", "error", Result.Provenance.PAPER, 7)
                        .withNote("a \"note\""))
                .build();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ResultsJson.write(Map.of("toy", report), out);
        assertThat(out.toString(UTF_8)).isEqualToIgnoringWhitespace("""
                [{"experiment": "toy", "id": "three runs", "metric": "error", "paper": 2.5, "value": 2.0, "sd": 1.0,
                  "runs": 3, "data": "stand-in", "note": ""},
                 {"experiment": "toy", "id": "one run", "metric": "error", "paper": null, "value": 7.0, "sd": null,
                  "runs": 1, "data": "paper", "note": "a \\"note\\""}]
                """);
    }
}
