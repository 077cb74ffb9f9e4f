package dev.ansatz.core.toolkit.math;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The Hungarian method, with shortest augmenting paths. Kuhn (1955); Jonker and Volgenant (1987). */
final class Assignment {
    private static final int FREE = -1;

    private final int[][] gains;
    private final long[] rowPrices;
    private final long[] columnPrices;
    /** The row of each column. One more column, at the end, holds the row that is being placed. */
    private final int[] owners;

    private Assignment(int[][] gains) {
        this.gains = gains;
        this.rowPrices = new long[gains.length];
        this.columnPrices = new long[gains[0].length + 1];
        this.owners = new int[gains[0].length + 1];
        Arrays.fill(owners, FREE);
    }

    /** Returns the largest sum of one entry from each row, all in different columns. */
    static long largestSum(int[][] gains) {
        Assignment assignment = new Assignment(gains);
        for (int row = 0; row < gains.length; row++) {
            assignment.place(row);
        }
        return IntStream.range(0, gains[0].length)
                .filter(column -> assignment.owners[column] != FREE)
                .mapToLong(column -> gains[assignment.owners[column]][column])
                .sum();
    }

    private void place(int newRow) {
        int spare = owners.length - 1;
        long[] slack = new long[owners.length];
        Arrays.fill(slack, Long.MAX_VALUE);
        int[] cameFrom = new int[owners.length];
        boolean[] reached = new boolean[owners.length];
        owners[spare] = newRow;
        int column = spare;
        while (owners[column] != FREE) {
            reached[column] = true;
            int row = owners[column];
            int nearest = FREE;
            for (int next = 0; next < spare; next++) {
                long cost = -gains[row][next] - rowPrices[row] - columnPrices[next];
                if (!reached[next] && cost < slack[next]) {
                    slack[next] = cost;
                    cameFrom[next] = column;
                }
                if (!reached[next] && (nearest == FREE || slack[next] < slack[nearest])) {
                    nearest = next;
                }
            }
            reprice(slack[nearest], reached, slack);
            column = nearest;
        }
        for (; column != spare; column = cameFrom[column]) {
            owners[column] = owners[cameFrom[column]];
        }
    }

    private void reprice(long amount, boolean[] reached, long[] slack) {
        for (int column = 0; column < owners.length; column++) {
            if (reached[column]) {
                rowPrices[owners[column]] += amount;
                columnPrices[column] -= amount;
            } else {
                slack[column] -= amount;
            }
        }
    }
}
