package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.BasicMethod;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.invariance.Invariance;
import dev.ansatz.invariance.InvarianceModel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** {@code invariance}, as a plug-in. */
public final class InvarianceMethod extends BasicMethod<LabeledData, Invariance, InvarianceModel> {
    static final String SHAPE = "Size of the image; auto is what the file says, or a square.";

    private static final int MOST_DOTS = 2000;
    private static final List<Option<Invariance>> OPTIONS = List.of(
            Option.integer(
                    "projections",
                    "Length of the signature: about the number of classes, or 2 for a picture.",
                    Invariance::projections,
                    Invariance::withProjections),
            Option.integer(
                    "vectors", "Weight vectors in each projection.", Invariance::vectors, Invariance::withVectors),
            Option.optionalReal(
                    "tightness",
                    "Weight of the spread within classes against the distance between them.",
                    Invariance::tightness,
                    Invariance::withTightness),
            Option.choice(
                    "front-end",
                    "Partly whiten the rows, or take them as they are.",
                    Invariance.FrontEnd.class,
                    Invariance::frontEnd,
                    Invariance::withFrontEnd),
            Option.toggle(
                    "deskew", "Centre each image and set it upright.", Invariance::deskew, Invariance::withDeskew),
            Option.toggle("roots", "Take the square root of each value.", Invariance::roots, Invariance::withRoots),
            Option.text(
                    "shape",
                    "HxW",
                    SHAPE,
                    trainer -> trainer.shape().map(ImageShape::toString).orElse("auto"),
                    (trainer, text) -> trainer.withShape(ImageShape.parse(text))),
            Option.toggle(
                    "polish",
                    "End by making the signature exact, if the classes are orbits.",
                    Invariance::polish,
                    Invariance::withPolish),
            Option.optionalInteger(
                    "max-iterations",
                    "Up to 2000 rows, iterations of L-BFGS (1500); else epochs of Adam (20).",
                    Invariance::maxIterations,
                    Invariance::withMaxIterations),
            Option.real(
                    "tolerance",
                    "Relative gain under which L-BFGS has converged; 0 goes on while it can.",
                    Invariance::tolerance,
                    Invariance::withTolerance),
            Option.seed(Invariance::seed, Invariance::withSeed));

    /** For the service loader. */
    public InvarianceMethod() {
        super(
                "invariance",
                "A short signature that is alike within each class, as a classifier or as features",
                Input.LABELED,
                Invariance.defaults(),
                OPTIONS,
                LearnedFormat.FORMAT);
    }

    /** Draws signatures in the plane of their first two entries. */
    public static Figure plane(String title, LabeledData signatures) {
        List<int[]> members = signatures.rowsByClass();
        return new Figure.Plot(
                title,
                "y1",
                "y2",
                IntStream.range(0, members.size())
                        .mapToObj(c -> {
                            Matrix own = signatures.features().selectRows(members.get(c));
                            return new Figure.Series(
                                    members.size() > 16
                                            ? ""
                                            : signatures.classes().get(c),
                                    own.rows() == 1 ? Figure.Style.MARKS : Figure.Style.DOTS,
                                    c,
                                    own.column(0),
                                    own.column(1));
                        })
                        .toList());
    }

    @Override
    public Report describe(InvarianceModel learned, FeatureSpace space) {
        LearnedSignature model = (LearnedSignature) learned;
        Report.Builder report = weightsAndTargets(model, space);
        if (model.projections() <= 2 || model.preparation().shape().isEmpty()) {
            report.figure(plane("The target of each class", firstTwo(model.targets(), model.classes())));
        }
        return report.build();
    }

    @Override
    public Report describe(InvarianceModel learned, FeatureSpace space, PlottedRows rows) {
        LearnedSignature model = (LearnedSignature) learned;
        int[] shown = Seeds.sample(rows.features().rows(), MOST_DOTS, Seeds.stream(0, 0));
        Matrix features = rows.features().selectRows(shown);
        List<String> labels = rows.labels().isEmpty()
                ? model.predict(features)
                : Arrays.stream(shown).mapToObj(rows.labels()::get).toList();
        return weightsAndTargets(model, space)
                .figure(plane("Signatures of the rows", firstTwo(model.transform(features, Run.defaults()), labels)))
                .build();
    }

    private static LabeledData firstTwo(Matrix signatures, List<String> labels) {
        return LabeledData.of(
                Matrix.of(signatures.rows(), 2, (row, n) -> n < signatures.columns() ? signatures.get(row, n) : 0),
                labels.stream().map(label -> label.isEmpty() ? "(none)" : label).toList());
    }

    private static Report.Builder weightsAndTargets(LearnedSignature model, FeatureSpace space) {
        Report.Builder report = Report.titled(model.toString())
                .table(
                        "The target of each class (--csv has the weight vectors):",
                        Table.ofRows(
                                "class",
                                model.classes(),
                                model.outputSpace(space).names(),
                                model.targets()))
                .export(Images.export(model));
        model.preparation().shape().ifPresent(shape -> report.figure(Images.weights(model, shape)));
        return report;
    }
}
