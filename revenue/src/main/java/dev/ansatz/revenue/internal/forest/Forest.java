package dev.ansatz.revenue.internal.forest;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.revenue.internal.FeatureRanking;
import dev.ansatz.revenue.internal.Ranking;
import java.util.Arrays;
import java.util.List;

/** The mean of some trees. */
public final class Forest {
    private final List<Tree> trees;
    private final double[] importances;

    /**
     * How a forest is grown.
     *
     * @param trees the number of trees
     * @param tries the features tried at a node
     * @param smallestLeaf the fewest rows of a leaf
     * @param seed the seed
     */
    public record Plan(int trees, int tries, int smallestLeaf, long seed) {}

    private Forest(List<Tree> trees, double[] importances) {
        this.trees = trees;
        this.importances = importances;
    }

    /** Grows a forest that predicts a row of targets. */
    public static Forest grow(Matrix rows, Matrix targets, Plan plan, Run run) {
        RankedColumns columns = RankedColumns.of(rows, run);
        record Grown(Tree tree, double[] gains) {}
        List<Grown> grown = Parallel.fits(run, "trees", plan.trees(), (tree, inner) -> {
            TreeGrowth growth = new TreeGrowth(columns, targets.view(), plan, Seeds.stream(plan.seed(), tree));
            return new Grown(growth.grow(), growth.gains());
        });
        double[] gains = Partitions.local(grown, run).sum(Grown::gains);
        double total = Math.max(Ranking.sum(gains), Double.MIN_NORMAL);
        return new Forest(
                grown.stream().map(Grown::tree).toList(),
                Arrays.stream(gains).map(gain -> gain / total).toArray());
    }

    /** Returns each feature's share of the error that all splits removed. */
    public double[] importances() {
        return importances.clone();
    }

    /** Returns the mean of the trees' leaves for each row. */
    public Matrix predict(Matrix rows, Run run) {
        Block inputs = rows.view();
        Block sums = Block.zeros(rows.rows(), trees.get(0).values().columns());
        Span.forEach(run, rows.rows(), 100.0 * trees.size(), span -> {
            for (Tree tree : trees) {
                Block values = tree.values().view();
                for (int row = span.first(); row < span.end(); row++) {
                    Arithmetic.scalar()
                            .addScaled(
                                    1,
                                    values.values(),
                                    values.start(tree.leafOf(inputs, row)),
                                    sums.values(),
                                    sums.start(row),
                                    sums.columns());
                }
            }
        });
        return Matrix.of(sums.rows(), sums.columns(), (row, k) -> sums.get(row, k) / trees.size());
    }

    /** Describes the forest by its features. */
    public Report describe(List<String> features) {
        return FeatureRanking.of(
                        "A forest of " + Messages.count(trees.size(), "tree") + " with "
                                + trees.stream()
                                        .mapToLong(tree -> tree.values().rows())
                                        .sum() + " leaves",
                        "importance",
                        features,
                        importances)
                .build();
    }

    /** Returns the fields of a model file. */
    public Fields write() {
        return Fields.empty()
                .with("importances", importances)
                .with("trees", trees.stream().map(Tree::write).toList());
    }

    /** Reads what {@link #write} gave. */
    public static Forest read(Fields fields, int inputs, int outputs) {
        List<Tree> trees = fields.children("trees").stream()
                .map(tree -> Tree.read(tree, inputs, outputs))
                .toList();
        Require.atLeast("the number of trees", 1, trees.size());
        return new Forest(trees, fields.numbers("importances", inputs));
    }
}
