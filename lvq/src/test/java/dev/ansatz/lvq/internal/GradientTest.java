package dev.ansatz.lvq.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.PosteriorCost;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GradientTest {
    private static final Fields REFERENCE = Samples.json("/reference/costs-and-gradients.json");
    private static final Codebook CODEBOOK = new Codebook(new int[] {0, 0, 1, 1, 2}, 3);
    private static final LabeledData ROWS =
            LabeledData.of(REFERENCE.matrix("train", 2), REFERENCE.texts("trainLabels"));

    static Stream<Arguments> referenceCases() {
        return Stream.of(
                Arguments.of("glvqIdentity", new MarginCost(CODEBOOK, 0)),
                Arguments.of("glvqSigmoid", new MarginCost(CODEBOOK, 10)),
                Arguments.of("gmlvqIdentity", new MarginCost(CODEBOOK, 0)),
                Arguments.of("rslvq", new PosteriorCost(CODEBOOK, 3)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("referenceCases")
    void costAndGradientMatchComplexStepDifferentiation(String name, RowCost cost) {
        Fields expected = REFERENCE.child(name);
        Function<String, DoubleStream> entries =
                key -> expected.has(key) ? Arrays.stream(Samples.flat(expected.matrix(key, 2))) : DoubleStream.empty();
        double[] parameters = DoubleStream.concat(
                        Arrays.stream(Samples.flat(REFERENCE.matrix("prototypes", 2))), entries.apply("omega"))
                .toArray();
        Objective objective = objective(
                ROWS,
                new ParameterLayout(5, 2, expected.has("omega") ? 2 : 0),
                cost,
                new double[] {1, 1, 1},
                Arithmetic.scalar());

        double[] gradient = new double[parameters.length];
        assertThat(objective.evaluate(parameters, gradient)).isCloseTo(expected.number("cost"), within(1e-8));
        assertThat(gradient)
                .containsExactly(
                        DoubleStream.concat(entries.apply("gradient"), entries.apply("omegaGradient"))
                                .toArray(),
                        within(1e-8));
    }

    @Test
    void posteriorsMatchTheReference() {
        PrototypeScorer prototypes = new PrototypeScorer(
                REFERENCE.matrix("prototypes", 2), CODEBOOK, new Metric.Euclidean(), OptionalDouble.of(Math.sqrt(1.5)));
        assertThat(Samples.flat(prototypes.scores(ROWS.features(), Run.defaults())))
                .containsExactly(Samples.flat(REFERENCE.child("rslvq").matrix("posteriors", 3)), within(1e-9));
    }

    static Stream<Arguments> everyCost() {
        List<RowCost> costs = List.of(
                new MarginCost(CODEBOOK, 0),
                new MarginCost(CODEBOOK, 4),
                new PosteriorCost(CODEBOOK, 7),
                new ConstrainedDistanceCost(CODEBOOK, 3, new Hinge(2)),
                new ConstrainedMixtureCost(CODEBOOK, 7, 3, new Hinge(0.1)));
        return costs.stream()
                .flatMap(cost -> Stream.of(
                        Arguments.of(cost, 0, Arithmetic.fastest()),
                        Arguments.of(cost, 3, Arithmetic.scalar()),
                        Arguments.of(cost, 9, Arithmetic.fastest())));
    }

    @ParameterizedTest
    @MethodSource("everyCost")
    void gradientMatchesCentralDifferences(RowCost cost, int rank, Arithmetic arithmetic) {
        ParameterLayout layout = new ParameterLayout(5, 9, rank);
        Objective objective =
                objective(Samples.blobs(600, 9, 3, 1, 1), layout, cost, new double[] {0.001, 0.003, 0.001}, arithmetic);
        compareWithCentralDifferences(objective, layout);
    }

    static Stream<Arguments> everyMetric() {
        return Stream.of(
                        new ParameterLayout(5, 4, 0),
                        new ParameterLayout(5, 4, 2),
                        new ParameterLayout(5, 4, 4),
                        new ParameterLayout(4, 1, true, new int[5]),
                        new ParameterLayout(4, 4, false, new int[] {0, 1, 2, 3, 4}),
                        new ParameterLayout(4, 2, false, CODEBOOK.classOf()))
                .flatMap(layout -> Stream.of(Arguments.of(layout, false), Arguments.of(layout, true)));
    }

    @ParameterizedTest
    @MethodSource("everyMetric")
    void penalisedGradientOfEveryMetricMatchesCentralDifferences(ParameterLayout layout, boolean withMissing) {
        LabeledData data = Samples.blobs(600, 4, 3, 1, 1);
        Matrix rows = Matrix.of(
                600,
                4,
                (row, j) -> withMissing && (row + 3 * j) % 7 == 0
                        ? Double.NaN
                        : data.features().get(row, j));
        Objective cost = objective(
                UnlabeledData.ofRowsWithMissing(rows, data.space()).withLabels(data.labels()),
                layout,
                new MarginCost(CODEBOOK, 4),
                new double[] {0.001, 0.003, 0.001},
                Arithmetic.fastest());
        compareWithCentralDifferences(cost, layout);
        compareWithCentralDifferences(new NormalizedCost(cost, layout, 0.01), layout);
    }

    private static void compareWithCentralDifferences(Objective objective, ParameterLayout layout) {
        double[] point = Samples.flat(Samples.normal(1, layout.length(), 2));
        double[] gradient = new double[point.length];
        objective.evaluate(point, gradient);

        double step = 1e-6;
        for (int i = 0; i < point.length; i++) {
            double[] ahead = point.clone();
            double[] behind = point.clone();
            ahead[i] += step;
            behind[i] -= step;
            double slope = (objective.evaluate(ahead, new double[point.length])
                            - objective.evaluate(behind, new double[point.length]))
                    / (2 * step);
            assertThat(gradient[i]).isCloseTo(slope, within(1e-6 * (1 + Math.abs(slope))));
        }
    }

    private static Objective objective(
            LabeledData data, ParameterLayout layout, RowCost cost, double[] weights, Arithmetic arithmetic) {
        List<LvqPartition> parts = LvqPartition.partition(data.features().view(), data.classIndices(), 8000);
        return new MeanCost(Partitions.local(parts, Run.defaults()), layout, cost, weights, arithmetic);
    }
}
