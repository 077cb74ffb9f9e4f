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
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.FeatureRanking;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;

/**
 * The trees of a random forest and its feature importances. It predicts a row of targets as the mean of their leaves.
 */
public record Forest(List<DecisionTree> trees, double[] importances) {

    /**
     * The hyperparameters of a forest.
     *
     * @param trees the number of trees
     * @param tries the features tried at a node
     * @param minLeaf the minimum number of rows in a leaf
     * @param seed the seed
     */
    public record Parameters(int trees, int tries, int minLeaf, long seed) {}

    /** Grows a forest that predicts a number. */
    public static Forest ofNumbers(Matrix rows, double[] targets, Parameters parameters, Run run) {
        return grow(rows, targets, sample -> new SquaredError(sample, parameters.minLeaf()), parameters, run);
    }

    /** Grows a forest that predicts each class's share. The labels are indices of classes. */
    public static Forest ofClasses(Matrix rows, int[] labels, int classes, Parameters parameters, Run run) {
        double[] targets = Arrays.stream(labels).asDoubleStream().toArray();
        return grow(rows, targets, sample -> new GiniImpurity(sample, parameters.minLeaf(), classes), parameters, run);
    }

    private static Forest grow(
            Matrix rows, double[] targets, Function<Bootstrap, Impurity> impurity, Parameters parameters, Run run) {
        RankedColumns columns = RankedColumns.of(rows, run);
        record Grown(DecisionTree tree, double[] gains) {}
        List<Grown> grown = Parallel.fits(run, "trees", parameters.trees(), (tree, inner) -> {
            SplittableRandom random = Seeds.stream(parameters.seed(), tree);
            TreeGrowth growth =
                    new TreeGrowth(columns, impurity.apply(new Bootstrap(targets, random)), parameters.tries(), random);
            return new Grown(growth.grow(), growth.gains());
        });
        double[] gains = Partitions.local(grown, run).sum(Grown::gains);
        double total = Math.max(DoubleArrays.sum(gains), Double.MIN_NORMAL);
        return new Forest(grown.stream().map(Grown::tree).toList(), DoubleArrays.map(gains, gain -> gain / total));
    }

    /** Returns each feature's share of the total decrease in squared error. */
    @Override
    public double[] importances() {
        return importances.clone();
    }

    /** Returns the mean of the trees' leaves for each row. */
    public Matrix predict(Matrix rows, Run run) {
        Block inputs = rows.view();
        Block sums = Block.zeros(rows.rows(), trees.get(0).values().columns());
        Span.forEach(run, rows.rows(), 100.0 * trees.size(), span -> {
            for (DecisionTree tree : trees) {
                Block values = tree.values().view();
                for (int row = span.first(); row < span.end(); row++) {
                    sums.addToRow(row, 1, values, tree.leafOf(inputs, row), Arithmetic.scalar());
                }
            }
        });
        return Matrix.of(sums.rows(), sums.columns(), (row, k) -> sums.get(row, k) / trees.size());
    }

    /** Describes the forest by its features. */
    public Report describe(List<String> features) {
        long leaves = trees.stream().mapToLong(tree -> tree.values().rows()).sum();
        String title = "A forest of " + Messages.count(trees.size(), "tree") + " with " + leaves + " leaves";
        return FeatureRanking.of(title, "importance", features, importances).build();
    }

    /** Returns the fields of a model file. */
    public Fields write() {
        return write(false);
    }

    /** Returns those fields, perhaps with the sizes of the leaves, which explanations need. */
    Fields write(boolean withSizes) {
        return Fields.empty()
                .with("importances", importances)
                .with("trees", trees.stream().map(tree -> tree.write(withSizes)).toList());
    }

    /** Reads what {@link #write()} gave. */
    public static Forest read(Fields fields, int inputs, int outputs) {
        List<DecisionTree> trees = fields.children("trees").stream()
                .map(tree -> DecisionTree.read(tree, inputs, outputs))
                .toList();
        Require.atLeast("the number of trees", 1, trees.size());
        return new Forest(trees, fields.numbers("importances", inputs));
    }
}
