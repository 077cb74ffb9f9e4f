package dev.ansatz.reservoir.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Extracts a series from each row. A row holds its channels one after the other, and each may end in missing values.
 * Missing values within a single channel are interpolated. With several channels they are refused, since they would
 * hide where each channel starts.
 */
final class SeriesRows {
    private SeriesRows() {}

    /** Returns for each row a matrix with a row for each step. */
    static List<Matrix> of(Matrix rows, List<String> trainingNames, int channels) {
        List<String> names = rows.columns() == trainingNames.size() ? trainingNames : Names.numbered(rows.columns());
        Matrices.requireUsable(rows, names, true);
        return IntStream.range(0, rows.rows())
                .mapToObj(row -> series(rows.row(row), row, names, channels))
                .toList();
    }

    /** Returns the names by which explanations call the channels. */
    static List<String> channelNames(int channels) {
        return IntStream.rangeClosed(1, channels)
                .mapToObj(channel -> "channel_" + channel)
                .toList();
    }

    /** Refuses a series that gives a horizon fewer than two pairs of a state and a target. */
    static void requireSteps(List<Matrix> series, int horizon, String remedy) {
        for (int row = 0; row < series.size(); row++) {
            if (series.get(row).rows() - 2 < horizon) {
                throw new DataException("row " + (row + 1) + " has "
                        + Messages.count(series.get(row).rows(), "step") + ", but the horizon " + horizon + " needs "
                        + (horizon + 2L) + "; " + remedy);
            }
        }
    }

    private static Matrix series(double[] cells, int row, List<String> names, int channels) {
        if (channels == 1) {
            int[] present = IntStream.range(0, cells.length)
                    .filter(column -> !Double.isNaN(cells[column]))
                    .toArray();
            double[] span = present.length == 0
                    ? new double[0]
                    : Arrays.copyOfRange(cells, present[0], present[present.length - 1] + 1);
            double[] filled = SeriesImputation.interpolated(span);
            return Matrix.of(filled.length, 1, (step, only) -> filled[step]);
        }
        double[] values =
                Arrays.stream(cells).filter(value -> !Double.isNaN(value)).toArray();
        if (values.length % channels != 0) {
            throw new DataException("row " + (row + 1) + " has " + Messages.count(values.length, "value")
                    + ", which do not make " + channels
                    + " channels of one length; check option `channels`, and fill any missing values");
        }
        int steps = values.length / channels;
        int seen = 0;
        for (int column = 0; column < cells.length && steps > 0; column++) {
            if (!Double.isNaN(cells[column])) {
                seen++;
            } else if (seen % steps != 0) {
                throw new DataException("row " + (row + 1) + ", column " + Messages.quote(names.get(column))
                        + " is missing within one of several channels; fill it in, since only their ends may be empty");
            }
        }
        return Matrix.of(steps, channels, (step, channel) -> values[channel * steps + step]);
    }
}
