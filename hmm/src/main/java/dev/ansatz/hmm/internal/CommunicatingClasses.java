package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the communicating classes of a Markov chain: the groups of states that can reach one another. Only entries of
 * the matrix above a threshold count as links.
 */
public final class CommunicatingClasses {
    private CommunicatingClasses() {}

    /** Returns all classes, in the order of their lowest states. */
    static List<List<Integer>> all(Matrix links, double threshold) {
        List<BitSet> reach = reach(links, threshold);
        return IntStream.range(0, links.rows())
                .mapToObj(state -> reach.get(state).stream()
                        .filter(other -> reach.get(other).get(state))
                        .boxed()
                        .toList())
                .distinct()
                .toList();
    }

    /** Returns the closed classes, which no link leaves. */
    public static List<List<Integer>> closed(Matrix links, double threshold) {
        List<BitSet> reach = reach(links, threshold);
        return all(links, threshold).stream()
                .filter(group -> reach.get(group.get(0)).cardinality() == group.size())
                .toList();
    }

    /** Returns the states that each state can reach, by Warshall's transitive closure. */
    private static List<BitSet> reach(Matrix links, double threshold) {
        List<BitSet> reach = new ArrayList<>();
        for (int state = 0; state < links.rows(); state++) {
            BitSet next = new BitSet();
            for (int other = 0; other < links.rows(); other++) {
                next.set(other, other == state || links.get(state, other) > threshold);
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
