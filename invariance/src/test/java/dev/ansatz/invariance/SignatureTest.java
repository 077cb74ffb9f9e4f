package dev.ansatz.invariance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignatureTest {
    private static final ImageShape SQUARE = new ImageShape(4, 4);
    private static final Matrix IMAGES = Samples.normal(5, 16, 1);

    @ParameterizedTest
    @CsvSource({"shifts, 16", "turns, 4", "flips, 4", "turns+flips, 8", "shifts+turns+flips, 128"})
    void noElementOfTheGroupChangesTheSignature(String symmetry, int size) {
        GroupSignatureModel signature = GroupSignature.defaults()
                .withSymmetry(symmetry)
                .withMoments(1, 2, 3)
                .fit(UnlabeledData.of(IMAGES));
        assertThat(signature.group().size()).isEqualTo(size);
        Matrix ofOrbit = signature.transform(signature.group().orbit(IMAGES.row(0)), Run.defaults());
        assertThat(Samples.largestDifference(ofOrbit, ofOrbit.selectRows(new int[size])))
                .isLessThan(1e-12);
        assertThat(Samples.largestDifference(ofOrbit.selectRows(0), Matrix.of(signature.transform(IMAGES.row(1)))))
                .isGreaterThan(0.1);
    }

    @Test
    void theGroupsMovePixelsAsTheirNamesSay() {
        double[] square = {1, 2, 3, 4};
        assertThat(Group.quarterTurns(new ImageShape(2, 2)).orbit(square).row(1))
                .containsExactly(3, 1, 4, 2);
        double[] wide = {1, 2, 3, 4, 5, 6};
        assertThat(List.of(Group.cyclicShifts(new ImageShape(2, 3)).orbit(wide).toArray()))
                .hasSize(6)
                .contains(new double[] {5, 6, 4, 2, 3, 1});
        assertThat(List.of(Group.flips(new ImageShape(2, 3)).orbit(wide).toArray()))
                .contains(new double[] {3, 2, 1, 6, 5, 4}, new double[] {4, 5, 6, 1, 2, 3});
    }

    @Test
    void onlyAHigherMomentSeesAHalfTurn() {
        Matrix pair = Matrix.of(2, 16, (row, j) -> IMAGES.get(0, row == 0 ? j : 15 - j));
        Matrix signatures = GroupSignature.defaults()
                .withProjections(1)
                .withMoments(2, 3)
                .fit(UnlabeledData.of(pair))
                .transform(pair, Run.defaults());
        assertThat(signatures.get(0, 0)).isCloseTo(signatures.get(1, 0), within(1e-12));
        assertThat(Math.abs(signatures.get(0, 1) - signatures.get(1, 1))).isGreaterThan(0.01);
    }

    @Test
    void refusesFalseGroupsAndShapes() {
        UnlabeledData data = UnlabeledData.of(IMAGES);
        assertThatThrownBy(() -> Group.of(new int[] {1, 0, 2}, new int[] {0, 1, 1}))
                .hasMessageContaining("row 2")
                .hasMessageContaining("no permutation");
        assertThatThrownBy(() -> Group.of(
                        IntStream.range(0, 300).map(j -> (j + 1) % 300).toArray(),
                        IntStream.range(0, 300).map(j -> j < 2 ? 1 - j : j).toArray()))
                .hasMessageContaining("too many");
        assertThatThrownBy(() -> GroupSignature.defaults()
                        .withShape(new ImageShape(3, 5))
                        .fit(data))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("15 pixels");
        assertThatThrownBy(() -> GroupSignature.defaults()
                        .withSymmetry("turns")
                        .withShape(new ImageShape(2, 8))
                        .fit(data))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("square");
        assertThatThrownBy(() -> GroupSignature.defaults()
                        .withGroup(Group.of(new int[] {1, 0}))
                        .fit(data))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("permutes 2");
    }

    @Test
    void aNewClassNeedsOneExampleAndNoTraining() {
        Group shifts = Group.cyclicShifts(SQUARE);
        Matrix patches = Samples.normal(31, 16, 2);
        LabeledData orbits = LabeledData.of(
                Matrix.of(
                        30 * 16,
                        16,
                        (row, j) -> shifts.orbit(patches.row(row / 16)).get(row % 16, j)),
                IntStream.range(0, 30 * 16).mapToObj(row -> "p" + row / 16).toList());
        InvarianceModel model = Invariance.defaults()
                .withFrontEnd(Invariance.FrontEnd.NONE)
                .withProjections(2)
                .withVectors(16)
                .withTightness(16)
                .withPolish(true)
                .fit(orbits);
        InvarianceModel extended =
                Samples.loaded(Samples.saved(model.withClass("new", patches.selectRows(30))), InvarianceModel.class);
        assertThat(extended.predict(shifts.orbit(patches.row(30)))).containsOnly("new");
        assertThat(extended.predict(orbits.features())).isEqualTo(orbits.labels());
        assertThatThrownBy(() -> model.withClass("p0", patches)).hasMessageContaining("exists already");
    }

    @Test
    void blankImagesStayFinite() {
        Matrix rows = Matrix.of(12, 16, (row, j) -> row % 3 == 0 ? 0 : Math.abs(IMAGES.get(row % 3, j)));
        List<String> labels =
                IntStream.range(0, 12).mapToObj(row -> "c" + row % 3).toList();
        assertThat(Invariance.defaults()
                        .withDeskew(true)
                        .withRoots(true)
                        .withMaxIterations(100)
                        .fit(LabeledData.of(rows, labels))
                        .predict(rows))
                .isEqualTo(labels);
        assertThatThrownBy(() -> Invariance.defaults()
                        .withFrontEnd(Invariance.FrontEnd.NONE)
                        .fit(LabeledData.of(Matrix.of(12, 16, (row, j) -> 0), labels)))
                .hasMessageContaining("blank");
    }
}
