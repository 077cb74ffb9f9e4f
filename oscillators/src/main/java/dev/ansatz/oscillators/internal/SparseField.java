package dev.ansatz.oscillators.internal;

import java.util.Arrays;

/** The local field of a fixed set of frequencies on sparse couplings. It sums over an item's links on demand. */
final class SparseField implements LocalField {
    private final CouplingMatrix couplings;
    private final OscillatorState state;
    private final NullModelSums nullModelSums;
    private final double[] supports;

    SparseField(CouplingMatrix couplings, OscillatorState state) {
        this.couplings = couplings;
        this.state = state;
        this.nullModelSums = new NullModelSums(couplings.nullModel(), state);
        this.supports = new double[state.labelCount()];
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
        Arrays.setAll(supports, label -> nullModelSums.support(m, label));
        CouplingMatrix.StoredRow row = couplings.row(m);
        for (int i = 0; i < row.length(); i++) {
            supports[state.labels()[row.other(i)]] += row.weight(i) * state.agreement(m, row.other(i));
        }
        return LocalField.strongest(supports, state.labels()[m], margin);
    }

    @Override
    public void moved(int m, int from, int to) {
        nullModelSums.moved(m, from, to);
    }
}
