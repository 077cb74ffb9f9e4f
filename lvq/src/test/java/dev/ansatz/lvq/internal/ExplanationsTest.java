package dev.ansatz.lvq.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.CounterfactualClassifier.Moves;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.lvq.ConstrainedGlvq;
import dev.ansatz.lvq.ConstrainedRslvq;
import dev.ansatz.lvq.Glvq;
import dev.ansatz.lvq.Gmlvq;
import dev.ansatz.lvq.Grlvq;
import dev.ansatz.lvq.Lgmlvq;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.LvqTrainer;
import dev.ansatz.lvq.Rslvq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ExplanationsTest {
    private static final Run RUN = Run.defaults();

    static Stream<Arguments> models() {
        List<LvqTrainer<?>> trainers = List.of(
                Glvq.defaults(),
                Gmlvq.defaults(),
                Lgmlvq.defaults(),
                Lgmlvq.defaults().withMatrixPer(Lgmlvq.MatrixPer.CLASS),
                Lgmlvq.defaults().withRank(1),
                Grlvq.defaults(),
                Rslvq.defaults(),
                ConstrainedGlvq.defaults(),
                ConstrainedRslvq.defaults());
        List<Arguments> cases = new ArrayList<>();
        for (LvqTrainer<?> trainer : trainers) {
            for (int[] shape : new int[][] {{2, 2, 1}, {3, 3, 1}, {2, 2, 3}, {2, 3, 2}, {3, 2, 3}}) {
                LabeledData data = Samples.blobs(150, shape[0], shape[1], 1.5, 7 + shape[2]);
                String name = "%s, %d features, %d classes of %d"
                        .formatted(trainer.methodName(), shape[0], shape[1], shape[2]);
                cases.add(Arguments.of(
                        name,
                        trainer.withPrototypesPerClass(shape[2])
                                .withMaxIterations(24)
                                .fit(data),
                        data.features().selectRows(IntStream.range(0, 12).toArray())));
            }
        }
        return cases.stream();
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("models")
    void contributionsAddUpToTheLead(String name, LvqModel model, Matrix rows) {
        Explanations explanations = model.explain(rows, RUN);
        for (int row = 0; row < rows.rows(); row++) {
            double[] scores = model.scores(rows.row(row));
            int[] order = IntStream.range(0, scores.length)
                    .boxed()
                    .sorted(Comparator.comparingDouble(c -> -scores[c]))
                    .mapToInt(c -> c)
                    .toArray();
            double lead = model.sigma().isPresent() ? Math.log(scores[order[0]] / scores[order[1]]) : scores[order[0]];
            assertThat(Arrays.stream(explanations.contributions().row(row)).sum())
                    .isCloseTo(lead, within(1e-9));
            for (int place = 0; place < 2; place++) {
                int prototype = model.prototypeNames()
                        .indexOf(explanations.details().get(place).text(row));
                assertThat(model.prototypeLabels().get(prototype))
                        .isEqualTo(model.classes().get(order[place]));
            }
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("models")
    void noShorterChangeIsFoundByBruteForce(String name, LvqModel model, Matrix rows) {
        int features = rows.columns();
        Matrix skewed = Samples.normal(2, features, 5);
        double boundary = model.classes().size() == 2 ? 0.01 : 0;
        compareWithBruteForce(model, rows, Moves.FREE);
        compareWithBruteForce(model, rows, new Moves(Optional.empty(), (row, j) -> j == row % features, 30 * boundary));
        compareWithBruteForce(model, rows, new Moves(Optional.of(skewed), (row, j) -> row % 4 == j, -boundary));
    }

    @Test
    void twoPrototypesAreExplainedFromTheirMidpoint() {
        LvqModel model = LvqModel.of(
                LabeledData.of(Matrix.of(new double[] {0, 0, 5}, new double[] {2, 4, 5}), List.of("a", "b")));
        Matrix row = Matrix.of(new double[] {0, 4, 9});
        Explanations explanations = model.explain(row, RUN);
        // The squared differences to a are 0, 16 and 16, those to b 4, 0 and 16, and D is 20.
        assertThat(explanations.contributions().row(0)).containsExactly(new double[] {-0.2, 0.8, 0}, within(1e-12));
        assertThat(explanations.references().orElseThrow().row(0))
                .containsExactly(new double[] {1, 2, 5}, within(1e-12));
        assertThat(model.smallestChanges(row, Moves.FREE, RUN).row(0))
                .containsExactly(new double[] {-0.6, -1.2, 0}, within(1e-4));
        assertThat(model.smallestChanges(row, new Moves(Optional.empty(), (i, j) -> j < 2, 0), RUN)
                        .row(0))
                .containsOnly(Double.NaN);
    }

    @Test
    void aMixtureOutweighsTheNearestPrototype() {
        PrototypeScorer scorer = new PrototypeScorer(
                Matrix.of(new double[] {0, 0}, new double[] {1, 0}, new double[] {-1, 0}),
                new Codebook(new int[] {0, 1, 1}, 2),
                new Metric.Euclidean(),
                OptionalDouble.of(2));
        Matrix centre = Matrix.of(new double[] {0, 0});
        Explanations explanations =
                Contributions.of(scorer, List.of("a", "b #1", "b #2"), List.of("a", "b", "b"), centre, RUN);
        assertThat(explanations.details().get(0).text(0)).isEqualTo("b #1");
        assertThat(Arrays.stream(explanations.contributions().row(0)).sum())
                .isCloseTo(Math.log(2) - 1.0 / 8, within(1e-12));
        assertThat(SmallestChanges.of(scorer, centre, Moves.FREE, RUN).row(0)).containsOnly(Double.NaN);
    }

    @Test
    void aRowAtTheCentreOfAQuadricLeavesAlongItsShortestAxis() {
        // The region is 1 − x² − 4y² ≤ 0.
        Quadric outside = new Quadric(
                Matrix.of(new double[] {-1, 0}, new double[] {0, -4}).view(), 4);
        assertThat(Arrays.stream(Objects.requireNonNull(outside.nearest(1, new double[2], Arithmetic.scalar())))
                        .map(Math::abs)
                        .toArray())
                .containsExactly(new double[] {0, 0.5}, within(1e-12));
    }

    private static void compareWithBruteForce(LvqModel model, Matrix rows, Moves moves) {
        Matrix directions =
                moves.directions().orElse(Matrix.of(rows.columns(), rows.columns(), (i, j) -> i == j ? 1 : 0));
        Matrix changes = model.smallestChanges(rows, moves, RUN);
        for (int row = 0; row < rows.rows(); row++) {
            int at = row;
            double[] x = rows.row(row);
            int label = classesOf(model, Matrix.of(x), moves)[0];
            double[] steps = changes.row(row);
            double length = Math.sqrt(Polyhedron.dot(steps, steps));
            int[] free = IntStream.range(0, steps.length)
                    .filter(i -> !moves.held().test(at, i))
                    .toArray();
            if (!Double.isNaN(length)) {
                Matrix shift = Matrix.of(steps).times(directions);
                Matrix printed = Matrix.of(
                        1,
                        x.length,
                        (i, j) -> Double.parseDouble(String.format(Locale.ROOT, "%.9e", x[j] + shift.get(0, j))));
                assertThat(classesOf(model, printed, moves)[0])
                        .as("class of changed row %d", row)
                        .isNotEqualTo(label);
                IntStream.range(0, steps.length)
                        .filter(i -> moves.held().test(at, i))
                        .forEach(i -> assertThat(steps[i]).isZero());
            }
            Matrix shifts = ball(free.length, Double.isNaN(length) ? 20 : Math.max(0, 0.999 * length - 1e-4))
                    .times(directions.selectRows(free));
            int[] nearby =
                    classesOf(model, Matrix.of(shifts.rows(), x.length, (i, j) -> x[j] + shifts.get(i, j)), moves);
            assertThat(Arrays.stream(nearby).filter(c -> c != label).count())
                    .as("shorter changes of row %d", row)
                    .isZero();
        }
    }

    /** Returns points in evenly spread directions, on five spheres up to a radius. */
    private static Matrix ball(int dimension, double radius) {
        int count = new int[] {2, 360, 2000}[dimension - 1];
        return Matrix.of(5 * count, dimension, (point, axis) -> {
            int i = point % count;
            double height = dimension == 3 ? (2 * i + 1.0) / count - 1 : 0;
            double angle = dimension == 3 ? i * Math.PI * (3 - Math.sqrt(5)) : 2 * Math.PI * i / count;
            double unit = axis == 2 ? height : Math.sqrt(1 - height * height) * Math.cos(angle - axis * Math.PI / 2);
            return unit * radius * (point / count + 1) / 5;
        });
    }

    private static int[] classesOf(LvqModel model, Matrix rows, Moves moves) {
        Block scores = model.scores(rows).view();
        return IntStream.range(0, rows.rows())
                .map(row -> moves.boundary() == 0
                        ? scores.largestIn(row)
                        : scores.get(row, 1) - scores.get(row, 0) > moves.boundary() ? 1 : 0)
                .toArray();
    }
}
