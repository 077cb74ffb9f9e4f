package dev.ansatz.transfer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.transfer.internal.Algebra;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlignerTest {
    private static final Aligner ONCE = Aligner.defaults().withRestarts(1);
    private static final Matrix LOPSIDED = lopsided(120, 5, 1);

    /** Returns skewed columns of different sizes, which no rotation maps onto themselves. */
    private static Matrix lopsided(int rows, int columns, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return Matrix.of(rows, columns, (row, j) -> random.nextExponential() * (columns - j));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "100, 1e6", "1e-9, 0"})
    void undoesAnyRotationInAnyUnitsAndMapsNewRows(double factor, double shift) {
        Matrix rotation =
                Algebra.randomOrthogonal(8, 5, new SplittableRandom(3)).transposed();
        UnaryOperator<Matrix> view = rows -> {
            Matrix rotated = rows.times(rotation);
            return Matrix.of(rows.rows(), 9, (row, j) -> j == 8 ? 4 : factor * rotated.get(row, j) + shift);
        };
        Matrix target = view.apply(LOPSIDED);
        Alignment alignment =
                ONCE.fit(clouds(LOPSIDED, target.selectRows(Seeds.permutation(120, new SplittableRandom(1)))));
        assertThat(shareMatched(alignment, target)).isEqualTo(1);
        assertThat(alignment.report().notices()).isEmpty();
        Matrix midpoint =
                view.apply(Matrix.of(Matrices.meanRow(LOPSIDED.selectRows(3, 7).view())));
        assertThat(alignment.map(midpoint).row(0))
                .containsExactly(
                        Matrices.meanRow(alignment.source().selectRows(3, 7).view()), within(1e-6));
        assertThat(Samples.largestDifference(alignment.toTarget(alignment.source()), target))
                .isLessThan(1e-5 * factor);
    }

    @ParameterizedTest
    @CsvSource({"120, 5", "60, 1", "6, 30"})
    void identicalCloudsMatchExactlyInAnyShape(int rows, int columns) {
        Matrix cloud = lopsided(rows, columns, 2);
        Alignment alignment = ONCE.fit(clouds(cloud, cloud));
        assertThat(shareMatched(alignment, cloud)).isEqualTo(1);
        assertThat(alignment.matches(cloud, 1).get(0).get(0).weight()).isEqualTo(1);
        assertThat(alignment.relativeMismatch()).isLessThan(1e-6);
    }

    @Test
    void aFarRowStillHasWeightsThatSumToOne() {
        List<Alignment.Match> matches = ONCE.fit(clouds(LOPSIDED, LOPSIDED))
                .matches(Matrix.of(1, 5, (row, j) -> 1e7), 1000)
                .get(0);
        assertThat(matches).hasSize(120);
        assertThat(matches.stream().mapToDouble(Alignment.Match::weight).sum()).isCloseTo(1, within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pairs", "a few labels", "all labels"})
    void sideInformationTellsACloudFromItsMirrorImages(String known) {
        // Each point comes with its seven mirror images, so the clouds alone cannot say which is which.
        Matrix corner = lopsided(15, 3, 4);
        Matrix cloud = Matrix.of(120, 3, (row, j) -> (1 + corner.get(row / 8, j)) * (1 - 2 * (row >> j & 1)));
        List<String> octants =
                IntStream.range(0, 120).mapToObj(row -> "octant " + row % 8).toList();
        for (int seed = 0; seed < 3; seed++) {
            Matrix target = cloud.times(Algebra.randomOrthogonal(3, 3, new SplittableRandom(seed)));
            Clouds bare = Clouds.of(LabeledData.of(cloud, octants), UnlabeledData.of(target));
            Clouds clouds = switch (known) {
                case "pairs" ->
                    bare.withPairs(List.of(new Clouds.Pair(0, 0), new Clouds.Pair(9, 9), new Clouds.Pair(18, 18)));
                case "all labels" -> bare.withTargetLabels(octants);
                default ->
                    bare.withTargetLabels(IntStream.range(0, 120)
                            .mapToObj(row -> row < 8 ? octants.get(row) : "")
                            .toList());
            };
            Alignment alignment = ONCE.withSeed(seed).fit(clouds);
            assertThat(shareMatched(alignment, target)).isEqualTo(1);
            assertThat(alignment
                            .outputs(target, Run.defaults())
                            .column("prediction")
                            .texts())
                    .isEqualTo(octants);
        }
    }

    @Test
    void warnsOfCloudsThatDifferInShape() {
        Matrix clusters = Samples.blobs(300, 3, 3, 20, 1).features();
        assertThat(ONCE.fit(clouds(clusters, Samples.normal(300, 3, 2)))
                        .report()
                        .notices())
                .anyMatch(notice -> notice.contains("differ in shape"));
    }

    @Test
    void namesAWildRowButIsNotFooledByRepeatedOnes() {
        Matrix wild = Matrix.of(120, 5, (row, j) -> row == 6 && j == 0 ? 999 : LOPSIDED.get(row, j));
        assertThat(ONCE.withScale(Aligner.Scale.NONE)
                        .fit(clouds(LOPSIDED, wild))
                        .report()
                        .notices())
                .anyMatch(notice -> notice.contains("target, row 7"));
        Matrix twice =
                LOPSIDED.selectRows(IntStream.range(0, 240).map(row -> row / 2).toArray());
        assertThat(ONCE.fit(clouds(twice, lopsided(120, 5, 9))).relativeMismatch())
                .isLessThan(2);
    }

    @Test
    void refusesWhatCannotBeAligned() {
        assertThatThrownBy(() -> ONCE.fit(clouds(LOPSIDED, Matrix.of(9, 2, (row, j) -> 1))))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("in the target");
        assertThatThrownBy(() -> clouds(LOPSIDED, LOPSIDED).withPairs(List.of(new Clouds.Pair(0, 120))))
                .hasMessageContaining("outside");
        assertThatThrownBy(() -> clouds(LOPSIDED, LOPSIDED).withTargetLabels(Collections.nCopies(120, "a")))
                .hasMessageContaining("source labels");
    }

    private static Clouds clouds(Matrix source, Matrix target) {
        return Clouds.of(UnlabeledData.of(source), UnlabeledData.of(target));
    }

    private static double shareMatched(Alignment alignment, Matrix target) {
        List<List<Alignment.Match>> matches = alignment.matches(target, 1);
        return (double) IntStream.range(0, target.rows())
                        .filter(row -> matches.get(row).get(0).row() == row)
                        .count()
                / target.rows();
    }
}
