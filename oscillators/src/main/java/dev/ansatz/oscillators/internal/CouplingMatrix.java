package dev.ansatz.oscillators.internal;

import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import java.util.stream.IntStream;

/** A symmetric matrix f with a zero diagonal, and the sums over it that an update needs. Threads may share it. */
public interface CouplingMatrix {
    /** Returns the number of items. */
    int size();

    /** Returns f for two items. */
    double get(int m, int n);

    /** Returns the largest sum of the positive entries of a row. */
    double attraction();

    /** Returns the items that one attracts. */
    IntStream attracted(int m);

    /** Returns a bound on the sum of the sizes of a row's entries, which is the scale of its rounding errors. */
    double magnitude(int m);

    /** Returns the sum of f over the ordered pairs from each group to each, for labels from 0. */
    Block betweenGroups(int[] labels, int groups);

    /** Returns the working state of one network. */
    Field field(Oscillators oscillators, Arithmetic arithmetic);
}
