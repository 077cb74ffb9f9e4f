package dev.ansatz.oscillators.internal;

import java.util.Arrays;
import java.util.stream.Stream;

/** The null model's term −gₘ gₙ in a local field. It needs only each label's sums of g times 1, cos θ and sin θ. */
final class NullModelSums {
    private final double[] nullModel;
    private final double[] cosines;
    private final double[] sines;
    private final int[] labels;
    private final double[] plainSums;
    private final double[] cosineSums;
    private final double[] sineSums;
    private double cosineTotal;
    private double sineTotal;

    NullModelSums(double[] nullModel, OscillatorState state) {
        this.nullModel = nullModel;
        this.cosines = state.cosines();
        this.sines = state.sines();
        this.labels = state.labels();
        this.plainSums = new double[state.labelCount()];
        this.cosineSums = new double[state.labelCount()];
        this.sineSums = new double[state.labelCount()];
    }

    void refresh() {
        Stream.of(plainSums, cosineSums, sineSums).forEach(sums -> Arrays.fill(sums, 0));
        cosineTotal = 0;
        sineTotal = 0;
        for (int m = 0; m < labels.length; m++) {
            add(nullModel[m], m, labels[m]);
            cosineTotal += nullModel[m] * cosines[m];
            sineTotal += nullModel[m] * sines[m];
        }
    }

    /** Returns Σₙ f(m, n) sin(θₙ − θₘ), given the item's row of W. */
    double couplingTerm(int m, CouplingMatrix.StoredRow row) {
        double cosineSum = -nullModel[m] * cosineTotal;
        double sineSum = -nullModel[m] * sineTotal;
        for (int i = 0; i < row.length(); i++) {
            cosineSum += row.weight(i) * cosines[row.other(i)];
            sineSum += row.weight(i) * sines[row.other(i)];
        }
        return cosines[m] * sineSum - sines[m] * cosineSum;
    }

    /** Returns this term's part of a label's support for an item. */
    double support(int m, int label) {
        double others = (plainSums[label] + cosines[m] * cosineSums[label] + sines[m] * sineSums[label]) / 2;
        // The sums of its own label hold the item itself.
        return -nullModel[m] * (label == labels[m] ? others - nullModel[m] : others);
    }

    void moved(int m, int from, int to) {
        add(-nullModel[m], m, from);
        add(nullModel[m], m, to);
    }

    private void add(double factor, int m, int label) {
        plainSums[label] += factor;
        cosineSums[label] += factor * cosines[m];
        sineSums[label] += factor * sines[m];
    }
}
