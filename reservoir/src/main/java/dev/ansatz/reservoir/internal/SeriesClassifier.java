package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.reservoir.ModelSpace;
import dev.ansatz.reservoir.ModelSpaceClassifier;
import java.util.List;

/**
 * The fitted {@link ModelSpace} classifier: kernel ridge regression on the read-outs of a series.
 *
 * @param map turns a series into a point
 * @param classes the classes
 * @param aggregate adds the values themselves to that point, if they help
 * @param ridge scores a point
 */
public record SeriesClassifier(
        ReadOutEmbedding map, List<String> classes, PiecewiseAggregate aggregate, KernelRidge ridge)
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
        PiecewiseAggregate aggregate = PiecewiseAggregate.NONE;
        KernelRidge.Hyperparameters best = KernelRidge.tune(fit.points(), labels, classes, run);
        // The gain must also exceed 1, the squared error of half a misclassified series.
        double bound = Math.min(NEEDED_GAIN * best.error(), best.error() - 1);
        for (PiecewiseAggregate view :
                bound > 0 ? PiecewiseAggregate.candidates(series) : List.<PiecewiseAggregate>of()) {
            KernelRidge.Hyperparameters choice =
                    KernelRidge.tune(view.join(fit.points(), series), labels, classes, run);
            if (choice.error() < Math.min(bound, best.error())) {
                aggregate = view;
                best = choice;
            }
        }
        return new SeriesClassifier(
                fit.map(),
                data.classes(),
                aggregate,
                KernelRidge.fit(aggregate.join(fit.points(), series), labels, classes, best, run));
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

    @Override
    public Explanations explain(Matrix rows, Run run) {
        if (map.options().channels() == 1) {
            throw new DataException("model-space explains by channel, and these series have only one; a read-out"
                    + " is fitted to a whole series, so no single step has a part of its own."
                    + " For series of one length, gmlvq explains by step");
        }
        return new ChannelMargins(this, rows.rows()).explain(points(rows, run), run);
    }

    Matrix points(Matrix rows, Run run) {
        return aggregate.join(map.transform(rows, run), map.standardised(rows));
    }

    private Fields write() {
        return map.write()
                .with("classes", classes)
                .with("shape", aggregate.write())
                .withAll(ridge.write());
    }

    private static SeriesClassifier read(Fields fields, FitReport report) {
        ReadOutEmbedding map = ReadOutEmbedding.read(fields, report);
        List<String> classes = fields.names("classes");
        PiecewiseAggregate aggregate =
                fields.has("shape") ? PiecewiseAggregate.read(fields.child("shape")) : PiecewiseAggregate.NONE;
        int dimension = map.dimension() + aggregate.segments() * map.options().channels();
        return new SeriesClassifier(map, classes, aggregate, KernelRidge.read(fields, dimension, classes.size()));
    }
}
