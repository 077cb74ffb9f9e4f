package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.invariance.InvarianceModel;
import java.util.List;
import java.util.Optional;

/** Writes and reads learned signatures. The training signatures that a file of format 1 also holds are ignored. */
final class InvarianceFormat {
    static final ModelFormat<InvarianceModel> FORMAT = ModelFormat.of(
            "invariance", 2, InvarianceModel.class, model -> write((LearnedSignature) model), InvarianceFormat::read);

    private InvarianceFormat() {}

    static Optional<ImageShape> shape(Fields fields, List<String> features) {
        Optional<ImageShape> shape = Optional.of(fields.text("shape"))
                .filter(text -> !text.isEmpty())
                .map(ImageShape::parse);
        if (shape.isPresent() && shape.get().pixels() != features.size()) {
            throw new IllegalArgumentException("'shape' should have a pixel for each feature");
        }
        return shape;
    }

    private static Fields write(LearnedSignature model) {
        InputTransform inputTransform = model.inputTransform();
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("shape", inputTransform.shape().map(ImageShape::toString).orElse(""))
                .with("deskew", inputTransform.deskews())
                .with("roots", inputTransform.roots());
        return (inputTransform.hasFrontEnd()
                        ? fields.with("mean", inputTransform.mean()).with("axes", inputTransform.axes())
                        : fields)
                .with("weights", model.columns().transposed())
                .with("classes", model.classes())
                .with("targets", model.targets());
    }

    private static InvarianceModel read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        List<String> classes = fields.names("classes");
        Matrix axes = fields.has("axes")
                ? fields.matrix("axes", features.size(), fields.matrix("axes").columns())
                : Matrix.of();
        InputTransform inputTransform = new InputTransform(
                shape(fields, features),
                fields.flag("deskew"),
                fields.flag("roots"),
                fields.has("axes") ? fields.numbers("mean", features.size()) : new double[0],
                axes);
        Matrix weights = fields.matrix("weights", inputTransform.length(features.size()));
        Matrix targets = fields.matrix("targets");
        if (targets.rows() != classes.size()
                || weights.rows() % targets.columns() != 0
                || (inputTransform.deskews() && inputTransform.shape().isEmpty())) {
            throw new IllegalArgumentException("'weights', 'targets', 'classes' and 'shape' do not fit together");
        }
        return new LearnedSignature(features, inputTransform, weights.transposed(), classes, targets, report);
    }
}
