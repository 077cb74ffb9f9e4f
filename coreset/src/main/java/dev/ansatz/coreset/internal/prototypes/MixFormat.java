package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.coreset.KernelRslvqModel;
import java.util.List;

/** How kernel RSLVQ stores its models. */
final class MixFormat {
    static final ModelFormat<KernelRslvqModel> FORMAT = ModelFormat.of(
            "kernel-rslvq", 2, KernelRslvqModel.class, model -> write((MixModel) model), MixFormat::read);

    private MixFormat() {}

    private static Fields write(MixModel model) {
        return Fields.empty()
                .with("features", model.featureNames())
                .with("labels", model.prototypeLabels())
                .withAll(write(model.reach()))
                .with("basisRows", model.basisRows())
                .with("mixes", model.mixes())
                .with("squaredLengths", model.learned().squaredLengths())
                .with("sigma", model.sigma());
    }

    private static Fields write(Reach reach) {
        if (reach instanceof Reach.ByKernel byKernel) {
            return Fields.empty().with("kernel", byKernel.kernel().toString()).with("basis", byKernel.basis());
        }
        Reach.ByColumns byColumns = (Reach.ByColumns) reach;
        return Fields.empty().with("kernel", byColumns.kind().text()).with("columns", byColumns.columns());
    }

    private static KernelRslvqModel read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        List<String> labels = fields.texts("labels");
        List<String> classes = ClassOrder.of(labels);
        int size = fields.numbers("basisRows").length;
        Matrix weights = fields.matrix("mixes", size);
        if (weights.rows() != labels.size() || classes.size() < 2) {
            throw new IllegalArgumentException(
                    "'labels' should name the class of each prototype, and two classes at least");
        }
        Mixes mixes = new Mixes(
                weights,
                fields.numbers("squaredLengths", labels.size()),
                new Codebook(ClassOrder.indices(labels, classes), classes.size()),
                Require.positive("'sigma'", fields.number("sigma")));
        return new MixModel(
                features,
                classes,
                readReach(fields, features.size(), size),
                mixes,
                fields.indices("basisRows", size, Integer.MAX_VALUE),
                report);
    }

    private static Reach readReach(Fields fields, int features, int basisSize) {
        KernelChoice kernel = new KernelChoice(fields.text("kernel"));
        if (kernel.isProximity()) {
            return new Reach.ByColumns(kernel, fields.indices("columns", basisSize, features));
        }
        Matrix basis = fields.matrix("basis", features);
        if (basis.rows() != basisSize) {
            throw new IllegalArgumentException("'basis' should have a row for each of 'basisRows'");
        }
        return new Reach.ByKernel(Kernels.parse(kernel.text()), basis);
    }
}
