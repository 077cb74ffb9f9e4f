package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.invariance.Group;
import dev.ansatz.invariance.GroupSignatureModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The signature of a known group. Its file holds the generators and templates, from which the orbits are made again.
 */
public final class BuiltSignature implements GroupSignatureModel {
    static final ModelFormat<GroupSignatureModel> FORMAT = ModelFormat.of(
            "group-signature",
            1,
            GroupSignatureModel.class,
            model -> ((BuiltSignature) model).write(),
            BuiltSignature::read);

    private final List<String> featureNames;
    private final Optional<ImageShape> shape;
    private final Group group;
    private final Matrix templates;
    private final int[] moments;
    private final FitReport report;
    private final Matrix orbits;

    /** Takes a template in each row. */
    public BuiltSignature(
            List<String> featureNames,
            Optional<ImageShape> shape,
            Group group,
            Matrix templates,
            int[] moments,
            FitReport report) {
        this.featureNames = featureNames;
        this.shape = shape;
        this.group = group;
        this.templates = templates;
        this.moments = moments;
        this.report = report;
        Memory.require(
                "the orbits of " + Messages.count(templates.rows(), "template"),
                3.0 * Double.BYTES * templates.rows() * group.size() * group.degree());
        List<Matrix> each = IntStream.range(0, templates.rows())
                .mapToObj(n -> group.orbit(templates.row(n)))
                .toList();
        this.orbits = Matrix.of(
                group.degree(),
                each.size() * group.size(),
                (j, column) -> each.get(column / group.size()).get(column % group.size(), j));
    }

    @Override
    public List<String> featureNames() {
        return featureNames;
    }

    @Override
    public Matrix weights(int projection) {
        return group.orbit(templates.row(projection));
    }

    @Override
    public Group group() {
        return group;
    }

    @Override
    public int projections() {
        return templates.rows();
    }

    @Override
    public Matrix transform(Matrix rows, Run run) {
        Matrices.requireUsable(rows, featureNames);
        return Moments.of(rows, block -> block, orbits, projections(), moments, run);
    }

    @Override
    public FeatureSpace outputSpace(FeatureSpace input) {
        return FeatureSpace.of(IntStream.rangeClosed(1, projections())
                .boxed()
                .flatMap(n -> Arrays.stream(moments).mapToObj(m -> "y" + n + "_m" + m))
                .toList());
    }

    @Override
    public FitReport report() {
        return report;
    }

    Report describe() {
        Report.Builder description = Report.titled(Messages.count(projections(), "template") + " under a group of "
                        + Messages.count(group.size(), "permutation"))
                .export(Images.export(this));
        shape.ifPresent(size -> description.figure(Images.weights(this, size)));
        return description.build();
    }

    private Fields write() {
        Matrix generators = Matrix.of(group.generators().stream()
                .map(places -> Arrays.stream(places).asDoubleStream().toArray())
                .toArray(double[][]::new));
        return Fields.empty()
                .with("features", featureNames)
                .with("shape", shape.map(ImageShape::toString).orElse(""))
                .with("generators", generators)
                .with("templates", templates)
                .with("moments", moments);
    }

    private static BuiltSignature read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        int[] moments = Moments.require(fields.indices("moments", fields.numbers("moments").length, Integer.MAX_VALUE));
        return new BuiltSignature(
                features,
                LearnedFormat.shape(fields, features),
                SignatureMethod.group(fields.matrix("generators", features.size())),
                fields.matrix("templates", features.size()),
                moments,
                report);
    }
}
