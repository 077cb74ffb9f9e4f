package dev.ansatz.oscillators.internal;

/** What the oscillators of one network exert on each other. It watches their phases and labels. */
public interface Field {
    /** Takes in the present phases. The items must then be visited in rising order. */
    void refresh();

    /** Returns Σₙ f(m, n) sin(θₙ − θₘ). */
    double pull(int m);

    /** Writes, for each label, the sum over its items n of f(m, n) (1 + cos(θₙ − θₘ)) / 2. */
    void supports(int m, double[] supports);

    /** Takes in that an item has left one label for another. */
    void moved(int m, int from, int to);
}
