package dev.ansatz.revenue.internal.forest;

import java.util.Arrays;

/** The sum of the targets' squared deviations from their mean. */
final class SquaredError extends Impurity {
    private final int[] binWeights = new int[RankBins.MOST_BINS];
    private final double[] binDeviations = new double[RankBins.MOST_BINS];
    private double mean;

    SquaredError(Bootstrap sample, int minLeaf) {
        super(sample, minLeaf);
    }

    @Override
    int outputs() {
        return 1;
    }

    @Override
    void enter(int from, int to) {
        double sum = 0;
        weight = 0;
        for (int place = from; place < to; place++) {
            sum += sample.weights[place] * sample.targets[place];
            weight += sample.weights[place];
        }
        mean = sum / weight;
    }

    @Override
    void predict(double[] values, int at) {
        values[at] = mean;
    }

    /** With d the sum of the left rows' deviations, the error of n rows falls by d² n / (left · right). */
    @Override
    Cut bestCut(long[] sorted, int size) {
        double deviation = 0;
        int left = 0;
        double best = -1;
        int bestSize = 0;
        for (int i = 0; i < size - 1; i++) {
            int place = RankSort.placeOf(sorted[i]);
            left += sample.weights[place];
            deviation += sample.weights[place] * (sample.targets[place] - mean);
            double score = deviation * deviation / ((double) left * (weight - left));
            if (score > best && allowsCut(sorted, i, left)) {
                best = score;
                bestSize = i + 1;
            }
        }
        return new Cut(bestSize, best * weight);
    }

    @Override
    Cut bestCut(RankBins bins, int from, int to) {
        Arrays.fill(binWeights, 0);
        Arrays.fill(binDeviations, 0);
        for (int place = from; place < to; place++) {
            int bin = bins.of(place - from);
            binWeights[bin] += sample.weights[place];
            binDeviations[bin] += sample.weights[place] * (sample.targets[place] - mean);
        }
        double deviation = 0;
        int left = 0;
        double best = -1;
        int bestSize = 0;
        for (int bin = 0; bin < bins.count() - 1; bin++) {
            left += binWeights[bin];
            deviation += binDeviations[bin];
            double score = deviation * deviation / ((double) left * (weight - left));
            if (score > best && leavesEnough(left)) {
                best = score;
                bestSize = bin + 1;
            }
        }
        return new Cut(bestSize, best * weight);
    }
}
