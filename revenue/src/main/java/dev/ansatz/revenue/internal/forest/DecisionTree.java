package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;

/**
 * A decision tree in flat arrays. Node 0 is the root, and a row goes left if its value is at most the threshold.
 *
 * @param features each node's feature, or −1 for a leaf
 * @param thresholds each node's threshold
 * @param next each node's left child, which the right one follows; for a leaf, its row of the values
 * @param values a row for each leaf
 * @param sizes each leaf's number of training rows, or none if the model file lacks them
 */
record DecisionTree(int[] features, double[] thresholds, int[] next, Matrix values, int[] sizes) {
    static final int LEAF = -1;

    /** Returns the row of the values for the leaf that a row reaches. */
    int leafOf(Block rows, int row) {
        return next[lastNode(rows, row)];
    }

    int lastNode(Block rows, int row) {
        int node = 0;
        while (features[node] != LEAF) {
            node = next[node] + (rows.get(row, features[node]) <= thresholds[node] ? 0 : 1);
        }
        return node;
    }

    Fields write(boolean withSizes) {
        Fields fields = Fields.empty()
                .with("features", features)
                .with("thresholds", thresholds)
                .with("next", next)
                .with("values", values.view().values());
        return withSizes && sizes.length > 0 ? fields.with("sizes", sizes) : fields;
    }

    static DecisionTree read(Fields fields, int inputs, int outputs) {
        double[] stored = fields.numbers("features");
        int nodes = Require.atLeast("the number of nodes", 1, stored.length);
        int[] features =
                Arrays.stream(stored).mapToInt(feature -> (int) feature).toArray();
        int[] next = fields.indices("next", nodes, nodes);
        int leaves = (nodes + 1) / 2;
        for (int node = 0; node < nodes; node++) {
            // Children come after their parent, so a descent always terminates.
            boolean valid = features[node] == LEAF
                    ? next[node] < leaves
                    : features[node] >= 0 && features[node] < inputs && next[node] > node && next[node] + 1 < nodes;
            if (!valid) {
                throw new IllegalArgumentException("node " + node + " of a tree leads nowhere");
            }
        }
        return new DecisionTree(
                features,
                fields.numbers("thresholds", nodes),
                next,
                Matrix.wrap(Block.of(fields.numbers("values", leaves * outputs), 0, leaves, outputs)),
                fields.has("sizes") ? fields.indices("sizes", leaves, Integer.MAX_VALUE) : new int[0]);
    }
}
