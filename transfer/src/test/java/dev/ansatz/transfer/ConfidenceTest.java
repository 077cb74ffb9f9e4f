package dev.ansatz.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.transfer.internal.Algebra;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The confidence follows the accuracy, and chooses the scale. */
class ConfidenceTest {
    private static final int ROWS = 200;
    private static final Aligner ONCE = Aligner.defaults().withRestarts(1);

    /** Four classes with the shares 0.4, 0.3, 0.2 and 0.1. */
    private static final int[] CLASSES = {0, 0, 0, 0, 1, 1, 1, 2, 2, 3};

    private static final Matrix CENTRES = Matrix.of(
            new double[] {9, 1, 2, 1, 3}, new double[] {1, 7, 1, 4, 2}, new double[] {4, 4, 8, 1, 1}, new double[] {
                2, 1, 3, 9, 7
            });

    private static final List<String> LABELS = IntStream.range(0, ROWS)
            .mapToObj(row -> "class " + CLASSES[row % 10])
            .toList();

    private static Matrix lopsided(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Matrix.of(ROWS, 5, (row, j) -> random.nextGaussian(CENTRES.get(CLASSES[row % 10], j), 0.6));
    }

    @Test
    void aGoodPairIsRightAndSure() {
        Matrix target = lopsided(2).times(Algebra.randomOrthogonal(5, 5, new SplittableRandom(3)));
        Alignment alignment = fit(lopsided(1), LABELS, target);
        assertThat(outputs(alignment, target).column("prediction").texts()).isEqualTo(LABELS);
        assertThat(meanConfidence(alignment, target)).isGreaterThan(0.95);
        assertThat(alignment.report().notices()).isEmpty();
    }

    @Test
    void noiseGetsNoConfidence() {
        Matrix noise = Samples.normal(ROWS, 5, 2);
        Alignment alignment = fit(lopsided(1), LABELS, noise);
        assertThat(Arrays.stream(outputs(alignment, noise).column("confidence").numbers()))
                .allMatch(one -> one < 0.8);
        assertThat(meanConfidence(alignment, noise)).isLessThan(0.5);
    }

    @Test
    void labelsThatTheSourceCannotPredictGetTheirShare() {
        List<String> coin =
                IntStream.range(0, ROWS).mapToObj(row -> "side " + row / 10 % 2).toList();
        assertThat(meanConfidence(fit(lopsided(1), coin, lopsided(2)), lopsided(2)))
                .isCloseTo(0.5, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aMirrorImageLeavesDoubtThatAFewPairsRemove(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<String> sides =
                IntStream.range(0, ROWS).mapToObj(row -> "side " + row % 2).toList();
        Matrix source = Matrix.of(ROWS, 3, (row, j) -> random.nextGaussian(j == 0 ? 8 * (row % 2) : 0, 1));
        Matrix target = Matrix.of(ROWS, 3, (row, j) -> random.nextGaussian(j == 1 ? 8 * (row % 2) : 0, 1));
        Clouds clouds = Clouds.of(LabeledData.of(source, sides), UnlabeledData.of(target));
        Alignment blind = ONCE.fit(clouds);
        assertThat(meanConfidence(blind, target)).isLessThan(0.85);
        assertThat(blind.report().notices()).anyMatch(notice -> notice.contains("other maps fit about as well"));
        Alignment helped = ONCE.fit(clouds.withPairs(List.of(new Clouds.Pair(0, 0), new Clouds.Pair(1, 1))));
        assertThat(meanConfidence(helped, target)).isGreaterThan(0.95);
    }

    @Test
    void knownLabelsThatContradictTheMapLowerTheConfidence() {
        List<String> shuffled = IntStream.range(0, ROWS)
                .mapToObj(row -> row < 100 ? "class " + CLASSES[row / 10] : "")
                .toList();
        Alignment alignment = ONCE.fit(Clouds.of(LabeledData.of(lopsided(1), LABELS), UnlabeledData.of(lopsided(2)))
                .withTargetLabels(shuffled));
        assertThat(meanConfidence(alignment, lopsided(2))).isLessThan(0.4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rows", "standard"})
    void theScaleThatUndoesADistortionIsChosenAndSaved(String scale) {
        Matrix plain = lopsided(2);
        double[] sizes =
                new SplittableRandom(4).doubles(ROWS, -3, 3).map(Math::exp).toArray();
        double[] units = {1, 1000, 0.01, 5, 1};
        Matrix target =
                Matrix.of(ROWS, 5, (row, j) -> plain.get(row, j) * (scale.equals("rows") ? sizes[row] : units[j]));
        Alignment alignment = Samples.loaded(Samples.saved(fit(lopsided(1), LABELS, target)), Alignment.class);
        assertThat(alignment.report().options()).containsEntry("scale", scale);
        assertThat(outputs(alignment, target).column("prediction").texts()).isEqualTo(LABELS);
    }

    @Test
    void aModelFileDoesNotGrowWithTheTarget() {
        Aligner plain = ONCE.withScale(Aligner.Scale.NONE);
        UnlabeledData source = UnlabeledData.of(lopsided(1));
        int few = Samples.saved(plain.fit(Clouds.of(source, UnlabeledData.of(Samples.normal(20, 5, 1)))))
                .length();
        int many = Samples.saved(plain.fit(Clouds.of(source, UnlabeledData.of(Samples.normal(400, 5, 1)))))
                .length();
        assertThat(many).isCloseTo(few, within(600));
    }

    private static Alignment fit(Matrix source, List<String> labels, Matrix target) {
        return ONCE.fit(Clouds.of(LabeledData.of(source, labels), UnlabeledData.of(target)));
    }

    private static Table outputs(Alignment alignment, Matrix target) {
        return alignment.outputs(target, Run.defaults());
    }

    private static double meanConfidence(Alignment alignment, Matrix target) {
        return Arrays.stream(outputs(alignment, target).column("confidence").numbers())
                .average()
                .orElseThrow();
    }
}
