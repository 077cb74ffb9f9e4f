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

/** Writes and reads the model files of kernel RSLVQ. */
final class KernelRslvqFormat {
    static final ModelFormat<KernelRslvqModel> FORMAT = ModelFormat.of(
            "kernel-rslvq",
            2,
            KernelRslvqModel.class,
            model -> write((KernelPrototypeModel) model),
            KernelRslvqFormat::read);

    private KernelRslvqFormat() {}

    private static Fields write(KernelPrototypeModel model) {
        return Fields.empty()
                .with("features", model.featureNames())
                .with("labels", model.prototypeLabels())
                .withAll(write(model.basisMap()))
                .with("basisRows", model.basisRows())
                .with("mixes", model.mixes())
                .with("squaredLengths", model.learned().squaredLengths())
                .with("sigma", model.sigma());
    }

    private static Fields write(KernelToBasisMap basisMap) {
        if (basisMap instanceof KernelToBasisMap.ByKernel byKernel) {
            return Fields.empty().with("kernel", byKernel.kernel().toString()).with("basis", byKernel.basis());
        }
        KernelToBasisMap.ByColumns byColumns = (KernelToBasisMap.ByColumns) basisMap;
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
        KernelPrototypes coefficients = new KernelPrototypes(
                weights,
                fields.numbers("squaredLengths", labels.size()),
                new Codebook(ClassOrder.indices(labels, classes), classes.size()),
                Require.positive("'sigma'", fields.number("sigma")));
        return new KernelPrototypeModel(
                features,
                classes,
                readBasisMap(fields, features.size(), size),
                coefficients,
                fields.indices("basisRows", size, Integer.MAX_VALUE),
                report);
    }

    private static KernelToBasisMap readBasisMap(Fields fields, int features, int basisSize) {
        KernelChoice kernel = new KernelChoice(fields.text("kernel"));
        if (kernel.isProximity()) {
            return new KernelToBasisMap.ByColumns(kernel, fields.indices("columns", basisSize, features));
        }
        Matrix basis = fields.matrix("basis", features);
        if (basis.rows() != basisSize) {
            throw new IllegalArgumentException("'basis' should have a row for each of 'basisRows'");
        }
        return new KernelToBasisMap.ByKernel(Kernels.parse(kernel.text()), basis);
    }
}
