package dev.ansatz.oscillators.internal;

import dev.ansatz.core.internal.arithmetic.Block;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.IntStream;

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

    /** Tells whether some two groups attract each other on the whole. */
    public static boolean wouldJoin(Block between) {
        return IntStream.range(0, between.rows())
                .anyMatch(one -> IntStream.range(0, one).anyMatch(other -> between.get(one, other) > 0));
    }

    /** Returns into how many parts the groups fall, if only items that attract each other hang together. */
    public static int connectedParts(CouplingMatrix couplings, int[] groups) {
        BitSet reached = new BitSet();
        Deque<Integer> open = new ArrayDeque<>();
        int parts = 0;
        for (int first = 0; first < groups.length; first = reached.nextClearBit(first)) {
            parts++;
            reached.set(first);
            open.push(first);
            while (!open.isEmpty()) {
                int item = open.pop();
                couplings
                        .attracted(item)
                        .filter(other -> groups[other] == groups[item] && !reached.get(other))
                        .forEach(other -> {
                            reached.set(other);
                            open.push(other);
                        });
            }
        }
        return parts;
    }

    private static void moveRow(Block sums, int from, int to) {
        for (int column = 0; column < sums.columns(); column++) {
            sums.add(to, column, sums.get(from, column));
            sums.set(from, column, 0);
        }
    }
}
