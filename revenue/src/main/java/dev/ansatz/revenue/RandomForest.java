package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.revenue.internal.LearnerMethods;
import dev.ansatz.revenue.internal.forest.Forest;
import dev.ansatz.revenue.internal.forest.ForestModels;
import java.util.OptionalInt;

/**
 * The mean of decision trees, each grown on a bootstrap sample with a few random features to choose from at each node.
 * Breiman (2001), <cite>Random forests</cite>. Instances are immutable.
 */
public final class RandomForest implements Trainer<RegressionData, ForestModel> {
    private static final RandomForest DEFAULTS = new RandomForest(100, OptionalInt.empty(), OptionalInt.empty(), 0);

    private final int trees;
    private final OptionalInt tries;
    private final OptionalInt minLeaf;
    private final long seed;

    private RandomForest(int trees, OptionalInt tries, OptionalInt minLeaf, long seed) {
        this.trees = Require.atLeast("trees", 1, trees);
        this.tries = tries;
        this.minLeaf = minLeaf;
        this.seed = seed;
    }

    /** Returns the trainer with 100 trees. */
    public static RandomForest defaults() {
        return DEFAULTS;
    }

    /** Sets the number of trees. */
    public RandomForest withTrees(int count) {
        return new RandomForest(count, tries, minLeaf, seed);
    }

    /** Sets the features tried at a node. The default is a third of them, and for classes the root of their number. */
    public RandomForest withTries(int count) {
        return new RandomForest(trees, OptionalInt.of(Require.atLeast("tries", 1, count)), minLeaf, seed);
    }

    /** Sets the fewest rows of a leaf. The default is 5, and for classes 1. */
    public RandomForest withMinLeaf(int rows) {
        return new RandomForest(trees, tries, OptionalInt.of(Require.atLeast("minLeaf", 1, rows)), seed);
    }

    /** Sets the seed of the samples and the choice of features. */
    public RandomForest withSeed(long value) {
        return new RandomForest(trees, tries, minLeaf, value);
    }

    /** Returns the number of trees. */
    public int trees() {
        return trees;
    }

    /** Returns the features tried at a node, if that is set. */
    public OptionalInt tries() {
        return tries;
    }

    /** Returns the fewest rows of a leaf, if that is set. */
    public OptionalInt minLeaf() {
        return minLeaf;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Learns to predict a number, by the squared error. */
    @Override
    public ForestModel fit(RegressionData data, Run run) {
        TrainingData.requireRows(data.features());
        Forest.Plan plan =
                new Forest.Plan(trees, tries.orElse((data.features().columns() + 2) / 3), minLeaf.orElse(5), seed);
        return new ForestModels.Numbers(
                data.space().names(),
                Forest.grow(data.features(), Matrix.of(data.targets()).transposed(), plan, run),
                new LearnerMethods.Forest().reportOf(this));
    }

    /** Returns the trainer that learns classes with these options, by the Gini impurity. Its scores sum to 1. */
    public Trainer<LabeledData, ForestClassifier> classifier() {
        return (data, run) -> {
            TrainingData.requireClasses(data);
            int[] classes = data.classIndices();
            Matrix oneHot = Matrix.of(classes.length, data.classes().size(), (row, c) -> classes[row] == c ? 1 : 0);
            Forest.Plan plan = new Forest.Plan(
                    trees,
                    tries.orElse((int) Math.round(Math.sqrt(data.features().columns()))),
                    minLeaf.orElse(1),
                    seed);
            return new ForestModels.Classes(
                    data.space().names(),
                    data.classes(),
                    Forest.grow(data.features(), oneHot, plan, run),
                    LearnerMethods.asClassifier(new LearnerMethods.Forest().reportOf(this)));
        };
    }
}
