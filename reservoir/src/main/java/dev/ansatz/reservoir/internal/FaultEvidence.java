package dev.ansatz.reservoir.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.reservoir.FaultModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The scores behind one verdict, whose own score is the largest of them, and each channel's part in that score.
 *
 * <p>The largest score is split by Shapley values. With the scores 1 and 3, both reach 1 and get half of that each,
 * and the second alone gets the remaining 2, so the parts are 0.5 and 2.5. A channel gets the part of its range score,
 * and some of the window's part.
 *
 * @param rangeScores one for each channel that is no known input, or none if the range is not checked
 * @param window the judgement of the window, if one has just ended
 */
record FaultEvidence(double[] rangeScores, Optional<WindowScore.Judged> window) {
    FaultModel.Explanation explain(FaultDetector model) {
        int inputs = model.embedding().windowing().inputs();
        double[] scores = DoubleStream.concat(
                        Arrays.stream(rangeScores),
                        window.stream().mapToDouble(judged -> model.scaled(judged.score()) - model.normalScore()))
                .toArray();
        double[] shares = rangeScores.length == 0 ? scores : sharesOfMaximum(scores);
        double[] weights = window.map(judged ->
                        byChannel(judged.parts().get(), model.featureNames().size() - inputs))
                .orElse(new double[rangeScores.length]);
        double[] parts = IntStream.range(0, weights.length)
                .mapToDouble(channel ->
                        (rangeScores.length == 0 ? 0 : shares[channel]) + weights[channel] * shares[shares.length - 1])
                .toArray();
        // A detector may find a window more normal than any that it saw, which makes all parts negative.
        double[] sizes = Arrays.stream(parts).map(Math::abs).toArray();

        return new FaultModel.Explanation(
                model.featureNames()
                        .get(inputs + Block.of(sizes, 0, 1, sizes.length).largestIn(0)),
                DoubleStream.concat(Arrays.stream(new double[inputs]), Arrays.stream(parts))
                        .boxed()
                        .toList());
    }

    /**
     * Returns each channel's share in a window's score, from the parts of its coordinates, which come channel after
     * channel. A fault moves every read-out through the reservoir, so if some channels are out of their range, only
     * those count.
     */
    private double[] byChannel(double[] parts, int channels) {
        int each = parts.length / channels;
        boolean anyOutOfRange = Arrays.stream(rangeScores).anyMatch(score -> score > 1);
        Block shares = Block.zeros(1, channels);
        for (int j = 0; j < parts.length; j++) {
            int channel = j / each;
            if (!anyOutOfRange || rangeScores[channel] > 1) {
                shares.add(0, channel, Math.abs(parts[j]));
            }
        }
        double total = shares.sum(0, Arithmetic.scalar());
        return Arrays.stream(shares.values())
                .map(share -> total > 0 ? share / total : 1.0 / channels)
                .toArray();
    }

    private static double[] sharesOfMaximum(double[] scores) {
        int[] rising = IntStream.range(0, scores.length)
                .boxed()
                .sorted(Comparator.comparingDouble(index -> scores[index]))
                .mapToInt(index -> index)
                .toArray();
        double[] shares = new double[scores.length];
        double reached = 0;
        double share = 0;
        for (int rank = 0; rank < rising.length; rank++) {
            double score = Math.max(0, scores[rising[rank]]);
            share += (score - reached) / (rising.length - rank);
            reached = score;
            shares[rising[rank]] = share;
        }
        return shares;
    }
}
