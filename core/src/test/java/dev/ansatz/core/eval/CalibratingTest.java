package dev.ansatz.core.eval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Knn;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.DecisionRule;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.Prediction;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Calibration on two Gaussian classes, whose true probabilities are known. */
class CalibratingTest {
    private static final double GAP = 1.2;
    private static final Run RUN = Run.defaults();
    private static final CrossValidation FOLDS = CrossValidation.defaults();
    private static final Table TRAIN = Samples.table(Samples.blobs(1200, 2, 2, GAP, 1));
    private static final Table TEST = Samples.table(Samples.blobs(600, 2, 2, GAP, 2));
    private static final PipelineTrainer LDA = PipelineTrainer.of(Lda.defaults());

    @Test
    void findsThePlantedProbabilities() {
        Table outputs = FOLDS.calibrating(LDA).fit(TRAIN, RUN).predict(TEST);

        Matrix rows = Samples.blobs(600, 2, 2, GAP, 2).features();
        double error = IntStream.range(0, rows.rows())
                .mapToDouble(row -> outputs.column("probability_b").number(row)
                        - 1 / (1 + Math.exp(GAP * (rows.get(row, 0) - rows.get(row, 1)))))
                .map(Math::abs)
                .average()
                .orElseThrow();
        assertThat(error).isLessThan(0.025);
    }

    @Test
    void aModelThatKnowsItsTrainingRowsByHeartIsNotTakenAtItsWord() {
        Pipeline nearest =
                FOLDS.calibrating(PipelineTrainer.of(Knn.defaults().withK(1))).fit(TRAIN, RUN);

        // With these classes the nearest row is right about 72 % of the time.
        assertThat(Arrays.stream(nearest.predict(TRAIN).column("probability_b").numbers()))
                .allSatisfy(
                        probability -> assertThat(Math.abs(probability - 0.5)).isBetween(0.17, 0.28));
    }

    @Test
    void noiseGivesTheSharesOfTheClasses() {
        List<String> labels = IntStream.range(0, 600)
                .mapToObj(row -> row % 5 == 0 ? "b" : "a")
                .toList();
        Table noise = Samples.table(LabeledData.of(Samples.normal(600, 2, 3), labels));

        Pipeline pipeline =
                FOLDS.calibrating(PipelineTrainer.of(Knn.defaults().withK(1))).fit(noise, RUN);

        assertThat(Arrays.stream(pipeline.predict(TEST).column("probability_b").numbers()))
                .allSatisfy(probability -> assertThat(probability).isCloseTo(0.2, within(0.07)));
    }

    @Test
    void theBrierScoreAndTheCurveAreThoseOfTheHeldOutRows() {
        Evaluation evaluation = Evaluation.onTest(FOLDS.calibrating(LDA), TRAIN, TEST, RUN);
        Table rows = evaluation.predictions();

        double brier = IntStream.range(0, rows.size())
                .mapToDouble(row -> rows.column("probability_b").number(row)
                        - (rows.column("label").text(row).equals("b") ? 1 : 0))
                .map(error -> error * error)
                .average()
                .orElseThrow();
        assertThat(evaluation.scores())
                .filteredOn(score -> score.measure() == Measure.BRIER)
                .singleElement()
                .satisfies(score -> assertThat(score.estimate().value()).isCloseTo(brier, within(1e-12)));
        assertThat(evaluation.probabilities().orElseThrow().reliability("b", 4))
                .hasSize(4)
                .allSatisfy(bin -> assertThat(bin.observed().value()).isCloseTo(bin.predicted(), within(0.1)));
    }

    @Test
    void accuracyRisesAsFewerRowsAreAnswered() {
        List<Evaluation> stricter = Stream.of(0.0, 0.7, 0.9)
                .map(least ->
                        Evaluation.onTest(FOLDS.calibrating(LDA, new DecisionRule.Reject(least)), TRAIN, TEST, RUN))
                .toList();

        assertThat(stricter.get(0).answered()).isEqualTo(1);
        for (int i = 1; i < stricter.size(); i++) {
            assertThat(stricter.get(i).answered())
                    .isLessThan(stricter.get(i - 1).answered() - 0.2);
            assertThat(stricter.get(i).accuracy())
                    .isGreaterThan(stricter.get(i - 1).accuracy() + 0.04);
        }
    }

    @Test
    void aThresholdDecidesTheAnswerAndSurvivesTheFile() {
        Pipeline fitted =
                FOLDS.calibrating(LDA, new DecisionRule.Threshold("a", 0.2)).fit(TRAIN, RUN);

        Table outputs = Samples.loaded(Samples.saved(fitted), Pipeline.class).predict(TEST);

        double[] probabilities = fitted.predict(TEST).column("probability_a").numbers();
        assertThat(outputs.column("probability_a").numbers()).isEqualTo(probabilities);
        assertThat(outputs.column("prediction").texts())
                .isEqualTo(Arrays.stream(probabilities)
                        .mapToObj(probability -> probability >= 0.2 ? "a" : "b")
                        .toList());
    }

    @Test
    void theProbabilitiesOfThreeClassesAddUpToOneAndNeedANamedThreshold() {
        Table three = Samples.table(Samples.blobs(150, 3, 3, 2, 4));
        Pipeline pipeline = FOLDS.calibrating(LDA).fit(three, RUN);

        Prediction answer = pipeline.predict(new double[] {0, 0, 3});

        assertThat(answer.probability("c")).isGreaterThan(0.9);
        assertThat(answer.probability("a") + answer.probability("b") + answer.probability("c"))
                .isCloseTo(1, within(1e-12));
        assertThatThrownBy(() -> pipeline.withRule(new DecisionRule.Threshold("", 0.2)))
                .hasMessageContaining("needs a class");
    }
}
