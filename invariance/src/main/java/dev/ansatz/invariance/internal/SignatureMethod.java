package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.Report;
import dev.ansatz.invariance.Group;
import dev.ansatz.invariance.GroupSignature;
import dev.ansatz.invariance.GroupSignatureModel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** {@code signature}, as a plug-in. */
public final class SignatureMethod extends BasicMethod<UnlabeledData, GroupSignature, GroupSignatureModel> {
    private static final List<Option<GroupSignature>> OPTIONS = List.of(
            Option.text(
                    "symmetry",
                    "NAMES|FILE",
                    "Any of shifts, turns and flips, joined by +; or a file with a permutation of 0, 1, ..."
                            + " on each line.",
                    GroupSignature::symmetry,
                    SignatureMethod::withSymmetry),
            Option.text(
                    "shape",
                    "HxW",
                    InvarianceMethod.SHAPE,
                    trainer -> trainer.shape().map(ImageShape::toString).orElse("auto"),
                    (trainer, text) -> trainer.withShape(ImageShape.parse(text))),
            Option.integer(
                    "projections", "Random templates.", GroupSignature::projections, GroupSignature::withProjections),
            Option.text(
                    "moments",
                    "M,M",
                    "Powers to sum.",
                    trainer -> trainer.moments().stream().map(String::valueOf).collect(Collectors.joining(",")),
                    (trainer, text) -> trainer.withMoments(Arrays.stream(text.split("[,+]", -1))
                            .mapToInt(Option::parseInteger)
                            .toArray())),
            Option.seed(GroupSignature::seed, GroupSignature::withSeed));

    /** For the service loader. */
    public SignatureMethod() {
        super(
                "signature",
                "Features that shifts, turns, flips or your own permutations do not change",
                Input.UNLABELED,
                GroupSignature.defaults(),
                OPTIONS,
                BuiltSignature.FORMAT);
    }

    @Override
    public Report describe(GroupSignatureModel model, FeatureSpace space) {
        return ((BuiltSignature) model).describe();
    }

    /** Returns the group that the rows generate. A fraction is no place. */
    static Group group(Matrix rows) {
        return Group.of(Arrays.stream(rows.toArray())
                .map(row -> Arrays.stream(row)
                        .mapToInt(place -> place == Math.rint(place) ? (int) place : -1)
                        .toArray())
                .toArray(int[][]::new));
    }

    private static GroupSignature withSymmetry(GroupSignature trainer, String text) {
        return Files.isRegularFile(Path.of(text))
                ? trainer.withGroup(group(Tables.reader()
                        .withHeader(false)
                        .withDecimal('.')
                        .read(Path.of(text))
                        .unlabeled()
                        .features()))
                : trainer.withSymmetry(text);
    }
}
