package dev.ansatz.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Page;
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

    @Test
    void everyTextOfAPageStaysText() throws IOException {
        String text = "<b>\"&";
        Chart.Axis axis = Chart.Axis.covering(0, 2, value -> text);
        Chart.Row row = new Chart.Row(text, Page.Status.BAD, text, text, 0, 1, 2, List.of(1.0));
        List<Page.Part> parts = List.of(
                new Page.Callout(Page.Status.GOOD, text, List.of(new Page.Paragraph(text))),
                new Page.Folded(text, List.of(new Page.Entries(List.of(new Page.Entry(text, text))))),
                new Page.Grid(
                        text,
                        List.of(new Page.Cells(text, false, List.of(text)), new Page.Cells(text, true, List.of(text)))),
                new Chart.Intervals(text, axis, List.of(new Chart.Tick(1, text)), text, List.of(text), List.of(row)),
                new Chart.Curves(
                        text,
                        axis,
                        axis,
                        text,
                        text,
                        text,
                        List.of(new Chart.Curve(text, text, new double[] {1, 2}, 1, 1))));
        assertThat(html(new Page(text, text, List.of(new Page.Section(text, text, parts)))))
                .doesNotContain("<b>", "<script", "http")
                .contains("<bdi>&lt;b&gt;&quot;&amp;</bdi>", "<td class=\"number\">&lt;b&gt;");
    }

    @Test
    void chartsAreDrawnToScaleAndWithoutFonts() throws IOException {
        Chart.Axis axis = Chart.Axis.covering(0, 3.7, Double::toString);
        assertThat(axis.ticks()).extracting(Chart.Tick::value).containsExactly(0.0, 1.0, 2.0, 3.0, 4.0);
        List<Chart.Row> rows = List.of(
                new Chart.Row("a", Page.Status.GOOD, "keep", "", 1, 2, 3, List.of()),
                new Chart.Row("b", Page.Status.GOOD, "keep", "", 2, Double.POSITIVE_INFINITY, 9, List.of()));
        Chart.Curve curve = new Chart.Curve("c", "", new double[] {1, 2, 2, 4}, 2, Double.NaN);
        List<Page.Part> parts = List.of(
                new Chart.Intervals("", axis, List.of(), "", List.of(), rows),
                new Chart.Curves("", axis, axis, "paid", "due", "goal", List.of(curve)),
                new Page.Illustration(new Figure.Regions("", 1, new int[] {0})));
        assertThat(html(new Page("", "", List.of(new Page.Section("s", "", parts)))))
                .contains(
                        "x1=\"25.0%\" x2=\"75.0%\"",
                        "x1=\"50.0%\" x2=\"100.0%\"",
                        "beyond the axis",
                        "\"known\" points=\"0.0,100.0 25.0,75.0 50.0,50.0\"",
                        "\"expected\" points=\"50.0,50.0 75.0,50.0 100.0,0.0\"",
                        Drawing.NO_FONTS)
                .doesNotContain("<img", "NaN", "Infinity", "goal");
    }

    private static String html(Page page) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        HtmlPage.write(page, false, out);
        return out.toString(UTF_8);
    }
}
