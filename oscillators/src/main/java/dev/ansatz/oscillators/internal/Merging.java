package dev.ansatz.oscillators.internal;

import dev.ansatz.core.internal.arithmetic.Block;

/** Joins groups that attract each other on the whole. Each step raises the sum of couplings within groups. */
public final class Merging {
    private Merging() {}

    /** Returns the new labels, and brings the sums between groups up to date. A group that is gone has zeros. */
    public static int[] apply(int[] labels, Block between) {
        int[] merged = labels.clone();
        while (true) {
            int kept = 0;
            int gone = 0;
            double best = 0;
            for (int one = 0; one < between.rows(); one++) {
                for (int other = one + 1; other < between.rows(); other++) {
                    if (between.get(one, other) > best) {
                        best = between.get(one, other);
                        kept = one;
                        gone = other;
                    }
                }
            }
            if (best == 0) {
                return merged;
            }
            moveRow(between, gone, kept);
            moveRow(between.transposed(), gone, kept);
            for (int m = 0; m < merged.length; m++) {
                merged[m] = merged[m] == gone ? kept : merged[m];
            }
        }
    }

    private static void moveRow(Block sums, int from, int to) {
        for (int column = 0; column < sums.columns(); column++) {
            sums.add(to, column, sums.get(from, column));
            sums.set(from, column, 0);
        }
    }
}
