package dev.ansatz.oscillators.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * The distinct rows of a table. The distinct rows are in a shuffled order that does not depend on the table's.
 *
 * @param rows the distinct rows
 * @param indexOf for each row of the table, the index of the distinct row that it equals
 */
public record DistinctRows(Matrix rows, int[] indexOf) {
    /** Returns the distinct rows of a table that has at least one. */
    public static DistinctRows of(Matrix table) {
        Comparator<Integer> byValues = (one, other) -> compare(table, one, other);
        Integer[] sorted =
                IntStream.range(0, table.rows()).boxed().sorted(byValues).toArray(Integer[]::new);
        int[] ranks = new int[sorted.length];
        for (int i = 1; i < sorted.length; i++) {
            ranks[sorted[i]] = ranks[sorted[i - 1]] + (compare(table, sorted[i - 1], sorted[i]) == 0 ? 0 : 1);
        }
        int[] shuffled = Seeds.permutation(ranks[sorted[sorted.length - 1]] + 1, Seeds.stream(0, 0));
        int[] indexOf = Arrays.stream(ranks).map(rank -> shuffled[rank]).toArray();
        int[][] copies = GroupCouplings.members(indexOf);
        return new DistinctRows(
                Matrix.of(copies.length, table.columns(), (row, column) -> table.get(copies[row][0], column)), indexOf);
    }

    /** Returns how often each distinct row occurs. */
    public int[] counts() {
        return Groups.sizes(indexOf);
    }

    private static int compare(Matrix table, int one, int other) {
        for (int column = 0; column < table.columns(); column++) {
            if (table.get(one, column) != table.get(other, column)) {
                return Double.compare(table.get(one, column), table.get(other, column));
            }
        }
        return 0;
    }
}
