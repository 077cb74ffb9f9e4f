package dev.ansatz.core.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.baseline.Ridge;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wild value gives what a missing one gives, and real extremes are left alone. */
class WildValuesTest {
    private static final int ROWS = 300;
    private static final PipelineTrainer LDA = PipelineTrainer.of(Lda.defaults());
    private static final List<String> LABELS =
            IntStream.range(0, ROWS).mapToObj(row -> row % 2 == 0 ? "a" : "b").toList();

    @ParameterizedTest
    @CsvSource({"999999, 1", "-9999, 6", "-999.25, 120", "17300, 2", "-1e30, 1"})
    void aWildValueCountsAsMissing(double wild, int count) {
        Pipeline fromWild = Samples.loaded(Samples.saved(LDA.fit(rowsWith(wild, count), LABELS)), Pipeline.class);
        Pipeline fromMissing = LDA.fit(rowsWith(Double.NaN, count), LABELS);

        assertThat(fromWild.predict(rowsWith(wild, count)).column("score_a").numbers())
                .containsExactly(fromMissing
                        .predict(rowsWith(Double.NaN, count))
                        .column("score_a")
                        .numbers());
        assertThat(fromWild.report().notices().get(0)).contains("'x1'", "line 1:");
    }

    @Test
    void aCodeThatTrainingNeverSawIsMissingButAnExtremeValueIsNot() {
        Pipeline pipeline = LDA.fit(rowsWith(0, 0), LABELS);

        assertThat(pipeline.predict(new double[] {-9999}).score("a"))
                .isEqualTo(pipeline.predict(new double[] {Double.NaN}).score("a"));
        assertThat(pipeline.predict(new double[] {5000}).score("b")).isEqualTo(1);
    }

    @Test
    void farValuesThatGoWithTheClassAreKept() {
        double[][] rows = rowsWith(0, 0);
        IntStream.range(0, 5).forEach(row -> rows[row][0] = 1e5 + row);
        List<String> labels = IntStream.range(0, ROWS)
                .mapToObj(row -> row < 5 ? "fraud" : "fine")
                .toList();

        assertThat(LDA.fit(rows, labels).predict(rows).column("prediction").texts())
                .isEqualTo(labels);
    }

    @Test
    void aCodeThatGoesWithTheClassIsMissingAndMarked() {
        double[][] rows = rowsWith(0, 0);
        IntStream.range(0, 20).forEach(i -> rows[2 * i + 1][0] = -9999);

        Pipeline pipeline = Samples.loaded(Samples.saved(LDA.fit(rows, LABELS)), Pipeline.class);

        assertThat(pipeline.predict(new double[][] {{0}, {4}, {-9999}})
                        .column("prediction")
                        .texts())
                .containsExactly("a", "b", "b");
    }

    @Test
    void heavyTailsAndRareEventsAreNotWild() {
        for (int seed = 0; seed < 50; seed++) {
            double[] normal = Samples.normal(ROWS, 1, seed).column(0);
            double[] incomes =
                    Arrays.stream(normal).map(z -> Math.exp(10 + 1.5 * z)).toArray();
            double[] rare = Arrays.stream(normal).map(z -> z > 2 ? 999 : 0).toArray();

            assertThat(Arrays.stream(incomes).filter(PlausibleRange.of(incomes, ROWS)::excludes))
                    .isEmpty();
            assertThat(Arrays.stream(rare).filter(PlausibleRange.of(rare, ROWS)::excludes))
                    .isEmpty();
        }
    }

    @Test
    void aKeptColumnStaysAsItIsAndRefusingMissingValuesRefusesCodesToo() {
        Table table = Samples.table(LabeledData.of(Matrix.of(rowsWith(-9999, 2)), LABELS));

        assertThat(LDA.fit(table.withKept("x1")).modelSpace().unit(0)).isGreaterThan(500);
        assertThatThrownBy(() -> LDA.withMissing(Missing.REFUSE).fit(table)).hasMessageContainingAll("row 1", "'x1'");
    }

    @Test
    void aTargetThatIsACodeIsNotLearned() {
        double[][] rows = rowsWith(0, 0);
        double[] targets = Arrays.stream(rows).mapToDouble(row -> 2 * row[0]).toArray();
        targets[7] = -9999;

        Pipeline line = PipelineTrainer.of(Input.TARGETS, Ridge.defaults()).fit(rows, targets);

        assertThat(line.predict(new double[] {1}).value()).isCloseTo(2, within(0.01));
        assertThatThrownBy(() -> PipelineTrainer.of(Input.TARGETS, Ridge.defaults())
                        .withMissing(Missing.REFUSE)
                        .fit(rows, targets))
                .hasMessageContaining("row 8");
    }

    /** One feature, 4 higher in class b, whose first values are replaced. */
    private static double[][] rowsWith(double value, int count) {
        Matrix noise = Samples.normal(ROWS, 1, 3);
        return Matrix.of(ROWS, 1, (row, j) -> row < count ? value : noise.get(row, 0) + 4 * (row % 2))
                .toArray();
    }
}
