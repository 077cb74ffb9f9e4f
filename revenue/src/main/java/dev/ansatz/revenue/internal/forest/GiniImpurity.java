package dev.ansatz.revenue.internal.forest;

import java.util.Arrays;

/** The Gini impurity times the number of rows, which is the squared error of one-hot classes. */
final class GiniImpurity extends Impurity {
    private final int[] counts;
    private final int[] leftCounts;
    private final int[] histogram;
    private long sumOfSquares;

    /** Takes a sample whose targets are the indices of classes. */
    GiniImpurity(Bootstrap sample, int minLeaf, int classes) {
        super(sample, minLeaf);
        counts = new int[classes];
        leftCounts = new int[classes];
        histogram = new int[RankBins.MOST_BINS * classes];
    }

    @Override
    int outputs() {
        return counts.length;
    }

    @Override
    void enter(int from, int to) {
        Arrays.fill(counts, 0);
        for (int place = from; place < to; place++) {
            counts[(int) sample.targets[place]] += sample.weights[place];
        }
        weight = 0;
        sumOfSquares = 0;
        for (int count : counts) {
            weight += count;
            sumOfSquares += (long) count * count;
        }
    }

    @Override
    void predict(double[] values, int at) {
        for (int c = 0; c < counts.length; c++) {
            values[at + c] = (double) counts[c] / weight;
        }
    }

    /** The impurity of n rows is n − Σ count² / n. Moving a row changes one term of that sum on each side. */
    @Override
    Cut bestCut(long[] sorted, int size) {
        Arrays.fill(leftCounts, 0);
        long leftSquares = 0;
        long rightSquares = sumOfSquares;
        int left = 0;
        double best = -1;
        int bestSize = 0;
        for (int i = 0; i < size - 1; i++) {
            int place = RankSort.placeOf(sorted[i]);
            int label = (int) sample.targets[place];
            int moved = sample.weights[place];
            int before = leftCounts[label];
            leftCounts[label] = before + moved;
            leftSquares += moved * (2L * before + moved);
            rightSquares -= moved * (2L * (counts[label] - before) - moved);
            left += moved;
            double score = score(leftSquares, rightSquares, left);
            if (score > best && allowsCut(sorted, i, left)) {
                best = score;
                bestSize = i + 1;
            }
        }
        return new Cut(bestSize, Math.max(0, best - (double) sumOfSquares / weight));
    }

    @Override
    Cut bestCut(RankBins bins, int from, int to) {
        int classes = counts.length;
        Arrays.fill(histogram, 0, bins.count() * classes, 0);
        for (int place = from; place < to; place++) {
            histogram[bins.of(place - from) * classes + (int) sample.targets[place]] += sample.weights[place];
        }
        Arrays.fill(leftCounts, 0);
        double best = -1;
        int bestSize = 0;
        for (int bin = 0; bin < bins.count() - 1; bin++) {
            long leftSquares = 0;
            long rightSquares = 0;
            int left = 0;
            for (int c = 0; c < classes; c++) {
                leftCounts[c] += histogram[bin * classes + c];
                long onLeft = leftCounts[c];
                left += leftCounts[c];
                leftSquares += onLeft * onLeft;
                rightSquares += (counts[c] - onLeft) * (counts[c] - onLeft);
            }
            double score = score(leftSquares, rightSquares, left);
            if (score > best && leavesEnough(left)) {
                best = score;
                bestSize = bin + 1;
            }
        }
        return new Cut(bestSize, Math.max(0, best - (double) sumOfSquares / weight));
    }

    /** Returns Σ count² / n over both sides. */
    private double score(long leftSquares, long rightSquares, int left) {
        double right = weight - left;
        return ((double) leftSquares * right + (double) rightSquares * left) / (left * right);
    }
}
