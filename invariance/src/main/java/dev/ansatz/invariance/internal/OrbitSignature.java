package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.invariance.Group;
import dev.ansatz.invariance.GroupSignatureModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one implementation of {@link GroupSignatureModel}. Its weight vectors are the orbits of the templates. */
public final class OrbitSignature implements GroupSignatureModel {
    private final List<String> featureNames;
    private final Optional<ImageShape> shape;
    private final Group group;
    private final Matrix templates;
    private final int[] moments;
    private final FitReport report;
    private final Matrix orbits;

    /** Computes the orbit of each template, of which the matrix has one in each row. */
    public OrbitSignature(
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

    Optional<ImageShape> shape() {
        return shape;
    }

    Matrix templates() {
        return templates;
    }

    int[] moments() {
        return moments;
    }
}
