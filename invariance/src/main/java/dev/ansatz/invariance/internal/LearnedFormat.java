package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.invariance.InvarianceModel;
import java.util.List;
import java.util.Optional;

/** How learned signatures are stored. Format 1 also held training signatures for a plot, which are passed over. */
final class LearnedFormat {
    static final ModelFormat<InvarianceModel> FORMAT = ModelFormat.of(
            "invariance", 2, InvarianceModel.class, model -> write((LearnedSignature) model), LearnedFormat::read);

    private LearnedFormat() {}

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
        Preparation preparation = model.preparation();
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("shape", preparation.shape().map(ImageShape::toString).orElse(""))
                .with("deskew", preparation.deskews())
                .with("roots", preparation.roots());
        return (preparation.hasFrontEnd()
                        ? fields.with("mean", preparation.mean()).with("axes", preparation.axes())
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
        Preparation preparation = new Preparation(
                shape(fields, features),
                fields.flag("deskew"),
                fields.flag("roots"),
                fields.has("axes") ? fields.numbers("mean", features.size()) : new double[0],
                axes);
        Matrix weights = fields.matrix("weights", preparation.length(features.size()));
        Matrix targets = fields.matrix("targets");
        if (targets.rows() != classes.size()
                || weights.rows() % targets.columns() != 0
                || (preparation.deskews() && preparation.shape().isEmpty())) {
            throw new IllegalArgumentException("'weights', 'targets', 'classes' and 'shape' do not fit together");
        }
        return new LearnedSignature(features, preparation, weights.transposed(), classes, targets, report);
    }
}
