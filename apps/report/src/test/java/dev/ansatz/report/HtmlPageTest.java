package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class HtmlPageTest {
    @Test
    void textStaysText() throws IOException {
        String hostile = "<b>\"&";
        Report report = Report.titled(hostile)
                .note(hostile)
                .result(Result.of(hostile, hostile, Result.Provenance.SIMULATED, 1, 3)
                        .withNote(hostile))
                .table(hostile, Table.of(Column.ofText(hostile, List.of(hostile))))
                .figure(new Figure.Bars(hostile, "x", "y", List.of(hostile), Map.of(hostile, new double[] {1})))
                .build();
        ByteArrayOutputStream page = new ByteArrayOutputStream();
        HtmlPage.write(hostile, Map.of(hostile, report), Drawing.isPossible(), page);
        assertThat(page.toString(UTF_8))
                .doesNotContain("<b>")
                .contains("<td>&lt;b&gt;&quot;&amp;</td>", "<td class=\"number\">1.4</td>");
    }
}
