package dev.ansatz.reservoir.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The piecewise aggregate approximation of a series: its means over equal segments. It complements the read-outs, which
 * describe dynamics and ignore where things happen, although that is all that tells some classes apart.
 *
 * @param segments each channel is cut into this many equal parts, whose means are the view; with 0 there is none
 * @param weight the factor on those means
 * @param readOutWeight the factor on the read-outs beside them
 */
record PiecewiseAggregate(int segments, double weight, double readOutWeight) {
    static final PiecewiseAggregate NONE = new PiecewiseAggregate(0, 0, 1);

    static final int MOST_SEGMENTS = 128;

    static PiecewiseAggregate read(Fields fields) {
        int segments = Require.atLeast("'segments'", 0, fields.integer("segments"));
        if (segments > MOST_SEGMENTS) {
            throw new IllegalArgumentException("'segments' should be at most " + MOST_SEGMENTS);
        }
        return new PiecewiseAggregate(segments, fields.number("weight"), fields.number("readOutWeight"));
    }

    Fields write() {
        return Fields.empty().with("segments", segments).with("weight", weight).with("readOutWeight", readOutWeight);
    }

    /** Returns each series' read-outs, followed by this view of it. */
    Matrix join(Matrix readOuts, List<Matrix> series) {
        List<double[]> means = series.stream().map(one -> means(one, segments)).toList();
        int width = readOuts.columns();
        return Matrix.of(
                readOuts.rows(),
                width + (means.isEmpty() ? 0 : means.get(0).length),
                (row, j) -> j < width ? readOutWeight * readOuts.get(row, j) : weight * means.get(row)[j - width]);
    }

    /** Returns the means of the segments, channel after channel. */
    static double[] means(Matrix series, int segments) {
        return IntStream.range(0, series.columns())
                .mapToObj(series::column)
                .flatMapToDouble(values -> IntStream.range(0, segments).mapToDouble(segment -> {
                    int first = (int) ((long) segment * values.length / segments);
                    int end = (int) ((segment + 1L) * values.length / segments);
                    return Arrays.stream(values, first, Math.max(first + 1, end))
                            .average()
                            .orElseThrow();
                }))
                .toArray();
    }
}
