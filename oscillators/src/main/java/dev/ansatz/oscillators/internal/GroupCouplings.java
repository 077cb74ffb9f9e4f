package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Sums the couplings within and between the groups of a partition, whose labels run from 0. */
public final class GroupCouplings {
    /** The bytes of an index and a weight, counted twice because the arrays are copied as they are built. */
    private static final int BYTES_PER_ENTRY = 24;

    private GroupCouplings() {}

    /** Returns the sum of the couplings over the pairs within groups. */
    public static double cohesion(CouplingMatrix couplings, int[] groups) {
        double[] nullModel = couplings.nullModel();
        double[] earlierFactors = new double[groups.length];
        double cohesion = 0;
        for (int m = 0; m < groups.length; m++) {
            CouplingMatrix.StoredRow row = couplings.row(m);
            for (int i = 0; i < row.length() && row.other(i) < m; i++) {
                cohesion += groups[row.other(i)] == groups[m] ? row.weight(i) : 0;
            }
            cohesion -= nullModel[m] * earlierFactors[groups[m]];
            earlierFactors[groups[m]] += nullModel[m];
        }
        return cohesion;
    }

    /**
     * Returns the aggregated couplings, with an item for each group: the sums over the pairs from one group to another.
     */
    public static SparseCouplings between(CouplingMatrix couplings, int[] groups) {
        int[][] members = members(groups);
        double stored = IntStream.range(0, groups.length)
                .mapToDouble(m -> couplings.row(m).length())
                .sum();
        Memory.require(
                "coupling " + members.length + " groups",
                BYTES_PER_ENTRY * Math.min(stored, (double) members.length * members.length));
        int[] starts = new int[members.length + 1];
        double[] nullModel = new double[members.length];
        IntStream.Builder others = IntStream.builder();
        DoubleStream.Builder weights = DoubleStream.builder();
        SparseAccumulator sums = new SparseAccumulator(members.length);
        for (int group = 0; group < members.length; group++) {
            sums.clear();
            for (int m : members[group]) {
                nullModel[group] += couplings.nullModel()[m];
                CouplingMatrix.StoredRow row = couplings.row(m);
                for (int i = 0; i < row.length(); i++) {
                    if (groups[row.other(i)] != group && row.weight(i) != 0) {
                        sums.add(groups[row.other(i)], row.weight(i));
                    }
                }
            }
            sums.sortKeys();
            for (int i = 0; i < sums.count(); i++) {
                others.add(sums.key(i));
                weights.add(sums.sum(sums.key(i)));
            }
            starts[group + 1] = starts[group] + sums.count();
        }
        return new SparseCouplings(
                new AdjacencyMatrix(
                        starts, others.build().toArray(), weights.build().toArray()),
                nullModel);
    }

    /** Splits the groups into their connected components under positive couplings, numbered by first occurrence. */
    public static int[] connectedParts(CouplingMatrix couplings, int[] groups) {
        double[] nullModel = couplings.nullModel();
        int[] parts = new int[groups.length];
        Arrays.fill(parts, -1);
        Deque<Integer> open = new ArrayDeque<>();
        int count = 0;
        for (int first = 0; first < groups.length; first++) {
            if (parts[first] < 0) {
                parts[first] = count++;
                open.push(first);
            }
            while (!open.isEmpty()) {
                int m = open.pop();
                CouplingMatrix.StoredRow row = couplings.row(m);
                for (int i = 0; i < row.length(); i++) {
                    int n = row.other(i);
                    if (parts[n] < 0 && groups[n] == groups[m] && row.weight(i) > nullModel[m] * nullModel[n]) {
                        parts[n] = parts[m];
                        open.push(n);
                    }
                }
            }
        }
        return parts;
    }

    /** Returns the items of each group, in rising order. */
    public static int[][] members(int[] groups) {
        int[] left = Groups.sizes(groups);
        int[][] members = Arrays.stream(left).mapToObj(int[]::new).toArray(int[][]::new);
        for (int m = groups.length - 1; m >= 0; m--) {
            members[groups[m]][--left[groups[m]]] = m;
        }
        return members;
    }
}
