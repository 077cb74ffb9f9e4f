package dev.ansatz.oscillators.internal;

/** Computes the sums by which the oscillators of one network act on each item. It reads their phases and labels. */
public interface LocalField {
    /** Recomputes the sums after the phases have changed. */
    void refresh();

    /** Returns the coupling term of an item's phase equation, Σₙ f(m, n) sin(θₙ − θₘ). */
    double couplingTerm(int m);

    /**
     * Returns the label with the most support, which is the sum over its items n of f(m, n) (1 + cos(θₙ − θₘ)) / 2.
     * Supports within the margin are a tie, which keeps the present label.
     */
    int bestLabel(int m, double margin);

    /** Updates the sums after an item has left one label for another. */
    void moved(int m, int from, int to);

    /** Returns the index of the largest support. A tie keeps the present label, or else takes the lowest. */
    static int strongest(double[] supports, int present, double margin) {
        int best = present;
        for (int label = 0; label < supports.length; label++) {
            if (supports[label] > supports[best] + margin) {
                best = label;
            }
        }
        return best;
    }
}
