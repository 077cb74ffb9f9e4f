package dev.ansatz.lvq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.CounterfactualClassifier.Moves;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Distances over the observed values, in training, prediction and explanation. */
class ObservedValuesTest {
    private static final Run RUN = Run.defaults();
    private static final LabeledData BLOBS = withMissing(Samples.blobs(150, 4, 3, 3, 1));

    static Stream<LvqTrainer<?>> trainers() {
        return Stream.of(
                Glvq.defaults(),
                Gmlvq.defaults(),
                Gmlvq.defaults().withRank(2),
                Lgmlvq.defaults(),
                Grlvq.defaults(),
                Rslvq.defaults(),
                ConstrainedGlvq.defaults(),
                ConstrainedRslvq.defaults());
    }

    @Test
    void aMissingValueAddsNothingToADistance() {
        LvqModel model = LvqModel.of(Samples.csv("x,y,label\n0,0,a\n3,4,b\n").labeled("label"));

        // The squared distances are 1 and 4, and D is 25.
        assertThat(model.scores(new double[] {1, Double.NaN}))
                .containsExactly(new double[] {0.12, -0.12}, within(1e-12));
        assertThat(model.scores(new double[] {Double.NaN, Double.NaN})).containsExactly(new double[2], within(1e-12));
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void theNearestPrototypeWinsAndMissingValuesExplainNothing(LvqTrainer<?> trainer) {
        LvqModel model = trainer.withMaxIterations(24).fit(BLOBS);
        Matrix rows = BLOBS.features().selectRows(IntStream.range(0, 30).toArray());
        Matrix contributions = model.explain(rows, RUN).contributions();
        Matrix changes = model.smallestChanges(rows, Moves.FREE, RUN);
        List<String> predicted = model.predict(rows);

        for (int row = 0; row < rows.rows(); row++) {
            double[] x = rows.row(row);
            int nearest = IntStream.range(0, 3)
                    .boxed()
                    .min(Comparator.comparingDouble(k -> distance(model, x, k)))
                    .orElseThrow();
            double[] scores = Arrays.stream(model.scores(x)).sorted().toArray();
            assertThat(predicted.get(row)).isEqualTo(model.prototypeLabels().get(nearest));
            assertThat(Arrays.stream(contributions.row(row)).sum())
                    .isCloseTo(model.sigma().isPresent() ? Math.log(scores[2] / scores[1]) : scores[2], within(1e-8));
            for (int j = 0; j < x.length; j++) {
                if (Double.isNaN(x[j])) {
                    assertThat(new double[] {contributions.get(row, j), changes.get(row, j)})
                            .containsExactly(new double[2], within(0.0));
                }
            }
        }
        List<String> after = model.predict(Matrix.of(30, 4, (row, j) -> rows.get(row, j) + changes.get(row, j)));
        assertThat(IntStream.range(0, 30)).noneMatch(row -> after.get(row).equals(predicted.get(row)));
    }

    @Test
    void aPipelineScalesByTheObservedValuesAndLeavesTheOthersMissing() {
        Table table =
                Samples.csv("x,y,label\n1,,a\n3,5,a\n,7,a\n10,20,b\n,22,b\n").withLabel("label");
        Pipeline fitted = PipelineTrainer.of(ConstrainedGlvq.defaults().withAlpha(0))
                .withMissing(Missing.OBSERVED)
                .fit(table);
        Pipeline loaded = Samples.loaded(Samples.saved(fitted), Pipeline.class);

        // With α = 0 the prototypes are the means of each class's observed values.
        assertThat(Samples.flat(loaded.modelSpace()
                        .toOriginal(loaded.model(LvqModel.class).prototypes())))
                .containsExactly(new double[] {2, 6, 10, 21}, within(1e-6));
        // The observed values of x are 1, 3 and 10.
        assertThat(loaded.prepare(table, RUN).get(0, 0))
                .isCloseTo((1 - 14 / 3.0) / Math.sqrt(134 / 9.0), within(1e-12));
        assertThat(loaded.prepare(table, RUN).get(0, 1)).isNaN();
        assertThat(loaded.explain(table).column("contribution_y").number(0)).isZero();
    }

    @Test
    void aMedianMisleadsWhereTheObservedValuesDoNot() {
        // Class a is three times as large, so the median of x lies in it. Without x, y still tells the classes apart.
        Matrix noise = Samples.normal(200, 2, 1);
        Table train = Table.ofRows(
                        "label",
                        IntStream.range(0, 200)
                                .mapToObj(row -> row % 4 == 0 ? "b" : "a")
                                .toList(),
                        List.of("x", "y"),
                        Matrix.of(200, 2, (row, j) -> noise.get(row, j) + (row % 4 == 0 ? 8 - 4 * j : 0)))
                .withLabel("label");
        PipelineTrainer trainer = PipelineTrainer.of(Glvq.defaults());
        Table row = Samples.csv("x,y\nNA,4\n");

        assertThat(trainer.fit(train).predict(row).column("prediction").text(0)).isEqualTo("a");
        assertThat(trainer.withMissing(Missing.OBSERVED)
                        .fit(train)
                        .predict(row)
                        .column("prediction")
                        .text(0))
                .isEqualTo("b");
    }

    @Test
    void otherMethodsAndTransformersAreRefused() {
        Table table = Samples.table(Samples.blobs(30, 3, 2, 3, 1));

        assertThatThrownBy(() -> PipelineTrainer.of(Lda.defaults())
                        .withMissing(Missing.OBSERVED)
                        .fit(table))
                .hasMessageContaining("only the LVQ family");
        assertThatThrownBy(() -> PipelineTrainer.of(Glvq.defaults())
                        .withFeatures(Input.UNLABELED, Pca.defaults())
                        .withMissing(Missing.OBSERVED)
                        .fit(table))
                .hasMessageContaining("a transformer needs every value");
    }

    /** The definition: |Ω(x − w)|², with 0 in place of a missing difference. */
    private static double distance(LvqModel model, double[] x, int prototype) {
        Matrix difference = Matrix.of(
                x.length,
                1,
                (j, one) -> Double.isNaN(x[j]) ? 0 : x[j] - model.prototypes().get(prototype, j));
        Optional<Matrix> omega = model.localProjections().isEmpty()
                ? model.projection()
                : Optional.of(model.localProjections().get(prototype));
        return Arrays.stream(omega.map(matrix -> matrix.times(difference))
                        .orElse(difference)
                        .column(0))
                .map(value -> value * value)
                .sum();
    }

    private static LabeledData withMissing(LabeledData data) {
        Matrix rows = Matrix.of(
                data.size(),
                4,
                (row, j) ->
                        (row + 2 * j) % 5 == 0 ? Double.NaN : data.features().get(row, j));
        return UnlabeledData.ofRowsWithMissing(rows, data.space()).withLabels(data.labels());
    }
}
