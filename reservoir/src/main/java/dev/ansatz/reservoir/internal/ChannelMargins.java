package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Splits the lead of a series' best score over its second among the channels.
 *
 * <p>The lead is a weighted sum of Gaussians of squared distances, and each distance is a sum over the channels. From
 * the mean training point to the series, each Gaussian's change is shared as the change of its distance is. That is the
 * rescale rule of Shrikumar, Greenside and Kundaje (2017), <cite>Learning important features through propagating
 * activation differences</cite>. The lead at the mean point is shared in proportion to the parts.
 */
final class ChannelMargins {
    private final KernelClassifier model;
    private final KernelRidge ridge;
    private final Block known;
    private final int channels;
    private final Arithmetic arithmetic;

    /** For each training point, its squared distance from their mean in each channel. */
    private final List<double[]> fromMean;

    ChannelMargins(KernelClassifier model, int rows) {
        this.model = model;
        this.ridge = model.ridge();
        this.known = ridge.points().view();
        this.channels = model.map().options().channels();
        this.arithmetic = Arithmetic.forJob(3.0 * rows * known.rows() * known.columns());
        this.fromMean = distancesFrom(Matrices.meanRow(known));
    }

    /** Explains the points of some series, with a column for each channel. */
    Explanations explain(Matrix points, Run run) {
        Block scores = ridge.scores(points, run).view();
        Block parts = Block.zeros(points.rows(), channels);
        int[] rivals = new int[points.rows()];
        Parallel.forEach(run, points.rows(), row -> {
            int winner = scores.largestIn(row);
            int rival = Margins.rivalIn(scores, row, winner);
            List<double[]> fromRow = distancesFrom(points.row(row));
            for (int point = 0; point < known.rows(); point++) {
                double weight = ridge.coefficients().get(point, winner)
                        - ridge.coefficients().get(point, rival);
                double[] after = fromRow.get(point);
                double[] before = fromMean.get(point);
                double slope = weight
                        * secant(
                                Arrays.stream(before).sum(),
                                Arrays.stream(after).sum());
                for (int channel = 0; channel < channels; channel++) {
                    parts.add(row, channel, slope * (after[channel] - before[channel]));
                }
            }
            Margins.complete(parts, row, scores.get(row, winner) - scores.get(row, rival));
            rivals[row] = rival;
        });
        return new Explanations(
                Matrix.wrap(parts),
                Optional.empty(),
                List.of(Explanations.detail(Explanations.RIVAL, model.classes(), rivals)));
    }

    /** Returns the slope of the kernel between two squared distances. */
    private double secant(double one, double other) {
        double gap = ridge.gamma() * Math.abs(one - other);
        return ridge.gamma()
                * Math.exp(-ridge.gamma() * Math.min(one, other))
                * (gap == 0 ? -1 : Math.expm1(-gap) / gap);
    }

    /**
     * Returns a point's squared distance from each training point in each channel. It holds each view's read-outs
     * channel after channel, and then the segment means likewise.
     */
    private List<double[]> distancesFrom(double[] point) {
        int readOuts = model.map().dimension();
        int size = model.map().options().reservoir().units() + 1;
        return IntStream.range(0, known.rows())
                .mapToObj(other -> {
                    double[] squares = new double[channels];
                    int start = 0;
                    for (int piece = 0; start < point.length; piece++) {
                        int length = start < readOuts ? size : model.aggregate().segments();
                        squares[piece % channels] += arithmetic.squaredDistance(
                                point, start, known.values(), known.start(other) + start, length);
                        start += length;
                    }
                    return squares;
                })
                .toList();
    }
}
