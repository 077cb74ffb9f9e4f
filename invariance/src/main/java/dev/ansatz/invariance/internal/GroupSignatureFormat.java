package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.invariance.GroupSignatureModel;
import java.util.Arrays;
import java.util.List;

/** Writes and reads the signature of a known group. The file holds the generators and templates, and not the orbits. */
final class GroupSignatureFormat {
    static final ModelFormat<GroupSignatureModel> FORMAT = ModelFormat.of(
            "group-signature",
            1,
            GroupSignatureModel.class,
            model -> write((OrbitSignature) model),
            GroupSignatureFormat::read);

    private GroupSignatureFormat() {}

    private static Fields write(OrbitSignature model) {
        Matrix generators = Matrix.of(model.group().generators().stream()
                .map(places -> Arrays.stream(places).asDoubleStream().toArray())
                .toArray(double[][]::new));
        return Fields.empty()
                .with("features", model.featureNames())
                .with("shape", model.shape().map(ImageShape::toString).orElse(""))
                .with("generators", generators)
                .with("templates", model.templates())
                .with("moments", model.moments());
    }

    private static OrbitSignature read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        int[] moments = Moments.require(fields.indices("moments", fields.numbers("moments").length, Integer.MAX_VALUE));
        return new OrbitSignature(
                features,
                InvarianceFormat.shape(fields, features),
                Symmetry.group(fields.matrix("generators", features.size())),
                fields.matrix("templates", features.size()),
                moments,
                report);
    }
}
