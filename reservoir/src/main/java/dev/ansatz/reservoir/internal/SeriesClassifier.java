package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.reservoir.ModelSpace;
import dev.ansatz.reservoir.ModelSpaceClassifier;
import java.util.List;

/**
 * The model of {@link ModelSpace}.
 *
 * @param map turns a series into a point
 * @param classes the classes
 * @param labels the class of each training series, for drawing
 * @param ridge scores a point
 */
public record SeriesClassifier(SeriesMap map, List<String> classes, int[] labels, KernelRidge ridge)
        implements ModelSpaceClassifier {
    static final ModelFormat<ModelSpaceClassifier> FORMAT = ModelFormat.of(
            "model-space",
            1,
            ModelSpaceClassifier.class,
            model -> ((SeriesClassifier) model).write(),
            SeriesClassifier::read);

    @Override
    public double gamma() {
        return ridge.gamma();
    }

    @Override
    public double alpha() {
        return ridge.alpha();
    }

    @Override
    public List<String> featureNames() {
        return map.featureNames();
    }

    @Override
    public FitReport report() {
        return map.report();
    }

    @Override
    public boolean takesSeries() {
        return true;
    }

    @Override
    public Matrix scores(Matrix rows, Run run) {
        return ridge.scores(map.transform(rows, run), run);
    }

    private Fields write() {
        return map.write().with("classes", classes).with("labels", labels).withAll(ridge.write());
    }

    private static SeriesClassifier read(Fields fields, FitReport report) {
        SeriesMap map = SeriesMap.read(fields, report);
        List<String> classes = fields.names("classes");
        KernelRidge ridge = KernelRidge.read(fields, map.dimension(), classes.size());
        return new SeriesClassifier(
                map, classes, fields.indices("labels", ridge.points().rows(), classes.size()), ridge);
    }
}
