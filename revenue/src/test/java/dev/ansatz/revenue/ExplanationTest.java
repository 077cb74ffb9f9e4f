package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ExplanationContract;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    private static final Matrix ROWS = Samples.normal(600, 4, 1);

    /** The class is "in" where x1 and x3 are both positive. */
    private static final LabeledData CORNER = LabeledData.of(
            ROWS,
            IntStream.range(0, ROWS.rows())
                    .mapToObj(row -> ROWS.get(row, 0) > 0 && ROWS.get(row, 2) > 0 ? "in" : "out")
                    .toList());

    /** Rows in the corner, outside by x1, and outside by x3. */
    private static final Matrix PROBES =
            Matrix.of(new double[] {1, 0, 1, 0}, new double[] {-1, 0, 1, 0}, new double[] {1, 0, -1, 0});

    @Nested
    class OfTheForest extends ExplanationContract {
        @Override
        protected ForestClassifier fit(LabeledData data) {
            return RandomForest.defaults()
                    .withTrees(20)
                    .withMinLeaf(3)
                    .classifier()
                    .fit(data);
        }

        @Test
        void blamesTheFeatureThatKeepsARowOutOfTheCorner() {
            assertBlames(explain(fit(CORNER), PROBES));
        }

        @Test
        void aConstantFeatureGetsNothing() {
            Matrix rows = Matrix.of(600, 4, (row, j) -> j == 1 ? 7 : ROWS.get(row, j));

            assertThat(explain(fit(LabeledData.of(rows, CORNER.labels())), ROWS)
                            .contributions()
                            .column(1))
                    .containsOnly(0);
        }
    }

    @Nested
    class OfTheNetworks extends ExplanationContract {
        @Override
        protected NetworkClassifier fit(LabeledData data) {
            return NeuralNetwork.defaults()
                    .withHidden(4)
                    .withMaxIterations(40)
                    .classifier()
                    .fit(data);
        }

        @Override
        protected double margin(VectorClassifier model, double[] row, int winner, int rival) {
            return logOdds(model, row, winner, rival);
        }

        @Test
        void blamesTheFeatureThatKeepsARowOutOfTheCorner() {
            assertBlames(explain(fit(CORNER), PROBES));
        }

        /** The rescale rule approximates integrated gradients, which are taken here by finite differences. */
        @Test
        void agreesWithIntegratedGradientsFromTheReference() {
            NetworkClassifier model = fit(Samples.blobs(300, 4, 2, 2, 1));
            Matrix rows = ROWS.selectRows(0, 1, 2, 3, 4, 5, 6, 7);
            Explanations why = explain(model, rows);

            for (int row = 0; row < rows.rows(); row++) {
                int winner = model.classes().indexOf(model.predict(rows.row(row)));
                double[] expected = integratedGradients(
                        point -> logOdds(model, point, winner, 1 - winner),
                        why.references().orElseThrow().row(row),
                        rows.row(row));
                double size = Arrays.stream(expected).map(Math::abs).sum();
                assertThat(why.contributions().row(row)).containsExactly(expected, within(0.05 * size));
            }
        }
    }

    @Nested
    class OfTheRules extends ExplanationContract {
        @Override
        protected RuleSet fit(LabeledData data) {
            return Ripper.defaults().fit(data);
        }

        @Test
        void giveTheRuleThatFiredAndCreditItsConditionsOrThoseThatFailed() {
            RuleSet model = fit(CORNER);

            Explanations why = explain(model, PROBES);

            assertThat(model.rules().get(0))
                    .contains(detail(why, Explanations.RULE).get(0))
                    .contains("x1 > ", "x3 > ");
            // The rules are nearly pure, so each margin is a little under 1.
            assertThat(Samples.flat(why.contributions()))
                    .containsExactly(new double[] {0.5, 0, 0.5, 0, 1, 0, 0, 0, 0, 0, 1, 0}, within(0.05));
        }
    }

    private static void assertBlames(Explanations why) {
        Block parts = why.contributions().view();
        assertThat(Math.min(parts.get(0, 0), parts.get(0, 2)))
                .isGreaterThan(3 * Math.max(Math.abs(parts.get(0, 1)), Math.abs(parts.get(0, 3))));
        assertThat(List.of(parts.largestIn(1), parts.largestIn(2))).containsExactly(0, 2);
    }
}
