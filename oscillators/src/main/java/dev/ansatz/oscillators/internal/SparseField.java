package dev.ansatz.oscillators.internal;

import java.util.Arrays;

/** A fixed set of frequencies on sparse couplings. It walks an item's links when asked. */
final class SparseField implements LocalField {
    private final CouplingMatrix couplings;
    private final OscillatorState state;
    private final NullModelSums shareSums;
    private final double[] supports;

    SparseField(CouplingMatrix couplings, OscillatorState state) {
        this.couplings = couplings;
        this.state = state;
        this.shareSums = new NullModelSums(couplings.shares(), state);
        this.supports = new double[state.labelCount()];
    }

    @Override
    public void refresh() {
        shareSums.refresh();
    }

    @Override
    public double pull(int m) {
        return shareSums.pull(m, couplings.row(m));
    }

    @Override
    public int bestLabel(int m, double margin) {
        Arrays.setAll(supports, label -> shareSums.support(m, label));
        CouplingMatrix.StoredRow row = couplings.row(m);
        for (int i = 0; i < row.length(); i++) {
            supports[state.labels()[row.other(i)]] += row.weight(i) * state.agreement(m, row.other(i));
        }
        return LocalField.strongest(supports, state.labels()[m], margin);
    }

    @Override
    public void moved(int m, int from, int to) {
        shareSums.moved(m, from, to);
    }
}
