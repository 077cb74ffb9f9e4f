package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The groups of states that can reach one another, by links above some least strength. */
public final class Components {
    private Components() {}

    /** Returns all groups, in the order of their lowest states. */
    static List<List<Integer>> all(Matrix links, double least) {
        List<BitSet> reach = reach(links, least);
        return IntStream.range(0, links.rows())
                .mapToObj(state -> reach.get(state).stream()
                        .filter(other -> reach.get(other).get(state))
                        .boxed()
                        .toList())
                .distinct()
                .toList();
    }

    /** Returns the groups that no link leaves. */
    public static List<List<Integer>> closed(Matrix links, double least) {
        List<BitSet> reach = reach(links, least);
        return all(links, least).stream()
                .filter(group -> reach.get(group.get(0)).cardinality() == group.size())
                .toList();
    }

    /** Warshall's closure. */
    private static List<BitSet> reach(Matrix links, double least) {
        List<BitSet> reach = new ArrayList<>();
        for (int state = 0; state < links.rows(); state++) {
            BitSet next = new BitSet();
            for (int other = 0; other < links.rows(); other++) {
                next.set(other, other == state || links.get(state, other) > least);
            }
            reach.add(next);
        }
        for (int via = 0; via < links.rows(); via++) {
            for (BitSet reached : reach) {
                if (reached.get(via)) {
                    reached.or(reach.get(via));
                }
            }
        }
        return reach;
    }
}
