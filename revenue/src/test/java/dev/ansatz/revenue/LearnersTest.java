package dev.ansatz.revenue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.ClassifierContract;
import dev.ansatz.core.testing.RegressorContract;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.revenue.internal.RevenueMetrics;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class LearnersTest {
    private static final Matrix TRAIN = Samples.normal(1500, 4, 1);
    private static final Matrix TEST = Samples.normal(1000, 4, 2);

    @Nested
    class ForestOfNumbers extends RegressorContract {
        @Override
        protected RandomForest trainer() {
            return RandomForest.defaults().withTrees(6);
        }
    }

    @Nested
    class ForestOfClasses extends ClassifierContract {
        @Override
        protected Trainer<LabeledData, ForestClassifier> trainer() {
            return RandomForest.defaults().withTrees(9).classifier();
        }
    }

    @Nested
    class NetworkOfNumbers extends RegressorContract {
        @Override
        protected NeuralNetwork trainer() {
            return NeuralNetwork.defaults().withHidden(4).withMaxIterations(30);
        }

        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(HardCase.ONE_ROW, "need at least 5 rows");
        }
    }

    @Nested
    class NetworkOfClasses extends ClassifierContract {
        @Override
        protected NeuralNetwork.Classifier trainer() {
            return NeuralNetwork.defaults().withHidden(4).withMaxIterations(30).classifier();
        }
    }

    @Nested
    class RulesOfClasses extends ClassifierContract {
        @Override
        protected Ripper trainer() {
            return Ripper.defaults();
        }
    }

    @Test
    void theForestAndTheNetworkLearnAProductThatNoLineCan() {
        Function<Matrix, double[]> product = rows -> IntStream.range(0, rows.rows())
                .mapToDouble(row -> rows.get(row, 0) * rows.get(row, 1))
                .toArray();
        RegressionData data = RegressionData.of(TRAIN, product.apply(TRAIN));
        ForestModel forest = RandomForest.defaults().withTrees(30).withTries(4).fit(data);
        assertThat(RevenueMetrics.meanSquaredError(forest.predict(TEST), product.apply(TEST)))
                .isLessThan(0.25);
        assertThat(forest.importances()[0] + forest.importances()[1]).isBetween(0.7, 1.0);
        assertThat(RevenueMetrics.meanSquaredError(
                        NeuralNetwork.defaults().fit(data).predict(TEST), product.apply(TEST)))
                .isLessThan(0.03);
    }

    @Test
    void manyRowsThatAreSortedByClassTrainInBatchesToTheSameModelOnAnyThreads() {
        Matrix noise = Samples.normal(5000, 2, 1);
        IntPredicate agrees = row -> noise.get(row, 0) * noise.get(row, 1) > 0;
        int[] sorted = IntStream.concat(
                        IntStream.range(0, 5000).filter(agrees),
                        IntStream.range(0, 5000).filter(agrees.negate()))
                .toArray();
        LabeledData data = LabeledData.of(
                noise.selectRows(sorted),
                Arrays.stream(sorted)
                        .mapToObj(row -> agrees.test(row) ? "same" : "opposite")
                        .toList());
        NeuralNetwork.Classifier trainer =
                NeuralNetwork.defaults().withMaxIterations(8).classifier();

        NetworkClassifier model = trainer.fit(data, Run.defaults().withThreads(3));

        assertThat(model.report().options()).containsEntry("hidden", "64");
        assertThat(model.predict(Matrix.of(new double[][] {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}})))
                .containsExactly("same", "opposite", "same", "opposite");
        assertThat(Samples.saved(model))
                .isEqualTo(Samples.saved(trainer.fit(data, Run.defaults().withThreads(1))));
    }

    @Test
    void ripperFindsPlantedRulesThroughNoise() {
        Matrix rows = Matrix.of(1500, 4, (row, j) -> Math.rint(2 * TRAIN.get(row, j)));
        IntPredicate planted = row -> (rows.get(row, 0) > 1 && rows.get(row, 1) <= 0) || rows.get(row, 2) > 2;
        List<String> labels = IntStream.range(0, 1500)
                .mapToObj(row -> planted.test(row) != (row % 40 == 0) ? "yes" : "no")
                .toList();
        RuleSet rules = Ripper.defaults().fit(LabeledData.of(rows, labels));
        assertThat(rules.rules())
                .hasSize(3)
                .contains("if x3 > 2 -> yes")
                .anyMatch(rule -> rule.contains("x1 > 1") && rule.contains("x2 <= 0"))
                .endsWith("otherwise -> no");
    }

    @Test
    void balancedWeightsFindAClassThatIsNowhereTheMajority() {
        LabeledData data = LabeledData.of(
                TRAIN,
                IntStream.range(0, 1500)
                        .mapToObj(row -> TRAIN.get(row, 0) > 1 && row % 5 == 0 ? "rare" : "usual")
                        .toList());
        double[] inside = {1.5, 0, 0, 0};
        assertThat(Ripper.defaults().fit(data).predict(inside)).isEqualTo("usual");
        assertThat(Ripper.defaults().withBalancedClasses(true).fit(data).predict(inside))
                .isEqualTo("rare");
    }
}
