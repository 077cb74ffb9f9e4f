package dev.ansatz.lvq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Relevance matrices, the penalty and the null-space correction, on planted data. */
class LearnedDistanceTest {
    /** The classes differ along (1, −1, 0, 0) alone, and share strong noise along (1, 1, 0, 0). */
    private static LabeledData alongADifference(int rows, long seed) {
        Matrix noise = Samples.normal(rows, 5, seed);
        return twoClasses(Matrix.of(
                rows, 4, (row, j) -> noise.get(row, j) + (j < 2 ? 3 * noise.get(row, 4) + (j == row % 2 ? 2 : 0) : 0)));
    }

    @Test
    void theRelevanceMatrixHoldsThePlantedDirection() {
        LvqModel model = Gmlvq.defaults().withPenalty(0).fit(alongADifference(2000, 1));
        Matrix relevance = model.relevanceMatrix().orElseThrow();
        double[] direction = {1, -1, 0, 0};

        assertThat(Samples.largestDifference(relevance, Matrix.of(4, 4, (i, j) -> direction[i] * direction[j] / 2)))
                .isLessThan(0.1);
        assertThat(model.eigenvalues().orElseThrow()[0]).isGreaterThan(0.9);
    }

    static Stream<LvqTrainer<?>> trainers() {
        return Stream.of(Gmlvq.defaults(), Gmlvq.defaults().withRank(2), Lgmlvq.defaults(), Grlvq.defaults());
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void eigenvaluesAndRelevancesAreThoseOfTheMatrix(LvqTrainer<?> trainer) {
        LvqModel model = trainer.withMaxIterations(20).fit(Samples.blobs(90, 4, 3, 2, 1));
        Matrix relevance = model.relevanceMatrix().orElseThrow();
        double[] eigenvalues = model.eigenvalues().orElseThrow();

        assertThat(model.relevances().orElseThrow()).containsExactly(diagonal(relevance), within(1e-12));
        assertThat(Arrays.stream(eigenvalues).boxed()).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(Arrays.stream(eigenvalues).sum()).isCloseTo(1, within(1e-12));
        // The traces of the first four powers of a 4 x 4 matrix determine its eigenvalues.
        Matrix power = relevance;
        for (int exponent : new int[] {1, 2, 3, 4}) {
            assertThat(Arrays.stream(eigenvalues)
                            .map(value -> Math.pow(value, exponent))
                            .sum())
                    .isCloseTo(Arrays.stream(diagonal(power)).sum(), within(1e-12));
            power = power.times(relevance);
        }
    }

    @Test
    void thePenaltyLeadsFromOneDirectionToTheEuclideanDistance() {
        LabeledData data = alongADifference(200, 1);
        double[] smallest = DoubleStream.of(0, 0.3, 3, 1e4)
                .map(weight -> Gmlvq.defaults()
                        .withPenalty(weight)
                        .fit(data)
                        .eigenvalues()
                        .orElseThrow()[3])
                .toArray();

        assertThat(smallest).isSorted();
        assertThat(smallest[0]).isLessThan(1e-3);
        assertThat(smallest[2]).isGreaterThan(0.01);
        assertThat(smallest[3]).isCloseTo(0.25, within(0.01));
    }

    @Test
    void theDefaultPenaltyIsWeakerWhereOneFeatureHasMostOfTheVariance() {
        Matrix corners = Matrix.of(8, 2, (row, j) -> (row >> j & 1));
        Matrix stretched = Matrix.of(8, 2, (row, j) -> corners.get(row, j) * (j == 0 ? 1 : 100));

        assertThat(Gmlvq.defaults().fit(twoClasses(corners)).report().options()).containsEntry("penalty", "0.3");
        // The variances are as 1 to 10000: 0.3 × 100 / 5000.5.
        assertThat(Gmlvq.defaults().fit(twoClasses(stretched)).report().options())
                .containsEntry("penalty", "0.006");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 100})
    void constantFeaturesThatMakeATableWideChangeNothing(int rank) {
        LabeledData narrow = Samples.blobs(20, 6, 2, 1, 1);
        LabeledData wide = LabeledData.of(
                Matrix.of(20, 60, (row, j) -> j < 6 ? narrow.features().get(row, j) : 0), narrow.labels());
        Gmlvq trainer = Gmlvq.defaults().withRank(rank).withMaxIterations(10);

        double[] relevances = trainer.fit(wide).relevances().orElseThrow();

        assertThat(relevances)
                .containsExactly(Arrays.copyOf(trainer.fit(narrow).relevances().orElseThrow(), 60), within(1e-8));
    }

    @Test
    void smoothSpectraGetNoPenaltySoThatTheFatBandStandsOut() {
        LvqModel model = Gmlvq.defaults().fit(DataSet.named("tecator").load().labeled());

        assertThat(model.report().options()).containsEntry("penalty", "0");
        assertThat(model.relevances().orElseThrow()[40]).isGreaterThan(0.03);
    }

    @Test
    void theObjectiveIsTheSumOfTheCostsPlusThePenalty() {
        LabeledData data = Samples.blobs(40, 2, 2, 2, 1);
        LvqModel model = Gmlvq.defaults().withBeta(0).withPenalty(2).fit(data);
        Block rows = data.features()
                .times(model.projection().orElseThrow().transposed())
                .view();
        Block prototypes = model.prototypes()
                .times(model.projection().orElseThrow().transposed())
                .view();
        double[] eigenvalues = model.eigenvalues().orElseThrow();
        double expected = -Math.log(2 * eigenvalues[0] * 2 * eigenvalues[1]);
        for (int row = 0; row < 40; row++) {
            double own = rows.squaredDistance(row, prototypes, row % 2, Arithmetic.scalar());
            double rival = rows.squaredDistance(row, prototypes, 1 - row % 2, Arithmetic.scalar());
            expected += (own - rival) / (own + rival);
        }

        assertThat(model.report().objective().orElseThrow()).isCloseTo(expected, within(1e-9));
    }

    @Test
    void aDirectionInWhichTheRowsDoNotVaryGetsNoRelevance() {
        Matrix blobs = Samples.blobs(80, 2, 2, 2, 1).features();
        // The third feature is the sum of the others, so no row varies along (1, 1, −1).
        LabeledData data = twoClasses(
                Matrix.of(80, 3, (row, j) -> j < 2 ? blobs.get(row, j) : blobs.get(row, 0) + blobs.get(row, 1)));
        Matrix unseen = Matrix.of(new double[] {1, 1, -1});
        LvqModel corrected = Gmlvq.defaults().withPenalty(3).fit(data);
        LvqModel plain =
                Gmlvq.defaults().withPenalty(3).withNullSpaceCorrection(false).fit(data);

        assertThat(unseen.times(corrected.relevanceMatrix().orElseThrow()).row(0))
                .containsExactly(new double[3], within(1e-9));
        assertThat(unseen.times(Lgmlvq.defaults().fit(data).relevanceMatrix().orElseThrow())
                        .row(0))
                .containsExactly(new double[3], within(1e-9));
        assertThat(unseen.times(plain.relevanceMatrix().orElseThrow()).get(0, 0))
                .isGreaterThan(0.1);
        assertThat(Samples.largestDifference(corrected.scores(data.features()), plain.scores(data.features())))
                .isLessThan(1e-3);
        assertThat(corrected.report().options()).containsEntry("rank", "2");
        assertThat(plain.report().options()).containsEntry("rank", "3");
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void aConstantFeatureHasNoRelevance(LvqTrainer<?> trainer) {
        Matrix blobs = Samples.blobs(60, 4, 2, 2, 1).features();
        LvqModel model = trainer.fit(twoClasses(Matrix.of(60, 4, (row, j) -> j == 2 ? 0.7 : blobs.get(row, j))));

        assertThat(model.relevances().orElseThrow()[2]).isCloseTo(0, within(1e-20));
    }

    @Test
    void aWideTableNeedsNoMoreDirectionsThanItsRowsSpan() {
        LvqModel model = Gmlvq.defaults().fit(Samples.blobs(20, 3000, 2, 12, 1));

        assertThat(model.projection().orElseThrow().rows()).isEqualTo(19);
        assertThat(accuracy(model, Samples.blobs(100, 3000, 2, 12, 2))).isGreaterThan(0.95);
    }

    @Test
    void grlvqWeighsThePlantedFeatures() {
        double[] relevances = Grlvq.defaults()
                .fit(Samples.blobs(1000, 8, 2, 2, 1))
                .relevances()
                .orElseThrow();

        assertThat(Math.min(relevances[0], relevances[1]))
                .isGreaterThan(3 * Arrays.stream(relevances, 2, 8).max().orElseThrow());
    }

    @Test
    void localMatricesSeparateClassesThatDifferInShapeAlone() {
        LvqModel local = Lgmlvq.defaults().fit(cross(1));

        // The best rule, |x| < |y|, is right with the probability (2 / π) arctan 10 = 0.937.
        assertThat(accuracy(local, cross(2))).isGreaterThan(0.91);
        assertThat(accuracy(Gmlvq.defaults().fit(cross(1)), cross(2))).isLessThan(0.75);
        assertThat(local.localRelevances().get(0)[0]).isGreaterThan(0.7);
        assertThat(local.localRelevances().get(1)[1]).isGreaterThan(0.7);
    }

    @Test
    void thePrototypesOfAClassCanShareAMatrix() {
        Lgmlvq trainer = Lgmlvq.defaults().withPrototypesPerClass(2).withMaxIterations(10);

        assertThat(trainer.fit(cross(1)).localRelevances().stream()
                        .map(Arrays::toString)
                        .distinct())
                .hasSize(4);
        assertThat(trainer.withMatrixPer(Lgmlvq.MatrixPer.CLASS).fit(cross(1)).localRelevances().stream()
                        .map(Arrays::toString)
                        .distinct())
                .hasSize(2);
    }

    /** Two classes around one centre. Each is ten times as narrow in its own feature as in the other. */
    private static LabeledData cross(long seed) {
        Matrix noise = Samples.normal(1000, 2, seed);
        return twoClasses(Matrix.of(1000, 2, (row, j) -> noise.get(row, j) * (j == row % 2 ? 0.1 : 1)));
    }

    private static LabeledData twoClasses(Matrix rows) {
        return LabeledData.of(
                rows,
                IntStream.range(0, rows.rows())
                        .mapToObj(row -> row % 2 == 0 ? "a" : "b")
                        .toList());
    }

    private static double[] diagonal(Matrix matrix) {
        return IntStream.range(0, matrix.rows())
                .mapToDouble(j -> matrix.get(j, j))
                .toArray();
    }

    private static double accuracy(LvqModel model, LabeledData data) {
        return ConfusionMatrix.of(data.labels(), model.predict(data.features())).accuracy();
    }
}
