package dev.ansatz.competition.internal;

import dev.ansatz.competition.FeatureDetectors;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import java.util.Optional;

/** Writes and reads the model files of all four detectors. */
final class DetectorFormat {
    static final ModelFormat<FeatureDetectors> FORMAT = ModelFormat.of(
            "feature-detectors",
            1,
            FeatureDetectors.class,
            model -> write((DetectorModel) model),
            DetectorFormat::read);

    private DetectorFormat() {}

    private static Fields write(DetectorModel model) {
        return Fields.empty()
                .with("features", model.inputs().names())
                .with("splitSigns", model.inputs().splitSigns())
                .with("unit", model.inputs().unit())
                .with("shape", model.shape().map(ImageShape::toString).orElse(""))
                .withAll(model.encoder().write());
    }

    private static DetectorModel read(Fields fields, FitReport report) {
        String type = fields.text("type");
        boolean nonNegative = type.equals(PcbcEncoder.TYPE) || type.equals(NmfEncoder.TYPE);
        InputScaling inputs = new InputScaling(
                fields.names("features"),
                fields.flag("splitSigns"),
                nonNegative,
                Require.positive("'unit'", fields.number("unit")));
        Matrix weights = fields.matrix("weights", inputs.width());
        int units = Require.atLeast("the number of detectors", 1, weights.rows());
        Encoder encoder = switch (type) {
            case PcbcEncoder.TYPE -> new PcbcEncoder(weights);
            case HebbianEncoder.TYPE -> new HebbianEncoder(weights, fields.matrix("inhibition", units, units));
            case NmfEncoder.TYPE ->
                new NmfEncoder(
                        weights,
                        Require.share("'sparseness'", fields.number("sparseness")),
                        Require.positive("'step'", fields.number("step")));
            case IcaEncoder.TYPE ->
                new IcaEncoder(
                        weights,
                        fields.numbers("mean", inputs.width()),
                        fields.matrix("patterns", units, inputs.width()));
            default -> throw new IllegalArgumentException(Messages.quote(type) + " is no type of detector");
        };
        Optional<ImageShape> shape = Optional.of(fields.text("shape"))
                .filter(text -> !text.isEmpty())
                .map(ImageShape::parse);
        return new DetectorModel(
                inputs,
                encoder,
                shape.filter(size -> size.pixels() == inputs.names().size()),
                report);
    }
}
