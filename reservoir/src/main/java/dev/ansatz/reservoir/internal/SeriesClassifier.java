package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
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
 * @param shape adds the values themselves to that point, if they help
 * @param ridge scores a point
 */
public record SeriesClassifier(ReadOutEmbedding map, List<String> classes, PiecewiseAggregate shape, KernelRidge ridge)
        implements ModelSpaceClassifier {
    static final ModelFormat<ModelSpaceClassifier> FORMAT = ModelFormat.of(
            "model-space",
            2,
            ModelSpaceClassifier.class,
            model -> ((SeriesClassifier) model).write(),
            SeriesClassifier::read);

    /** The values take part only if they cut the leave-one-out error to this share. */
    private static final double NEEDED_GAIN = 0.75;

    /** Fits to the read-outs alone, or with the view of the values that clearly does better. */
    public static SeriesClassifier fit(ReadOutEmbedding.Fit fit, LabeledData data, Run run) {
        int[] labels = data.classIndices();
        int classes = data.classes().size();
        List<Matrix> series = fit.map().standardised(data.features());
        PiecewiseAggregate shape = PiecewiseAggregate.NONE;
        KernelRidge.Choice best = KernelRidge.tune(fit.points(), labels, classes, run);
        // Half a misclassified series: a smaller gain means nothing, however large its share.
        double bound = Math.min(NEEDED_GAIN * best.error(), best.error() - 1);
        for (PiecewiseAggregate view : bound > 0 ? PiecewiseAggregate.candidates(series) : List.<PiecewiseAggregate>of()) {
            KernelRidge.Choice choice = KernelRidge.tune(view.join(fit.points(), series), labels, classes, run);
            if (choice.error() < Math.min(bound, best.error())) {
                shape = view;
                best = choice;
            }
        }
        return new SeriesClassifier(
                fit.map(),
                data.classes(),
                shape,
                KernelRidge.fit(shape.join(fit.points(), series), labels, classes, best, run));
    }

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
        return ridge.scores(points(rows, run), run);
    }

    Matrix points(Matrix rows, Run run) {
        return shape.join(map.transform(rows, run), map.standardised(rows));
    }

    private Fields write() {
        return map.write().with("classes", classes).with("shape", shape.write()).withAll(ridge.write());
    }

    private static SeriesClassifier read(Fields fields, FitReport report) {
        ReadOutEmbedding map = ReadOutEmbedding.read(fields, report);
        List<String> classes = fields.names("classes");
        PiecewiseAggregate shape = fields.has("shape") ? PiecewiseAggregate.read(fields.child("shape")) : PiecewiseAggregate.NONE;
        int dimension = map.dimension() + shape.segments() * map.options().channels();
        return new SeriesClassifier(map, classes, shape, KernelRidge.read(fields, dimension, classes.size()));
    }
}
