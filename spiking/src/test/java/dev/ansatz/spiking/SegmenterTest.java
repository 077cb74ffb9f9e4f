package dev.ansatz.spiking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SegmenterTest {
    @ParameterizedTest
    @CsvSource({"60, 0", "60, 10", "-60, 10", "0, 10"})
    void plantedDiscsAreFoundInNoiseAndUnevenLight(double step, double noise) {
        SplittableRandom random = new SplittableRandom(1);
        Picture picture = Picture.of(Matrix.of(
                120,
                180,
                (row, column) ->
                        90 + 0.4 * column + (discAt(row, column) > 0 ? step : 0) + noise * random.nextGaussian()));
        Segmentation found = Segmenter.defaults().segment(picture, Run.defaults());
        assertThat(found.objectCount()).isEqualTo(step == 0 ? 0 : 6);
        int side = found.block();
        int[] truth = IntStream.range(0, found.objects().length)
                .map(block -> step == 0
                        ? 0
                        : discAt(block / (180 / side) * side + side / 2, block % (180 / side) * side + side / 2))
                .toArray();
        assertThat(Groups.agreement(found.objects(), truth)).isGreaterThan(0.93);
    }

    @ParameterizedTest
    @CsvSource({"255, -1, 0", "0, 0.33, 0", "0, 1, 5"})
    void theCoinsAreCountedAlsoInvertedDimmedAndNoisy(double offset, double gain, double noise) {
        Matrix grey = Picture.named("coins").grey();
        SplittableRandom random = new SplittableRandom(1);
        Picture changed = Picture.of(Matrix.of(
                303,
                384,
                (row, column) -> Math.max(
                        0, Math.min(255, offset + gain * grey.get(row, column) + noise * random.nextGaussian()))));
        assertThat(Segmenter.defaults().segment(changed, Run.defaults()).objectCount())
                .isEqualTo(24);
    }

    @Test
    void withoutABackgroundEachRegionIsAnObject() {
        Picture tiles = Picture.of(Matrix.of(60, 90, (row, column) -> (row / 30 + column / 30) % 2 * 200));
        assertThat(Segmenter.defaults().segment(tiles, Run.defaults()).objectCount())
                .isEqualTo(6);
    }

    @Test
    void anObjectMayBeLargerThanTheBackgroundAndSpecksCanBeKept() {
        Picture picture = Picture.of(Matrix.of(
                100,
                100,
                (row, column) ->
                        Math.hypot(row - 50, column - 50) < 45 || Math.hypot(row - 8, column - 8) < 4 ? 200 : 0));
        Segmentation found = Segmenter.defaults().segment(picture, Run.defaults());
        assertThat(found.objectCount()).isOne();
        assertThat(found.objects()[0]).isZero();
        assertThat(Segmenter.defaults()
                        .withMinArea(20)
                        .segment(picture, Run.defaults())
                        .objectCount())
                .isEqualTo(2);
    }

    private static int discAt(int row, int column) {
        int disc = 1 + row / 60 * 3 + column / 60;
        return Math.hypot(row % 60 - 30, column % 60 - 30) < 8 + 2 * disc ? disc : 0;
    }
}
