package dev.ansatz.coreset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ExplanationContract;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KernelExplanationTest extends ExplanationContract {
    private static final KernelRslvq SOFT = KernelRslvq.defaults().withMaxIterations(10);

    @Override
    protected KernelRslvqModel fit(LabeledData data) {
        return SOFT.fit(data);
    }

    @Override
    protected double margin(VectorClassifier model, double[] row, int winner, int rival) {
        return logOdds(model, row, winner, rival);
    }

    /** The secants are exact for a linear kernel, and otherwise approach the integral near the reference. */
    @ParameterizedTest
    @CsvSource({"linear, 1e-6", "rbf, 0.01", "elm, 0.01", "polynomial, 0.01", "tanh, 0.01"})
    void agreesWithIntegratedGradientsNearAReferenceOnTheBoundary(String kernel, double tolerance) {
        KernelRslvqModel model =
                SOFT.withKernel(kernel).withPrototypesPerClass(1).fit(Samples.blobs(120, 4, 2, 2, 1));
        Matrix noise = Samples.normal(6, 4, 2);
        double[] reference = explain(model, noise).references().orElseThrow().row(0);
        assertThat(logOdds(model, reference, 0, 1)).isCloseTo(0, within(1e-5));
        Matrix rows = Matrix.of(6, 4, (row, j) -> reference[j] + 0.1 * noise.get(row, j));

        Explanations why = explain(model, rows);

        for (int row = 0; row < rows.rows(); row++) {
            int winner = model.classes().indexOf(model.predict(rows.row(row)));
            double[] expected = integratedGradients(
                    point -> logOdds(model, point, winner, 1 - winner),
                    why.references().orElseThrow().row(row),
                    rows.row(row));
            double size = Arrays.stream(expected).map(Math::abs).sum();
            assertThat(why.contributions().row(row)).containsExactly(expected, within(tolerance * size));
        }
    }

    @Test
    void namesTheNearestPrototypeOfBothClasses() {
        // The classes alternate along a line, so each has a cluster on either side.
        Matrix noise = Samples.normal(120, 2, 1);
        Matrix rows = Matrix.of(120, 2, (row, j) -> noise.get(row, j) + (j == 0 ? 10 * (row % 4) : 0));
        KernelRslvqModel model = SOFT.withKernel("rbf")
                .fit(LabeledData.of(rows, Samples.blobs(120, 1, 2, 0, 1).labels()));

        Explanations why = explain(model, Matrix.of(4, 2, (row, j) -> j == 0 ? 10 * row : 0));

        List<String> winners = detail(why, Explanations.PROTOTYPE);
        assertThat(winners).containsExactlyInAnyOrder("a #1", "a #2", "b #1", "b #2");
        assertThat(detail(why, Explanations.RIVAL_PROTOTYPE))
                .startsWith(winners.get(1))
                .endsWith(winners.get(2));
    }

    @Test
    void proximitiesAreSplitAmongTheItemsOfTheBasis() {
        LabeledData data = Samples.blobs(40, 3, 2, 2, 1);
        List<double[]> items = List.of(data.features().toArray());
        ToDoubleBiFunction<double[], double[]> kernel =
                (one, other) -> Arithmetic.scalar().dot(one, 0, other, 0, 3);
        ItemClassifier<double[]> model = SOFT.fit(items, data.labels(), kernel, Run.defaults());
        double[] item = {1, 0.5, 0};
        double[] values = model.basis().stream()
                .mapToDouble(other -> kernel.applyAsDouble(item, other))
                .toArray();

        double[] parts =
                explain(model.overBasis(), Matrix.of(values)).contributions().row(0);

        assertThat(parts).hasSize(model.basis().size());
        assertThat(Arrays.stream(parts).sum())
                .isCloseTo(Math.abs(logOdds(model.overBasis(), values, 0, 1)), within(1e-9));
    }
}
