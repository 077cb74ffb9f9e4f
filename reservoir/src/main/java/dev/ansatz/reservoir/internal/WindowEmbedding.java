package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.reservoir.Distance;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The way from a standardised stream to a point in the model space for each window.
 *
 * @param windowing the windows
 * @param wiring their reservoir
 * @param channels the values of a step
 * @param metric the map after which the distance of read-outs is Euclidean
 * @param normalReadOuts the read-outs of the whole normal stretch, which fill missing values; format 1 has none
 */
record WindowEmbedding(
        Windowing windowing,
        ReservoirWeights wiring,
        int channels,
        Matrix metric,
        @Nullable Matrix normalReadOuts) {
    static WindowEmbedding fit(Windowing windowing, Distance distance, Matrix stream, Run run) {
        ReservoirWeights wiring = windowing.wiring(stream.columns());
        Matrix filled = Matrix.of(SeriesImputation.interpolatedColumns(stream)).transposed();
        int targets = stream.columns() - windowing.inputs();
        Windowing.Slider slider = windowing.new Slider(wiring, stream.columns(), null);
        NormalEquations moments = new NormalEquations(wiring.size(), targets);
        for (int step = 0; step < filled.rows(); step++) {
            run.checkCancelled();
            moments.add(slider.advance(filled.row(step)), Arithmetic.scalar());
        }
        return new WindowEmbedding(
                windowing,
                wiring,
                stream.columns(),
                ReadOutMetric.of(distance, ReadOutFit.stateMoments(wiring, List.of(filled.view()))),
                moments.readOuts(0, targets, Windowing.PENALTY));
    }

    static WindowEmbedding read(Fields fields, int channels) {
        Windowing windowing = new Windowing(
                ReservoirWeights.read(fields.child("reservoir")),
                fields.has("washout") ? fields.integer("washout") : Windowing.FULL_WASHOUT,
                fields.integer("window"),
                fields.integer("stride"),
                fields.integer("inputs"));
        ReservoirWeights wiring = windowing.wiring(channels);
        return new WindowEmbedding(
                windowing,
                wiring,
                channels,
                fields.matrix("metric", wiring.size(), wiring.size()),
                fields.has("readOuts")
                        ? fields.matrix("readOuts", channels - windowing.inputs(), wiring.size())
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
        return (channels - windowing.inputs()) * wiring.size();
    }

    Windowing.Slider newSlider() {
        return windowing.new Slider(wiring, channels, normalReadOuts);
    }

    /** Returns the point of the window that ends at the slider's latest step. */
    double[] of(Windowing.Slider slider) {
        return Arithmetic.scalar()
                .product(slider.readOuts().view(), metric.view())
                .values();
    }

    /** Returns a row for each window that ends at one of these rising steps, counted from 1. */
    Matrix of(Matrix stream, int[] ends, Run run) {
        Windowing.Slider slider = newSlider();
        double[][] points = new double[ends.length][];
        for (int window = 0; window < ends.length; window++) {
            run.report("windows", window, ends.length);
            while (slider.seen() < ends[window]) {
                slider.advance(stream.row((int) slider.seen()));
            }
            points[window] = of(slider);
        }
        return Matrix.of(points);
    }
}
