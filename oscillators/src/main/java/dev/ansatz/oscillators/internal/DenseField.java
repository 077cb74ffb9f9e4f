package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;

/**
 * The local field of dense couplings. It keeps, for each label a and item m, the sums over the items n of that label of
 * f(m, n) times 1, cos θₙ and sin θₙ. They give the supports of this update and, added over the labels, the coupling
 * terms of the next. So an update reads f only once.
 */
final class DenseField implements LocalField {
    private static final int ROWS_AT_ONCE = 4;

    private final Block f;
    private final OscillatorState state;
    private final Arithmetic arithmetic;
    private final Block plainSums;
    private final Block cosineSums;
    private final Block sineSums;
    private final double[] supports;
    private final int[] rowStarts = new int[ROWS_AT_ONCE];
    private final double[] rowCosines = new double[ROWS_AT_ONCE];
    private final double[] rowSines = new double[ROWS_AT_ONCE];

    DenseField(Block f, OscillatorState state, Arithmetic arithmetic) {
        this.f = f;
        this.state = state;
        this.arithmetic = arithmetic;
        this.plainSums = Block.zeros(state.labelCount(), f.rows());
        this.cosineSums = Block.zeros(state.labelCount(), f.rows());
        this.sineSums = Block.zeros(state.labelCount(), f.rows());
        this.supports = new double[state.labelCount()];
        for (int n = 0; n < f.rows(); n++) {
            plainSums.addToRow(state.labels()[n], 1, f, n, arithmetic);
        }
    }

    @Override
    public void refresh() {
        cosineSums.clear();
        sineSums.clear();
        for (int label = 0; label < state.labelCount(); label++) {
            addRowsOf(label);
        }
    }

    @Override
    public double couplingTerm(int m) {
        double cosines = 0;
        double sines = 0;
        for (int label = 0; label < state.labelCount(); label++) {
            cosines += cosineSums.get(label, m);
            sines += sineSums.get(label, m);
        }
        return state.cosines()[m] * sines - state.sines()[m] * cosines;
    }

    @Override
    public int bestLabel(int m, double margin) {
        double cosine = state.cosines()[m];
        double sine = state.sines()[m];
        for (int label = 0; label < supports.length; label++) {
            supports[label] =
                    (plainSums.get(label, m) + cosine * cosineSums.get(label, m) + sine * sineSums.get(label, m)) / 2;
        }
        return LocalField.strongest(supports, state.labels()[m], margin);
    }

    @Override
    public void moved(int m, int from, int to) {
        addItem(-1, m, from);
        addItem(1, m, to);
    }

    private void addItem(double sign, int m, int label) {
        plainSums.addToRow(label, sign, f, m, arithmetic);
        cosineSums.addToRow(label, sign * state.cosines()[m], f, m, arithmetic);
        sineSums.addToRow(label, sign * state.sines()[m], f, m, arithmetic);
    }

    /** Adds the rows of a label's items to its cosine and sine sums, four rows at a time. */
    private void addRowsOf(int label) {
        int waiting = 0;
        for (int n = 0; n < f.rows(); n++) {
            if (state.labels()[n] == label) {
                rowStarts[waiting] = f.start(n);
                rowCosines[waiting] = state.cosines()[n];
                rowSines[waiting++] = state.sines()[n];
            }
            if (waiting == ROWS_AT_ONCE) {
                arithmetic.addFourScaled(
                        rowCosines, f.values(), rowStarts, cosineSums.values(), cosineSums.start(label), f.rows());
                arithmetic.addFourScaled(
                        rowSines, f.values(), rowStarts, sineSums.values(), sineSums.start(label), f.rows());
                waiting = 0;
            }
        }
        for (int i = 0; i < waiting; i++) {
            arithmetic.addScaled(
                    rowCosines[i], f.values(), rowStarts[i], cosineSums.values(), cosineSums.start(label), f.rows());
            arithmetic.addScaled(
                    rowSines[i], f.values(), rowStarts[i], sineSums.values(), sineSums.start(label), f.rows());
        }
    }
}
