package dev.ansatz.cli;

import static dev.ansatz.cli.Shell.ansatz;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.report.Drawing;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KineticsCommandsTest {
    /** The states last 50 and 25 rows, and the time scale is 16.2. */
    private static final Hmm TRUTH = Hmm.of(
            new double[] {0.5, 0.5},
            Matrix.of(new double[] {0.98, 0.02}, new double[] {0.04, 0.96}),
            GaussianEmissions.diagonal(
                    Matrix.of(new double[] {0, 0}, new double[] {3, 3}), Matrix.of(2, 2, (i, j) -> 1)));

    @TempDir
    Path folder;

    private Path first;
    private Path second;
    private Path model;

    @BeforeEach
    void writeTrajectories() throws IOException {
        first = trajectory(1);
        second = trajectory(2);
        model = folder.resolve("m.json");
    }

    private Path trajectory(int seed) throws IOException {
        Matrix rows = TRUTH.sample(3000, seed).observations();
        return Files.writeString(
                folder.resolve("run" + seed + ".csv"),
                IntStream.range(0, rows.rows())
                        .mapToObj(row -> row + "," + rows.get(row, 0) + "," + (row % 7 == 3 ? "NA" : rows.get(row, 1)))
                        .collect(Collectors.joining("\n", "time,phi,psi\n", "\n")));
    }

    @Test
    void analysesSeveralFilesInPhysicalUnits() throws IOException {
        String command = "kinetics {} {} --lags 1,2,4 --lag 2 --samples 200 --time-step 0.5ns ";
        Fields found = ansatz(command + "--json -o {}", first, second, model).json();
        assertThat(found.text("unit")).isEqualTo("ns");
        assertThat(found.child("chapmanKolmogorov").text("verdict")).isEqualTo("passed");
        Fields time = found.children("scan").get(1).children("timescales").get(0);
        assertThat(8.1).isBetween(time.number("low"), time.number("high"));
        Fields passage = found.child("kinetics").children("passageTimes").get(0);
        assertThat(25.0).isBetween(passage.number("low"), passage.number("high"));

        Fields shown = ansatz("show {} --json", model).json().child("kinetics");
        assertThat(shown.children("passageTimes").get(0).number("value")).isEqualTo(2 * passage.number("value"));
        assertThat(Samples.csv(ansatz("predict {} {} {}", model, first, second).ok())
                        .size())
                .isEqualTo(6000);
        assertThat(Samples.csv(ansatz(command + "--csv", first, second).ok())
                        .column("value")
                        .number(1))
                .isEqualTo(time.number("value"));
        assumeTrue(Drawing.isPossible(), "this machine has no fonts");
        ansatz(command + "--plot {}", first, second, folder.resolve("k.svg")).ok();
        assertThat(folder.resolve("k.svg"))
                .content(UTF_8)
                .contains("lag in ns", "Chapman-Kolmogorov test from state 1");
    }

    @Test
    void refusesWhatItCannotAnalyse() {
        ansatz("kinetics {} --lags 1,3000", first).failed(1, "--lags");
        ansatz("kinetics {} --lags 0", first).failed(2, "--lags");
        ansatz("kinetics {} --time-step fast", first).failed(2, "such as 10ns");
        ansatz("kinetics {} --emissions mixture", first).failed(2, "--emissions");
    }

    @Test
    void refusesATrajectoryThatNeverMoves() {
        Shell.withInput("state\nNA\n" + "1\n".repeat(50), "kinetics -").failed(1, "all frames are the same");
    }

    @Test
    void saysIfTrajectoriesMayHaveBeenTakenForFeatures() throws IOException {
        String command = "kinetics - --lags 1 --samples 0";
        assertThat(Shell.withInput("arr_0,arr_1\n" + "0.5,1.5\n2.5,0.25\n0.75,1\n".repeat(9), command)
                        .err())
                .contains("27 frames of 2 features; if its arrays are trajectories");
        assertThat(Shell.withInput("0.5,2,3,1,7\n2.5,1,4,3,2\n1.5,7,1,2,3\n", command)
                        .err())
                .contains("3 frames of 5 features; if its rows are trajectories");
        assertThat(ansatz("kinetics {} --lags 1 --samples 0", first).err()).doesNotContain("are trajectories");
    }

    @Test
    void namesAnAngleThatWrapsAround() {
        Matrix rows = TRUTH.sample(1000, 1).observations();
        String angles = IntStream.range(0, rows.rows())
                .mapToObj(row -> 20 * rows.get(row, 0) + "," + Math.IEEEremainder(180 + 20 * rows.get(row, 1), 360))
                .collect(Collectors.joining("\n", "phi,psi\n", "\n"));
        assertThat(Shell.withInput(angles, "kinetics - --lags 1 --samples 0").err())
                .contains("the values of 'psi' seem to be angles");
    }

    @Test
    void theChosenNumberOfStatesIsShownWithItsScores() throws IOException {
        assertThat(ansatz("fit hmm {} --states auto --max-iterations 20 -o {} --json", first, model)
                        .json()
                        .integer("states"))
                .isEqualTo(2);
        assertThat(ansatz("show {} --json", model).json().children("stateScores"))
                .hasSize(4);
    }

    @Test
    void aStreamIsAnsweredRowByRowAsAFileIs() throws IOException {
        ansatz("fit hmm {} --lag 3 -o {}", first, model).ok();
        List<String> lines = Files.readAllLines(second);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        List<Integer> answeredBeforeLine = new ArrayList<>();
        InputStream in = new SequenceInputStream(new Enumeration<InputStream>() {
            @Override
            public boolean hasMoreElements() {
                return answeredBeforeLine.size() < lines.size();
            }

            @Override
            public InputStream nextElement() {
                answeredBeforeLine.add(out.size());
                return new ByteArrayInputStream((lines.get(answeredBeforeLine.size() - 1) + "\n").getBytes(UTF_8));
            }
        });
        Terminal terminal = new Terminal(in, out, new PrintStream(OutputStream.nullOutputStream(), true, UTF_8), false);
        assertThat(Ansatz.run(terminal, "predict", model.toString(), "-", "--filtered"))
                .isZero();

        assertThat(answeredBeforeLine.subList(1, lines.size())).doesNotHaveDuplicates();
        assertThat(out.toString(UTF_8))
                .isEqualTo(ansatz("predict {} {} --filtered", model, second).ok());
        Table filtered = Samples.csv(out.toString(UTF_8));
        Table ofStart = Samples.csv(Shell.withInput(String.join("\n", lines.subList(0, 101)), "predict {} -", model)
                .ok());
        // At the last row, all rows are the past.
        assertThat(filtered.column("score_0").number(99))
                .isCloseTo(ofStart.column("score_0").number(99), within(1e-12));
    }

    @Test
    void aStreamOfWordsKeepsAFilterForEachSequence() throws IOException {
        Path words = Files.writeString(
                folder.resolve("words.csv"),
                "town,sky\n" + "a,rain\nb,sun\n".repeat(30) + "a,sun\nb,rain\n".repeat(30));
        ansatz("fit hmm {} --sequence town -o {}", words, model).ok();
        Table states =
                Samples.csv(Shell.withInput("town,sky\na,rain\nb,sun\na,NA\nb,hail\n", "predict {} - --filtered", model)
                        .ok());
        assertThat(states.column("prediction").numbers()).containsExactly(0, 1, 0, 1);
        String answers = Shell.withInput("town,sky\na,rain\nb,sun\n", "predict {} - --filtered", model)
                .ok();
        for (String layout : List.of("town;sky\na;rain\nb;sun\n", "town,sky\r\n\"a,c\",\"rain\"\r\n\r\nb,sun")) {
            assertThat(Shell.withInput(layout, "predict {} - --filtered", model).ok())
                    .isEqualTo(answers);
        }
        Shell.withInput("town,sky\nb,sun\na,rain,sun\n", "predict {} - --filtered", model)
                .failed(1, "has 3");
    }

    @Test
    void aModelOfAnEarlierFormatStillPassesOverAStepWithAMissingValue() throws IOException {
        ansatz("fit hmm {} -o {}", first, model).ok();
        Path old = Files.writeString(
                folder.resolve("old.json"), Files.readString(model).replaceFirst("\"usesPartialSteps\" ?: true,", ""));
        for (String flag : List.of("", " --filtered")) {
            String blank = Shell.withInput("phi,psi\n0,0\nNA,NA\n", "predict {} -" + flag, old)
                    .ok();
            assertThat(Shell.withInput("phi,psi\n0,0\n9,NA\n", "predict {} -" + flag, old)
                            .ok())
                    .isEqualTo(blank);
            assertThat(Samples.csv(Shell.withInput("phi,psi\n0,0\n9,NA\n", "predict {} -" + flag, model)
                                    .ok())
                            .column("prediction")
                            .number(1))
                    .isEqualTo(1);
        }
    }

    @Test
    void aStreamThatOnlyStartsPlainlyStillHasItsLayoutFound() throws IOException {
        ansatz("fit hmm {} -o {}", first, model).ok();
        String rows = "0.5,1\n3,2.5\n".repeat(3);
        String answers = Shell.withInput("phi,psi\n" + rows, "predict {} - --filtered", model)
                .ok();
        assertThat(Shell.withInput("phi,psi\ndeg,deg\n" + rows, "predict {} - --filtered", model)
                        .ok())
                .isEqualTo(answers);
    }
}
