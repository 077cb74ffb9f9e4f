package dev.ansatz.oscillators.internal;

import java.util.BitSet;

/**
 * The local field of a network with as many frequencies as items, so that one is always free for an item that every
 * group repels. A label to which an item has no link cannot beat a free one, so the work of an update does not depend
 * on the number of labels.
 */
public final class GrowingField implements LocalField {
    private final CouplingMatrix couplings;
    private final OscillatorState state;
    private final int[] regions;
    private final NullModelSums nullModelSums;
    private final int[] sizes;
    private final BitSet free = new BitSet();
    private final SparseAccumulator linkSupports;

    /** Starts from a state with as many labels as items. An item takes labels only from the items of its own region. */
    public GrowingField(CouplingMatrix couplings, OscillatorState state, int[] regions) {
        this.couplings = couplings;
        this.state = state;
        this.regions = regions;
        this.nullModelSums = new NullModelSums(couplings.nullModel(), state);
        this.sizes = new int[state.labelCount()];
        this.linkSupports = new SparseAccumulator(state.labelCount());
        free.set(0, sizes.length);
        for (int label : state.labels()) {
            sizes[label]++;
            free.clear(label);
        }
    }

    @Override
    public void refresh() {
        nullModelSums.refresh();
    }

    @Override
    public double couplingTerm(int m) {
        return nullModelSums.couplingTerm(m, couplings.row(m));
    }

    @Override
    public int bestLabel(int m, double margin) {
        int[] labels = state.labels();
        CouplingMatrix.StoredRow row = couplings.row(m);
        linkSupports.clear();
        for (int i = 0; i < row.length(); i++) {
            int n = row.other(i);
            if (regions[n] == regions[m]) {
                linkSupports.add(labels[n], row.weight(i) * state.agreement(m, n));
            }
        }
        int best = labels[m];
        double most = sizes[best] == 1 ? 0 : support(m, best);
        for (int i = 0; i < linkSupports.count(); i++) {
            int label = linkSupports.key(i);
            double support = support(m, label);
            if (label != labels[m] && support > most + margin) {
                best = label;
                most = support;
            }
        }
        return most < -margin ? free.nextSetBit(0) : best;
    }

    @Override
    public void moved(int m, int from, int to) {
        nullModelSums.moved(m, from, to);
        free.set(from, --sizes[from] == 0);
        free.clear(to);
        sizes[to]++;
    }

    private double support(int m, int label) {
        return linkSupports.sum(label) + nullModelSums.support(m, label);
    }
}
