package dev.ansatz.competition;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.competition.paper.Bars;
import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.testing.TrainerContract;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DetectorsTest {
    /** Rows that are sums of three non-negative parts, with an empty row and an empty column. */
    private static final Matrix PARTS = Matrix.of(
                    200, 3, (row, part) -> row == 0 ? 0 : Math.abs(Math.sin(row * (part + 1.7))))
            .times(Matrix.of(3, 13, (part, j) -> j / 4 == part ? 1 + j % 4 : 0));

    abstract static class Contract extends TrainerContract<UnlabeledData> {
        abstract DetectorTrainer<?> plain();

        @Override
        protected DetectorTrainer<?> trainer() {
            return plain().withComponents(5).withMaxIterations(2).withSplitSigns(true);
        }

        @Override
        protected UnlabeledData data(LabeledData rows) {
            return rows.unlabeled();
        }

        @Test
        void aCodeIsFreeOfTheOtherRowsAndOfTheUnit() {
            FeatureDetectors model = trainer().fit(UnlabeledData.of(PARTS));
            Matrix tiny = Matrix.of(200, 13, (row, j) -> Math.scalb(PARTS.get(row, j), -400));
            assertThat(model.transform(PARTS.row(150)))
                    .containsExactly(
                            trainer()
                                    .fit(UnlabeledData.of(tiny))
                                    .transform(tiny, Run.defaults())
                                    .row(150),
                            within(1e-9));
        }
    }

    @Nested
    class OfPcbc extends Contract {
        @Override
        Pcbc plain() {
            return Pcbc.defaults();
        }
    }

    @Nested
    class OfHebbian extends Contract {
        @Override
        Hebbian plain() {
            return Hebbian.defaults();
        }
    }

    @Nested
    class OfNmf extends Contract {
        @Override
        SparseNmf plain() {
            return SparseNmf.defaults();
        }
    }

    @Nested
    class OfIca extends Contract {
        @Override
        protected Map<HardCase, String> refusals() {
            return Map.of(
                    HardCase.ONE_ROW, "no independent components", HardCase.EQUAL_ROWS, "no independent components");
        }

        @Override
        FastIca plain() {
            return FastIca.defaults();
        }
    }

    static Stream<DetectorTrainer<?>> nonNegative() {
        return Stream.of(Pcbc.defaults().withComponents(4), SparseNmf.defaults().withComponents(4));
    }

    @ParameterizedTest
    @MethodSource("nonNegative")
    void emptyRowsAndColumnsStayEmptyAndNegativeValuesNameTheRemedy(DetectorTrainer<?> trainer) {
        FeatureDetectors model = trainer.fit(UnlabeledData.of(PARTS));
        assertThat(model.transform(PARTS.row(0))).containsOnly(0);
        assertThat(Arrays.stream(Samples.flat(model.transform(PARTS, Run.defaults()))))
                .allMatch(code -> code >= 0 && Double.isFinite(code));
        assertThat(Arrays.stream(model.transform(PARTS, Run.defaults())
                        .times(model.patterns())
                        .column(12)))
                .allMatch(rebuilt -> rebuilt < 0.01);
        assertThatThrownBy(() -> trainer.fit(UnlabeledData.of(Samples.normal(9, 3, 1))))
                .isInstanceOf(DataException.class)
                .hasMessageContainingAll("negative", "option `split-signs`");
    }

    @Test
    void nmfLeavesMissingValuesOutOfTheErrorWhichZerosWouldNot() {
        SplittableRandom random = new SplittableRandom(1);
        Matrix incomplete = Matrix.of(200, 13, (row, j) -> random.nextInt(6) == 0 ? Double.NaN : PARTS.get(row, j));
        Matrix zeroed =
                Matrix.of(200, 13, (row, j) -> Double.isNaN(incomplete.get(row, j)) ? 0 : incomplete.get(row, j));
        assertThat(errorOfRebuilding(incomplete)).isLessThan(0.01);
        assertThat(errorOfRebuilding(zeroed)).isGreaterThan(0.04);
    }

    @Test
    void icaIsCutToTheRankAndWhitens() {
        FeatureDetectors model = FastIca.defaults().withComponents(10).fit(UnlabeledData.of(PARTS));
        assertThat(model.report().notices()).anyMatch(notice -> notice.contains("rank 3"));
        Matrix codes = model.transform(PARTS, Run.defaults());
        assertThat(Samples.largestDifference(
                        codes.transposed().times(codes), Matrix.of(3, 3, (i, j) -> i == j ? 200 : 0)))
                .isLessThan(1e-8);
    }

    @Test
    void barsAreFoundAndSourcesUnmixed() {
        assertThat(new Bars().run(Experiment.Effort.QUICK, Run.defaults()).results())
                .hasSize(7)
                .allMatch(result -> result.value() >= (result.id().equals("fastica") ? 0.99 : 14));
    }

    @Test
    void occlusionTakesAnyTransformerAndEndsAtChance() {
        Function<Long, LabeledData> images = seed -> {
            Matrix noise = Samples.normal(400, 576, seed);
            return LabeledData.of(
                    Matrix.of(
                            400,
                            576,
                            (row, pixel) -> 0.8 * noise.get(row, pixel)
                                    + (pixel / 24 / 2 == 3 + row % 4 && pixel % 24 < 6 ? 1 : 0)),
                    IntStream.range(0, 400).mapToObj(row -> "c" + row % 4).toList());
        };
        Function<Occlusion.Stage, double[]> score = stage -> Occlusion.defaults()
                .withLevels(0, 0.5, 0.999)
                .withStage(stage)
                .accuracies(Pca.defaults().withComponents(20), images.apply(1L), images.apply(2L), Run.defaults());
        double[] shrunk = score.apply(Occlusion.Stage.SHRUNK);
        assertThat(shrunk[0]).isGreaterThan(0.85).isEqualTo(score.apply(Occlusion.Stage.ORIGINAL)[0]);
        assertThat(shrunk[1]).isBetween(0.35, shrunk[0] - 0.1);
        assertThat(shrunk[2]).isCloseTo(0.25, within(0.05));
    }

    /** Returns the squared error against the whole rows, over their squared size, at the best common scale. */
    private static double errorOfRebuilding(Matrix given) {
        FeatureDetectors model = SparseNmf.defaults()
                .withSparseness(0)
                .withComponents(3)
                .withMaxIterations(100)
                .fit(UnlabeledData.ofRowsWithMissing(
                        given, UnlabeledData.of(PARTS).space()));
        double[] rebuilt = Samples.flat(model.transform(given, Run.defaults()).times(model.patterns()));
        double[] whole = Samples.flat(PARTS);
        ToDoubleBiFunction<double[], double[]> dot =
                (one, other) -> Arithmetic.scalar().dot(one, 0, other, 0, one.length);
        return 1
                - Math.pow(dot.applyAsDouble(rebuilt, whole), 2)
                        / dot.applyAsDouble(rebuilt, rebuilt)
                        / dot.applyAsDouble(whole, whole);
    }
}
