package dev.ansatz.oscillators.internal;

import java.util.Arrays;
import java.util.stream.Stream;

/** Walks an item's links when asked. The term gₘ gₙ needs only each label's sums of g times 1, cos θ and sin θ. */
final class SparseField implements Field {
    private final Links links;
    private final double[] shares;
    private final double[] cosines;
    private final double[] sines;
    private final int[] labels;
    private final double[] plainSums;
    private final double[] cosineSums;
    private final double[] sineSums;

    SparseField(Links links, double[] shares, Oscillators state) {
        this.links = links;
        this.shares = shares;
        this.cosines = state.cosines();
        this.sines = state.sines();
        this.labels = state.labels();
        this.plainSums = new double[state.labelCount()];
        this.cosineSums = new double[state.labelCount()];
        this.sineSums = new double[state.labelCount()];
    }

    @Override
    public void refresh() {
        Stream.of(plainSums, cosineSums, sineSums).forEach(sums -> Arrays.fill(sums, 0));
        for (int m = 0; m < labels.length; m++) {
            add(shares[m], m, labels[m]);
        }
    }

    @Override
    public double pull(int m) {
        double cosineSum = 0;
        double sineSum = 0;
        for (int label = 0; label < plainSums.length; label++) {
            cosineSum -= shares[m] * cosineSums[label];
            sineSum -= shares[m] * sineSums[label];
        }
        for (int i = links.starts()[m]; i < links.starts()[m + 1]; i++) {
            int n = links.others()[i];
            cosineSum += links.weights()[i] * cosines[n];
            sineSum += links.weights()[i] * sines[n];
        }
        return cosines[m] * sineSum - sines[m] * cosineSum;
    }

    @Override
    public void supports(int m, double[] supports) {
        double cosine = cosines[m];
        double sine = sines[m];
        for (int label = 0; label < supports.length; label++) {
            supports[label] = -shares[m] * (plainSums[label] + cosine * cosineSums[label] + sine * sineSums[label]) / 2;
        }
        // The sums of its own label hold the item itself.
        supports[labels[m]] += shares[m] * shares[m];
        for (int i = links.starts()[m]; i < links.starts()[m + 1]; i++) {
            int n = links.others()[i];
            supports[labels[n]] += links.weights()[i] * (1 + cosine * cosines[n] + sine * sines[n]) / 2;
        }
    }

    @Override
    public void moved(int m, int from, int to) {
        add(-shares[m], m, from);
        add(shares[m], m, to);
    }

    private void add(double share, int m, int label) {
        plainSums[label] += share;
        cosineSums[label] += share * cosines[m];
        sineSums[label] += share * sines[m];
    }
}
