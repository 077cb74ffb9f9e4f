package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.reservoir.ModelSpace;
import dev.ansatz.reservoir.ModelSpaceClassifier;
import java.util.List;

/**
 * The {@link ModelSpace} classifier of model files before format 3: kernel ridge regression on read-outs.
 *
 * @param map turns a series into a point
 * @param classes the classes
 * @param aggregate adds the values themselves to that point, if they help
 * @param ridge scores a point
 */
record KernelClassifier(ReadOutEmbedding map, List<String> classes, PiecewiseAggregate aggregate, KernelRidge ridge)
        implements ModelSpaceClassifier {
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
            throw new DataException("this stored model-space explains by channel, and these series have only one;"
                    + " fit the model again, and it explains by part of the series");
        }
        return new ChannelMargins(this, rows.rows()).explain(points(rows, run), run);
    }

    @Override
    public List<String> contributionNames() {
        return SeriesRows.channelNames(map.options().channels());
    }

    Matrix points(Matrix rows, Run run) {
        return aggregate.join(
                map.transform(rows, run),
                map.series(rows).stream()
                        .map(map::standardised)
                        .map(Matrix::wrap)
                        .toList());
    }

    Fields write() {
        return map.write()
                .with("classes", classes)
                .with("shape", aggregate.write())
                .withAll(ridge.write());
    }

    static KernelClassifier read(Fields fields, FitReport report) {
        ReadOutEmbedding map = ReadOutEmbedding.read(fields, report);
        List<String> classes = fields.names("classes");
        PiecewiseAggregate aggregate =
                fields.has("shape") ? PiecewiseAggregate.read(fields.child("shape")) : PiecewiseAggregate.NONE;
        int dimension = map.dimension() + aggregate.segments() * map.options().channels();
        return new KernelClassifier(map, classes, aggregate, KernelRidge.read(fields, dimension, classes.size()));
    }
}
