package dev.ansatz.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.spi.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownPageTest {
    @Test
    void textStaysTextAndThePictureLiesBesideThePage(@TempDir Path folder) throws IOException {
        Report report = Report.titled("<b>bold</b>")
                .result(Result.of("a|b", "error", Result.Provenance.PAPER, 1, 3).withPaper(2.5))
                .figure(new Figure.Bars("Bars", "x", "y", List.of("one"), Map.of("y", new double[] {1})))
                .build();
        boolean canDraw = Drawing.isPossible();
        MarkdownPage.write("Title", "", Map.of("trial", report), canDraw, folder.resolve("page.md"));

        String page = Files.readString(folder.resolve("page.md"));
        assertThat(page).contains("**\\<b>bold\\</b>**", "| a\\|b | error | 2.5 | 2 | 1.4 | 2 | paper |");
        assertThat(page.contains("![Bars](page-figures/trial.png)")).isEqualTo(canDraw);
        assertThat(Files.exists(folder.resolve("page-figures/trial.png"))).isEqualTo(canDraw);
    }
}
