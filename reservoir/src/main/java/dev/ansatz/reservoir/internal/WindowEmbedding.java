package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.reservoir.Distance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Maps each window of a standardised stream to its point in the model space.
 *
 * @param windowing the windows
 * @param reservoirWeights the weights of their reservoir
 * @param channels the number of values in a step
 * @param metric the map after which the distance of read-outs is Euclidean
 * @param normalReadOuts the read-outs of the whole normal stretch, which impute missing values; null in model files of
 *     format 1
 */
record WindowEmbedding(
        Windowing windowing,
        ReservoirWeights reservoirWeights,
        int channels,
        Matrix metric,
        @Nullable Matrix normalReadOuts) {
    static WindowEmbedding fit(Windowing windowing, Distance distance, Matrix stream, Run run) {
        ReservoirWeights reservoirWeights = windowing.reservoirWeights(stream.columns());
        Matrix filled = Matrix.of(SeriesImputation.interpolatedColumns(stream)).transposed();
        int targets = stream.columns() - windowing.inputs();
        Windowing.SlidingWindow slidingWindow = windowing.new SlidingWindow(reservoirWeights, stream.columns(), null);
        NormalEquations equations = new NormalEquations(reservoirWeights.size(), targets);
        for (int step = 0; step < filled.rows(); step++) {
            run.checkCancelled();
            equations.add(slidingWindow.advance(filled.row(step)), Arithmetic.scalar());
        }
        return new WindowEmbedding(
                windowing,
                reservoirWeights,
                stream.columns(),
                ReadOutMetric.of(distance, ReadOutFit.stateMoments(reservoirWeights, List.of(filled.view()))),
                equations.readOuts(0, targets, Windowing.PENALTY));
    }

    static WindowEmbedding read(Fields fields, int channels) {
        Windowing windowing = new Windowing(
                ReservoirWeights.read(fields.child("reservoir")),
                fields.has("washout") ? fields.integer("washout") : Windowing.FULL_WASHOUT,
                fields.integer("window"),
                fields.integer("stride"),
                fields.integer("inputs"));
        ReservoirWeights reservoirWeights = windowing.reservoirWeights(channels);
        return new WindowEmbedding(
                windowing,
                reservoirWeights,
                channels,
                fields.matrix("metric", reservoirWeights.size(), reservoirWeights.size()),
                fields.has("readOuts")
                        ? fields.matrix("readOuts", channels - windowing.inputs(), reservoirWeights.size())
                        : null);
    }

    Fields write() {
        Fields fields = Fields.empty()
                .with("inputs", windowing.inputs())
                .with("washout", windowing.washout())
                .with("window", windowing.steps())
                .with("stride", windowing.stride())
                .with("reservoir", ReservoirWeights.write(windowing.reservoir()))
                .with("metric", metric);
        return normalReadOuts == null ? fields : fields.with("readOuts", normalReadOuts);
    }

    int dimension() {
        return (channels - windowing.inputs()) * reservoirWeights.size();
    }

    Windowing.SlidingWindow newSlidingWindow() {
        return windowing.new SlidingWindow(reservoirWeights, channels, normalReadOuts);
    }

    /** Returns the point of the window that ends at the slider's latest step. */
    double[] of(Windowing.SlidingWindow slidingWindow) {
        return Arithmetic.scalar()
                .product(slidingWindow.readOuts().view(), metric.view())
                .values();
    }

    /** Returns a row for each window that ends at one of these rising steps, counted from 1. */
    Matrix of(Matrix stream, int[] ends, Run run) {
        Windowing.SlidingWindow slidingWindow = newSlidingWindow();
        double[][] points = new double[ends.length][];
        for (int window = 0; window < ends.length; window++) {
            run.report("windows", window, ends.length);
            while (slidingWindow.seen() < ends[window]) {
                slidingWindow.advance(stream.row((int) slidingWindow.seen()));
            }
            points[window] = of(slidingWindow);
        }
        return Matrix.of(points);
    }
}
