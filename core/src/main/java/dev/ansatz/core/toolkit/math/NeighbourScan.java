package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.toolkit.Span;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Searches one block of stored rows by brute force. A matrix product gives |z|² − 2 x·z for each query x and stored row
 * z. The few rows that this shows to be candidates then get their exact distance, from the differences.
 */
public final class NeighbourScan {
    /** So many queries' products with a block still fit the processor's second-level cache. */
    private static final int QUERIES = 48;

    /** The products' rounding error is below this share of the squared norms. */
    private static final double ROUNDING = 1e-12;

    private final Block stored;
    private final int[] indices;
    private final int[] groupOf;
    private final Factor factor;
    private final double[] norms;

    /**
     * Prepares for some centred rows.
     *
     * @param indices the index of each among all stored rows
     * @param groupOf the group of each of all stored rows
     */
    public NeighbourScan(Block stored, int[] indices, int[] groupOf, Arithmetic arithmetic) {
        this.stored = stored;
        this.indices = indices;
        this.groupOf = groupOf;
        Block scaled = Block.zeros(stored.rows(), stored.columns());
        IntStream.range(0, stored.rows()).forEach(row -> scaled.addToRow(row, -2, stored, row, Arithmetic.scalar()));
        this.factor = arithmetic.factor(scaled.transposed());
        this.norms = Arithmetic.scalar().squaredNorms(stored);
        Arrays.setAll(norms, row -> (1 - ROUNDING) * norms[row]);
    }

    /** Offers the stored rows to the nearest rows so far of each query in a span. */
    public void search(Block queries, double[] queryNorms, Span span, List<NearestRows> found) {
        Block products = Block.zeros(Math.min(QUERIES, span.size()), stored.rows());
        for (int first = span.first(); first < span.end(); first += QUERIES) {
            int count = Math.min(QUERIES, span.end() - first);
            for (int row = 0; row < count; row++) {
                products.setRow(row, norms);
            }
            factor.addProduct(queries.rowsFrom(first, count), products.rowsFrom(0, count));
            for (int row = 0; row < count; row++) {
                int query = first + row;
                offer(products, row, queries.rowsFrom(query, 1), (1 - ROUNDING) * queryNorms[query], found.get(query));
            }
        }
    }

    private void offer(Block products, int row, Block query, double queryNorm, NearestRows nearest) {
        double[] values = products.values();
        int from = products.start(row);
        int to = from + products.columns();
        for (int at = firstBelow(nearest.reach() - queryNorm, values, from, to);
                at < to;
                at = firstBelow(nearest.reach() - queryNorm, values, at + 1, to)) {
            int index = indices[at - from];
            nearest.consider(index, groupOf[index], query.squaredDistance(0, stored, at - from, Arithmetic.scalar()));
        }
    }

    private static int firstBelow(double limit, double[] values, int from, int to) {
        for (int at = from; at < to; at++) {
            if (values[at] <= limit) {
                return at;
            }
        }
        return to;
    }
}
