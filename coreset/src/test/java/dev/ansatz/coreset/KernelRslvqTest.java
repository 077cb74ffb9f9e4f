package dev.ansatz.coreset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Proximities;
import dev.ansatz.core.eval.ConfusionMatrix;
import dev.ansatz.core.eval.CrossValidation;
import dev.ansatz.core.eval.Evaluation;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.testing.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KernelRslvqTest {
    private static final LabeledData BLOBS = Samples.blobs(150, 3, 3, 5, 1);
    private static final KernelRslvq ONE_EACH =
            KernelRslvq.defaults().withPrototypesPerClass(1).withMaxIterations(15);

    @ParameterizedTest
    @EnumSource(Basis.class)
    void learnsConvexCombinationsOnEveryBasis(Basis basis) {
        KernelRslvqModel model = KernelRslvq.defaults().withBasis(basis).fit(BLOBS);
        LabeledData fresh = Samples.blobs(300, 3, 3, 5, 2);
        assertThat(ConfusionMatrix.of(fresh.labels(), model.predict(fresh.features()))
                        .accuracy())
                .isGreaterThan(0.96);
        assertThat(Arrays.stream(model.mixes().toArray()))
                .allSatisfy(mix ->
                        assertThat(Arrays.stream(mix).map(Math::abs).sum()).isCloseTo(1, within(1e-12)));
        assertThat(model.basisRows().length == BLOBS.size()).isEqualTo(basis == Basis.ALL);
    }

    @Test
    void featuresTheirProductsAndTheirDistancesGiveOneModel() {
        Matrix products = Kernels.linear().gram(BLOBS.features());
        Matrix distances = Matrix.of(
                BLOBS.size(), BLOBS.size(), (i, j) -> products.get(i, i) + products.get(j, j) - 2 * products.get(i, j));
        Matrix expected = ONE_EACH.withKernel("linear").fit(BLOBS).scores(BLOBS.features());
        Map.of("precomputed", products, "dissimilarity", distances).forEach((kind, matrix) -> {
            KernelRslvqModel model = Samples.loaded(
                    Samples.saved(ONE_EACH.withKernel(kind).fit(LabeledData.of(matrix, BLOBS.labels()))),
                    KernelRslvqModel.class);
            assertThat(Samples.largestDifference(model.scores(matrix), expected))
                    .isLessThan(1e-5);
        });
    }

    @Test
    void foldsCutAProximityTableAlongBothAxes() {
        LabeledData gram = LabeledData.of(Kernels.rbfSigma(3).gram(BLOBS.features()), BLOBS.labels());
        KernelRslvq trainer = ONE_EACH.withKernel("precomputed");
        Evaluation ofTable = CrossValidation.defaults()
                .evaluate(PipelineTrainer.of(Input.PROXIMITIES, trainer), Samples.table(gram), Run.defaults());
        Evaluation ofMatrix = CrossValidation.defaults()
                .evaluate(
                        (Proximities items, Run run) -> trainer.fit(items.asFeatures(), run),
                        Proximities.of(gram),
                        Run.defaults());
        Evaluation ofFeatures =
                CrossValidation.defaults().evaluate(ONE_EACH.withKernel("rbf:sigma=3"), BLOBS, Run.defaults());
        double[] expected = ofFeatures.predictions().column("score_a").numbers();
        assertThat(ofTable.predictions().column("score_a").numbers()).containsExactly(expected, within(1e-5));
        assertThat(ofMatrix.predictions().column("score_a").numbers()).containsExactly(expected, within(1e-5));
    }

    @ParameterizedTest
    @EnumSource(Basis.class)
    void anIndefiniteAndLopsidedMatrixStaysFinite(Basis basis) {
        Matrix noise = Samples.normal(60, 60, 1);
        Matrix matrix =
                Matrix.of(60, 60, (i, j) -> i == j ? 0 : Math.pow(noise.get(i, j), 4) + (i % 2 == j % 2 ? 0 : 3));
        List<String> labels =
                IntStream.range(0, 60).mapToObj(item -> "c" + item % 2).toList();
        Matrix scores = KernelRslvq.defaults()
                .withKernel("dissimilarity")
                .withBasis(basis)
                .fit(LabeledData.of(matrix, labels))
                .scores(matrix);
        assertThat(Arrays.stream(scores.toArray()))
                .allSatisfy(row -> assertThat(row[0] + row[1]).isCloseTo(1, within(1e-12)));
    }

    @Test
    void refusesAMatrixOfTheWrongShapeOrKind() {
        LabeledData gram = LabeledData.of(Kernels.rbfSigma(3).gram(BLOBS.features()), BLOBS.labels());
        KernelRslvq trainer = ONE_EACH.withKernel("precomputed");
        assertThatThrownBy(() -> trainer.fit(BLOBS))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("a row and a column for each item");
        assertThatThrownBy(() -> PipelineTrainer.of(Input.PROXIMITIES, trainer).fit(Samples.table(BLOBS)))
                .hasMessageContaining("150 rows and 3 columns");
        assertThatThrownBy(() -> trainer.fit(gram).scores(BLOBS.features())).hasMessageContaining("150 are expected");
        assertThatThrownBy(() -> ONE_EACH.withKernel("dissimilarity").fit(gram))
                .hasMessageContaining("option `kernel=precomputed`");
        assertThatThrownBy(() -> ONE_EACH.withKernel("rbf:sigam=2")).hasMessageContaining("did you mean 'sigma'");
    }

    @Test
    void classifiesStringsWithAKernelCallForEachBasisItem() {
        SplittableRandom random = new SplittableRandom(1);
        List<String> labels = IntStream.range(0, 200)
                .mapToObj(item -> item % 2 == 0 ? "aaabc" : "abccc")
                .toList();
        List<String> words = labels.stream()
                .map(letters -> random.ints(40, 0, 5)
                        .mapToObj(i -> letters.substring(i, i + 1))
                        .collect(Collectors.joining()))
                .toList();
        AtomicInteger calls = new AtomicInteger();
        ToDoubleBiFunction<String, String> equalLetters = (one, other) -> {
            calls.incrementAndGet();
            return one.chars()
                    .mapToLong(letter ->
                            other.chars().filter(same -> same == letter).count())
                    .sum();
        };
        ItemClassifier<String> model = KernelRslvq.defaults().fit(words, labels, equalLetters, Run.defaults());
        ItemClassifier<String> loaded = ItemClassifier.of(
                model.basis(), equalLetters, Samples.loaded(Samples.saved(model.overBasis()), KernelRslvqModel.class));
        calls.set(0);
        assertThat(loaded.predict("abaac".repeat(8))).isEqualTo("aaabc");
        assertThat(loaded.predict("cbcac".repeat(8))).isEqualTo("abccc");
        assertThat(calls).hasValue(2 * model.basis().size());
    }
}
