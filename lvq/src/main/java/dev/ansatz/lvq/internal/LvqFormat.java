package dev.ansatz.lvq.internal;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.lvq.LvqModel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** Writes and reads the model files of all LVQ methods. */
final class LvqFormat {
    static final ModelFormat<LvqModel> FORMAT =
            ModelFormat.of("lvq", 3, LvqModel.class, LvqFormat::write, LvqFormat::read);

    private LvqFormat() {}

    private static Fields write(LvqModel model) {
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("labels", model.prototypeLabels())
                .with("prototypes", model.prototypes());
        fields = fields.withAll(write(((PrototypeModel) model).learned().metric()));
        if (model.sigma().isPresent()) {
            fields = fields.with("sigma", model.sigma().getAsDouble());
        }
        Optional<DataSummary> dataSummary = ((PrototypeModel) model).dataSummary();
        return dataSummary.isPresent() ? fields.with("backdrop", write(dataSummary.get())) : fields;
    }

    private static LvqModel read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        List<String> labels = fields.texts("labels");
        List<String> classes = ClassOrder.of(labels);
        Matrix rows = fields.matrix("prototypes", features.size());
        if (rows.rows() != labels.size() || classes.size() < 2) {
            throw new IllegalArgumentException(
                    "'labels' should name the class of each prototype, and two classes at least");
        }
        PrototypeScorer prototypes = new PrototypeScorer(
                rows,
                new Codebook(ClassOrder.indices(labels, classes), classes.size()),
                readMetric(fields, rows),
                fields.has("sigma")
                        ? OptionalDouble.of(Require.positive("'sigma'", fields.number("sigma")))
                        : OptionalDouble.empty());
        Optional<DataSummary> dataSummary = fields.has("backdrop")
                ? Optional.of(readDataSummary(fields.child("backdrop"), features.size(), classes.size()))
                : Optional.empty();
        return new PrototypeModel(features, classes, prototypes, dataSummary, report);
    }

    private static Fields write(Metric metric) {
        Fields fields = Fields.empty();
        if (metric instanceof Metric.Diagonal diagonal) {
            return fields.with("diagonal", diagonal.factors());
        }
        if (metric instanceof Metric.Full local && local.isLocal()) {
            return fields.with(
                            "local",
                            local.omegas().stream()
                                    .map(omega -> fields.with("omega", omega))
                                    .toList())
                    .with("localOf", local.omegaOf());
        }
        return metric.omegas().isEmpty()
                ? fields
                : fields.with("omega", metric.omegas().get(0));
    }

    private static Metric readMetric(Fields fields, Matrix prototypes) {
        int dimension = prototypes.columns();
        if (fields.has("diagonal")) {
            return new Metric.Diagonal(fields.numbers("diagonal", dimension));
        }
        if (fields.has("local")) {
            List<Matrix> omegas = fields.children("local").stream()
                    .map(child -> child.matrix("omega", dimension))
                    .toList();
            if (omegas.stream().map(Matrix::rows).distinct().count() != 1 || fields.has("sigma")) {
                throw new IllegalArgumentException(
                        "'local' should hold matrices of one shape, and goes with no 'sigma'");
            }
            return new Metric.Full(omegas, fields.indices("localOf", prototypes.rows(), omegas.size()));
        }
        return fields.has("omega")
                ? Metric.Full.shared(fields.matrix("omega", dimension), prototypes.rows())
                : new Metric.Euclidean();
    }

    private static Fields write(DataSummary dataSummary) {
        return Fields.empty()
                .with("mean", dataSummary.mean())
                .with("classMeans", dataSummary.classMeans())
                .with("directions", dataSummary.directions())
                .with("spreads", dataSummary.spreads());
    }

    private static DataSummary readDataSummary(Fields fields, int dimension, int classes) {
        Matrix directions = fields.matrix("directions", Math.min(2, dimension), dimension);
        return new DataSummary(
                fields.numbers("mean", dimension),
                fields.matrix("classMeans", classes, dimension),
                directions,
                fields.has("spreads")
                        ? fields.matrix("spreads", classes, 3)
                        : spreadsOfFormat1(fields, directions.rows(), classes));
    }

    /** Computes the spreads from the projected training rows that a file of format 1 holds in their place. */
    private static Matrix spreadsOfFormat1(Fields fields, int axes, int classes) {
        int count = fields.numbers("pointClasses").length;
        return DataSummary.spreadsOf(
                fields.matrix("coordinates", axes, count).transposed(),
                fields.indices("pointClasses", count, classes),
                classes);
    }
}
