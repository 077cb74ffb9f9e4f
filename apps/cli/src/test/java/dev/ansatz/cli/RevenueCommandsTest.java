package dev.ansatz.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RevenueCommandsTest {
    private static final String FORMULA = "=1+1";
    private static final String MARKUP = "<b>&x";

    @TempDir
    static Path folder;

    private static Path log;
    private static Path model;

    @BeforeAll
    static void simulateAndFit() throws IOException {
        String game = Shell.ansatz("revenue simulate --users 1500 --length 60d").ok();
        log = Files.writeString(
                folder.resolve("log.csv"),
                game.replace("simulated-01", FORMULA)
                        .replace("simulated-02", MARKUP)
                        .replaceFirst("user,time", "player,at"));
        model = folder.resolve("model.json");
        Shell.ansatz("revenue fit {} --user player --time at --horizon 4w --ages 3d,1w -o {}", log, model)
                .ok();
    }

    @Test
    void evaluatesTheUsersWithAWholeHorizon() throws IOException {
        Fields score = Shell.ansatz(
                        "revenue evaluate {} --user player --time at --horizon 28d --model baseline --json", log)
                .json();
        assertThat(score.entries()).containsKeys("mse", "baselineMse", "gini", "total");
        assertThat(score.integer("users")).isEqualTo(25 * 33);
        assertThat(score.number("mse")).isEqualTo(score.number("baselineMse")).isPositive();
    }

    @Test
    void predictsWithTheColumnsOfTrainingAndKeepsNamesText() throws IOException {
        assertThat(Samples.csv(Shell.withInput(Files.readString(log), "revenue predict {} -", model)
                                .ok())
                        .size())
                .isEqualTo(1500);
        assertThat(Shell.ansatz("revenue predict {} {} --by campaign", model, log)
                        .ok())
                .contains("\n'" + FORMULA + ",38,");
        assertThat(Shell.ansatz("show {}", model).ok()).contains("Lifetime value at 28 days");
    }

    @Test
    void costsGiveAReturnAndAVerdict() throws IOException {
        Path costs = Files.writeString(
                folder.resolve("costs.csv"),
                "Campaign;Cost\nsimulated-39;0,25 €\nsimulated-39;0,25 €\n" + MARKUP + ";1.000.000,00 €\nother;5 €\n");
        Shell.Outcome outcome =
                Shell.ansatz("revenue predict {} {} --by campaign --costs {} --since 2024-01-01", model, log, costs);
        Table table = Samples.csv(outcome.ok());
        assertThat(table.column("campaign").texts()).startsWith("simulated-39", MARKUP);
        assertThat(table.column("verdict").texts()).startsWith("keep", "stop");
        assertThat(table.column("return").number(0))
                .isCloseTo(2 * table.column("outlook").number(0), within(1e-5));
        assertThat(outcome.err()).contains("no users for 'other'");

        Path page = folder.resolve("report.html");
        Shell.ansatz("revenue report {} {} --costs {} -o {}", model, log, costs, page)
                .ok();
        assertThat(page)
                .content()
                .contains(
                        "&lt;b&gt;&amp;x",
                        "Stop 2 of 41 campaigns",
                        "€5.00 and brought nobody",
                        "what came true",
                        "Rules for heavy payers")
                .doesNotContain(MARKUP, "<script", "src=\"http");
    }

    @Test
    void aPageWithoutCostsNamesTheFlagThatGivesThem() {
        Path page = folder.resolve("plain.html");
        Shell.ansatz("revenue report {} {} --as-of 2024-01-08 --no-back-test -o {}", model, log, page)
                .ok();
        assertThat(page)
                .content()
                .contains("Give --costs", "not tried on past days")
                .doesNotContain("option `");
    }

    @Test
    void theWindowsAreCheckedTogetherAndAgesMayBeRepeated() throws IOException {
        assertThat(Shell.ansatz("revenue profiles {} --user player --time at --observe 200d --horizon 60w", log)
                        .ok())
                .startsWith("user,campaign,start,");
        Fields fit = Shell.ansatz(
                        "revenue fit {} --user player --time at --horizon 4w --model baseline --ages 5d"
                                + " --ages 2d,5d --json",
                        log)
                .json();
        assertThat(fit.numbers("ages")).containsExactly(2, 5);
    }

    @Test
    void wrongCallsSayWhatToDo() {
        Shell.ansatz("revenue fit {} --observe 7", log).failed(2, "--observe", "7d");
        Shell.ansatz("revenue fit {} --observe 30d --horizon 2w", log).failed(2, "--horizon");
        Shell.ansatz("revenue fit {} --user player --time at", log).failed(1, "--horizon", "would work");
        Shell.ansatz("revenue evaluate {} --zone Mars", log).failed(2, "Europe/Berlin");
        Shell.ansatz("revenue predict {} {} --costs {}", model, log, log).failed(2, "--by campaign");
        Shell.ansatz("revenue fitt {} --user x", log).failed(2, "did you mean 'fit'");
        Shell.ansatz("predict {} {}", model, log).failed(1, "revenue predict");
    }

    @Test
    void theGeneralLearnersTakeNumbersOrClassesAsTheLabelIs() throws IOException {
        Fields ridge = Shell.ansatz("evaluate ridge tecator --label fat --tune penalty=1000000,0.01 --json")
                .json();
        assertThat(ridge.number("mse")).isLessThan(0.1 * ridge.number("baseline"));
        assertThat(ridge.children("chosen"))
                .allMatch(choice -> choice.text("penalty").equals("0.01"));
        Fields forest = Shell.ansatz("evaluate forest breast-cancer-wisconsin --trees 20 --json")
                .json();
        assertThat(forest.text("method")).isEqualTo("forest-classifier");
        assertThat(forest.number("accuracy")).isGreaterThan(0.94);
        Shell.ansatz("fit ridge breast-cancer-wisconsin").failed(1, "is not a number");
    }
}
