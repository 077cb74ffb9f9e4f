package dev.ansatz.lvq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.lvq.paper.Tecator;
import org.junit.jupiter.api.Test;

/**
 * The constrained forms against optima from a cone solver and from SLSQP, within the tolerances that each file states.
 */
class OptimumTest {
    @Test
    void constrainedGlvqReachesTheGlobalOptimum() {
        Fields reference = Samples.json("/reference/glvq-op2.json");
        for (Fields expected : reference.children("cases")) {
            LvqModel model = ConstrainedGlvq.defaults()
                    .withAlpha(expected.number("alpha"))
                    .fit(rows(reference));
            assertOptimum(model, expected);
            assertThat(model.predict(reference.matrix("probes", 2))).isEqualTo(expected.texts("probePredictions"));
        }
    }

    @Test
    void aLargeAlphaSolvesTheProblemWithoutSlack() {
        Fields reference = Samples.json("/reference/glvq-op1.json");
        LvqModel model =
                ConstrainedGlvq.defaults().withAlpha(100).withSmoothing(1e-7).fit(rows(reference));
        assertThat(Samples.flat(model.prototypes()))
                .containsExactly(Samples.flat(reference.matrix("prototypes", 2)), within(2e-3));
        assertThat(model.quantizationError(rows(reference)))
                .isCloseTo(reference.number("quantisationError"), withinPercentage(0.01));
    }

    @Test
    void constrainedRslvqReachesTheOptimum() {
        Fields reference = Samples.json("/reference/rslvq-op.json");
        for (Fields expected : reference.children("cases")) {
            ConstrainedRslvq trainer = ConstrainedRslvq.defaults()
                    .withAlpha(expected.number("alpha"))
                    .withSigma(Math.sqrt(expected.number("sigmaSquared")));
            assertOptimum(trainer.fit(rows(reference)), expected);
        }
    }

    @Test
    void tecatorReachesTheGlobalOptimum() {
        Split<LabeledData> data = Tecator.data();
        for (Fields expected : Samples.json("/reference/tecator-op2.json").children("cases")) {
            LvqModel model = ConstrainedGlvq.defaults()
                    .withAlpha(expected.number("alpha"))
                    .fit(data.train());
            double distance = Math.sqrt(Arithmetic.scalar()
                    .squaredDistance(
                            model.prototypes().row(0), 0, model.prototypes().row(1), 0, 100));
            double correct = 86
                    * ConfusionMatrix.of(
                                    data.test().labels(),
                                    model.predict(data.test().features()))
                            .accuracy();
            assertThat(model.report().objective().orElseThrow()).isCloseTo(expected.number("objective"), within(0.01));
            assertThat(distance).isCloseTo(expected.number("prototypeDistance"), withinPercentage(2));
            assertThat(correct).isCloseTo(expected.number("testCorrect"), within(1.01));
        }
    }

    private static void assertOptimum(LvqModel model, Fields expected) {
        assertThat(model.report().objective().orElseThrow())
                .isCloseTo(expected.number("objective"), withinPercentage(0.01));
        assertThat(Samples.flat(model.prototypes()))
                .containsExactly(Samples.flat(expected.matrix("prototypes", 2)), within(2e-3));
        assertThat(model.report().converged()).isTrue();
    }

    private static LabeledData rows(Fields reference) {
        return LabeledData.of(reference.matrix("train", 2), reference.texts("trainLabels"));
    }
}
