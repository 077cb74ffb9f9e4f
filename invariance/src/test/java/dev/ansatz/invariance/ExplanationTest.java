package dev.ansatz.invariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ExplanationContract;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class ExplanationTest extends ExplanationContract {
    private static final Invariance SMALL =
            Invariance.defaults().withProjections(3).withVectors(4).withMaxIterations(60);

    @Override
    protected InvarianceModel fit(LabeledData data) {
        return SMALL.fit(data);
    }

    /** Without a front end the margin is a quadratic form plus a constant, which is its value at 0. */
    @Test
    void withoutAFrontEndThePartsAreIntegratedGradientsFromZeroAndAShareOfTheConstant() {
        InvarianceModel model = SMALL.withFrontEnd(Invariance.FrontEnd.NONE).fit(Samples.blobs(100, 4, 2, 3, 1));
        double[] row = {3, 0.5, -1, 0};
        int winner = model.classes().indexOf(model.predict(row));
        ToDoubleFunction<double[]> lead = point -> margin(model, point, winner, 1 - winner);
        double[] parts = integratedGradients(lead, new double[4], row);
        double share = lead.applyAsDouble(new double[4])
                / Arrays.stream(parts).map(Math::abs).sum();

        assertThat(explain(model, Matrix.of(row)).contributions().row(0))
                .containsExactly(
                        Arrays.stream(parts)
                                .map(part -> part + share * Math.abs(part))
                                .toArray(),
                        within(1e-6));
    }

    @Test
    void deskewingGivesThePartsBackToWhereTheInkWas() {
        Matrix noise = Samples.normal(60, 81, 1);
        // A bar through the middle of 9 x 9 pixels, which lies or stands.
        Matrix bars = Matrix.of(60, 81, (row, j) -> {
            int along = row % 2 == 0 ? j % 9 : j / 9;
            int across = row % 2 == 0 ? j / 9 : j % 9;
            return across == 4 && Math.abs(along - 4) < 2 ? 1 + 0.05 * noise.get(row, j) : 0;
        });
        InvarianceModel model = SMALL.withDeskew(true)
                .withRoots(true)
                .fit(LabeledData.of(bars, Samples.blobs(60, 1, 2, 0, 1).labels()));
        int shift = 2 * 9 + 1;
        Matrix moved = Matrix.of(1, 81, (only, j) -> j < shift ? 0 : bars.get(0, j - shift));

        double[] parts = explain(model, bars.selectRows(0)).contributions().row(0);

        assertThat(Arrays.stream(parts).sum()).isCloseTo(margin(model, bars.row(0), 0, 1), within(1e-9));
        assertThat(Arrays.copyOfRange(explain(model, moved).contributions().row(0), shift, 81))
                .containsExactly(Arrays.copyOf(parts, 81 - shift), within(1e-4));
    }
}
