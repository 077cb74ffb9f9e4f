package dev.ansatz.lvq;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.CancelledException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class OptionsTest {
    private static final LabeledData BLOBS = Samples.blobs(90, 3, 3, 4, 1);

    static Stream<LvqTrainer<?>> trainers() {
        return Stream.of(
                Glvq.defaults(),
                Gmlvq.defaults(),
                Lgmlvq.defaults(),
                Grlvq.defaults(),
                Rslvq.defaults(),
                ConstrainedGlvq.defaults(),
                ConstrainedRslvq.defaults());
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void staysFiniteWithARowOnCoincidingPrototypesOfTwoClasses(LvqTrainer<?> trainer) {
        LabeledData data =
                Samples.csv("x,y,label\n0.3,0.7,a\n0.3,0.7,b\n-4,1,a\n5,2,b\n").labeled("label");
        LvqModel model = trainer.withStart(data.selectRows(0, 0, 1)).fit(data);
        assertThat(DoubleStream.concat(
                        Arrays.stream(Samples.flat(model.prototypes())),
                        Arrays.stream(model.scores(new double[] {0.3, 0.7}))))
                .allMatch(Double::isFinite);
    }

    @Test
    void countsAreGivenByLabelAndAMismatchNamesTheClass() {
        assertThat(Glvq.defaults()
                        .withPrototypesPerClass(Map.of("c", 3, "a", 1, "b", 2))
                        .fit(BLOBS)
                        .prototypeLabels())
                .containsExactly("a", "b", "b", "c", "c", "c");
        assertThatThrownBy(() -> Glvq.defaults()
                        .withPrototypesPerClass(Map.of("a", 1, "b", 2))
                        .fit(BLOBS))
                .hasMessageContaining("leave out the class 'c'");
        assertThatThrownBy(() -> Glvq.defaults()
                        .withPrototypesPerClass(Map.of("a", 1, "b", 1, "c", 1, "d", 1))
                        .fit(BLOBS))
                .hasMessageContaining("class 'd', which has no training rows");
        assertThatThrownBy(() -> Glvq.defaults().withPrototypesPerClass(31).fit(BLOBS))
                .hasMessageContaining("class 'a' has 30 training rows");
    }

    @Test
    void theUsersPrototypesAreUsedAsGivenEvenBehindAScaler() {
        LabeledData start =
                Samples.csv("x3,x1,x2,label\n9,7,8,c\n3,1,2,a\n6,4,5,b\n").labeled("label");
        Pipeline pipeline = PipelineTrainer.of(Glvq.defaults().withStart(start).withMaxIterations(0))
                .fit(Samples.table(BLOBS));
        LvqModel model = pipeline.model(LvqModel.class);
        assertThat(model.prototypeLabels()).containsExactly("c", "a", "b");
        assertThat(Samples.flat(pipeline.modelSpace().toOriginal(model.prototypes())))
                .containsExactly(new double[] {7, 8, 9, 1, 2, 3, 4, 5, 6}, within(1e-12));
    }

    @Test
    void theUsersPrototypesAreChecked() {
        assertThatThrownBy(() ->
                        Glvq.defaults().withStart(Samples.blobs(3, 2, 3, 1, 1)).fit(BLOBS))
                .hasMessageContaining("2 features, but the data has 3");
        assertThatThrownBy(
                        () -> Glvq.defaults().withStart(BLOBS.selectRows(0, 1)).fit(BLOBS))
                .hasMessageContaining("leave out the class 'c'");
    }

    @Test
    void aClassWeightActsLikeRepeatingTheRows() {
        int[] repeated = IntStream.range(0, BLOBS.size())
                .flatMap(row -> row % 3 == 1 ? IntStream.of(row, row, row) : IntStream.of(row))
                .toArray();
        ConstrainedGlvq trainer = ConstrainedGlvq.defaults().withAlpha(5);
        LabeledData overlapping = Samples.blobs(90, 3, 3, 2.5, 1);
        double[] weighted = Samples.flat(
                trainer.withClassWeights(Map.of("b", 3.0)).fit(overlapping).prototypes());
        double[] plain = Samples.flat(trainer.fit(overlapping).prototypes());
        assertThat(weighted)
                .containsExactly(
                        Samples.flat(
                                trainer.fit(overlapping.selectRows(repeated)).prototypes()),
                        within(2e-3));
        assertThat(plain)
                .containsExactly(
                        Samples.flat(trainer.withBalancedClasses(true)
                                .fit(overlapping.selectRows(repeated))
                                .prototypes()),
                        within(2e-3));
        assertThat(Arithmetic.scalar().squaredDistance(weighted, 0, plain, 0, 9))
                .isGreaterThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e-6, 1})
    void posteriorsSumToOneFarAwayAndWithATinySigma(double sigma) {
        LvqModel model = Rslvq.defaults().withSigma(sigma).withMaxIterations(5).fit(BLOBS);
        assertThat(model.posteriors(new double[] {0, 1e100, 0})).containsExactly(0, 1, 0);
        assertThat(Arrays.stream(model.posteriors(new double[] {1, 1, 1})).sum())
                .isCloseTo(1, within(1e-15));
        assertThatThrownBy(() -> model.posteriors(new double[] {0, 1e200, 0})).hasMessageContaining("too far");
    }

    @Test
    void scoresAreMarginsInUnitsOfTheDistanceBetweenRivals() {
        LvqModel model = LvqModel.of(Samples.csv("x,label\n0,a\n3,b\n11,c\n").labeled("label"));
        // The squared distances from 1 are 1, 4 and 100. Those to each prototype's rival are 9, 9 and 64.
        assertThat(model.scores(new double[] {1}))
                .containsExactly(new double[] {9 / 82.0, -9 / 82.0, -297 / 82.0}, within(1e-14));
        assertThat(Samples.loaded(Samples.saved(model), LvqModel.class).report().stop())
                .isEqualTo(FitReport.Stop.NOT_FITTED);
        assertThatThrownBy(() -> model.posteriors(new double[] {1})).isInstanceOf(UnsupportedOperationException.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void gmlvqFindsThePlantedFeatures(int rank) {
        LvqModel model = Gmlvq.defaults().withRank(rank).fit(Samples.blobs(1000, 8, 2, 2, 1));
        double[] relevances = model.relevances().orElseThrow();
        assertThat(model.projection().orElseThrow().rows()).isEqualTo(rank);
        assertThat(Arrays.stream(relevances).sum()).isCloseTo(1, within(1e-12));
        // The penalty leaves each of the six noise features a little.
        assertThat(relevances[0] + relevances[1]).isGreaterThan(0.85);
        double[] sharp = Gmlvq.defaults()
                .withRank(rank)
                .withPenalty(0)
                .fit(Samples.blobs(1000, 8, 2, 2, 1))
                .relevances()
                .orElseThrow();
        assertThat(sharp[0] + sharp[1]).isGreaterThan(0.9);
    }

    @ParameterizedTest
    @MethodSource("trainers")
    void runningOutOfIterationsIsReported(LvqTrainer<?> trainer) {
        FitReport report = trainer.withMaxIterations(6)
                .withTolerance(0)
                .fit(Samples.blobs(90, 3, 3, 2, 1))
                .report();
        assertThat(report.iterations()).isEqualTo(6);
        assertThat(report.converged()).isFalse();
        assertThat(report.options()).containsEntry("max-iterations", "6");
    }

    @Test
    void mergedPrototypesAreFlagged() {
        LabeledData overlapping = Samples.blobs(400, 2, 2, 1, 1);
        assertThat(ConstrainedGlvq.defaults()
                        .withAlpha(25)
                        .fit(overlapping)
                        .report()
                        .notices())
                .singleElement()
                .asString()
                .contains("'a' and 'b'", "merged");
        assertThat(ConstrainedGlvq.defaults()
                        .withAlpha(0)
                        .fit(overlapping)
                        .report()
                        .notices())
                .isEmpty();
    }

    @Test
    void aFitCanBeCancelledHalfWay() {
        AtomicLong steps = new AtomicLong();
        Run run = Run.defaults()
                .withProgress(progress -> steps.set(progress.done()))
                .withCancellation(() -> steps.get() == 3);
        assertThatThrownBy(() -> Gmlvq.defaults().fit(BLOBS, run)).isInstanceOf(CancelledException.class);
        assertThat(steps).hasValue(3);
    }

    @Test
    void badOptionsAreRefusedByName() {
        assertThatThrownBy(() -> ConstrainedGlvq.defaults().withAlpha(Double.NaN))
                .hasMessage("alpha must be 0 or more, but is NaN");
        assertThatThrownBy(() -> Glvq.defaults().withClassWeights(Map.of("a", 0.0)))
                .hasMessageContaining("weight of 'a'");
        assertThatThrownBy(
                        () -> Glvq.defaults().withClassWeights(Map.of("z", 2.0)).fit(BLOBS))
                .hasMessageContaining("class 'z'");
    }
}
