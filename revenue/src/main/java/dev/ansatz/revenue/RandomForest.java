package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.revenue.internal.forest.ClassificationForest;
import dev.ansatz.revenue.internal.forest.Forest;
import dev.ansatz.revenue.internal.forest.RegressionForest;
import java.util.List;
import java.util.OptionalInt;

/**
 * A random forest: the mean of decision trees, each grown on a bootstrap sample with a random subset of the features to
 * choose from at each node. Breiman (2001), <cite>Random forests</cite>. Instances are immutable.
 */
public final class RandomForest extends Configurable<RandomForest> implements Trainer<RegressionData, ForestModel> {
    private static final Setting<Integer> TREES =
            Setting.integer("trees", 1, "Number of trees.").withDefault(100);
    private static final Setting<Integer> TRIES = Setting.integer(
            "tries",
            1,
            "Features tried at each node; auto is a third of them, or for classes the square root of their number.");
    private static final Setting<Integer> MIN_LEAF =
            Setting.integer("min-leaf", 1, "Minimum number of rows in a leaf; auto is 5, or for classes 1.");
    private static final List<Setting<?>> DECLARED = List.of(TREES, TRIES, MIN_LEAF, Setting.SEED);

    private final Settings settings;

    private RandomForest(Settings settings) {
        super("forest", settings, RandomForest::new, DECLARED);
        this.settings = settings;
    }

    /** Returns the trainer with 100 trees. */
    public static RandomForest defaults() {
        return new RandomForest(Settings.NONE);
    }

    /** Sets the number of trees. */
    public RandomForest withTrees(int count) {
        return with(TREES, count);
    }

    /** Sets the features tried at a node (mtry). The default is d/3 of d features, and for classes √d. */
    public RandomForest withTries(int count) {
        return with(TRIES, count);
    }

    /** Sets the minimum number of rows in a leaf. The default is 5, and for classes 1. */
    public RandomForest withMinLeaf(int rows) {
        return with(MIN_LEAF, rows);
    }

    /** Sets the seed of the bootstrap samples and the choice of features. */
    public RandomForest withSeed(long value) {
        return with(Setting.SEED, value);
    }

    /** Returns the number of trees. */
    public int trees() {
        return get(TREES);
    }

    /** Returns the number of features tried at a node, if it is set. */
    public OptionalInt tries() {
        return findInteger(TRIES);
    }

    /** Returns the minimum number of rows in a leaf, if it is set. */
    public OptionalInt minLeaf() {
        return findInteger(MIN_LEAF);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    /** Learns to predict a number. Splits minimise the squared error. */
    @Override
    public ForestModel fit(RegressionData data, Run run) {
        TrainingData.requireRows(data.features());
        Forest.Parameters parameters = new Forest.Parameters(
                trees(),
                tries().orElse((data.features().columns() + 2) / 3),
                minLeaf().orElse(5),
                seed());
        return new RegressionForest(
                data.space().names(),
                Forest.ofNumbers(data.features(), data.targets(), parameters, run),
                startReport());
    }

    /** Returns the trainer that learns classes with these options. */
    public Classifier classifier() {
        return new Classifier(settings);
    }

    /** Learns a forest for classes. Splits minimise the Gini impurity, and a row's scores sum to 1. */
    public static final class Classifier extends Configurable<Classifier>
            implements Trainer<LabeledData, ForestClassifier> {
        private Classifier(Settings settings) {
            super("forest-classifier", settings, Classifier::new, DECLARED);
        }

        @Override
        public ForestClassifier fit(LabeledData data, Run run) {
            TrainingData.requireClasses(data);
            int tries = find(TRIES)
                    .orElse((int) Math.round(Math.sqrt(data.features().columns())));
            Forest.Parameters parameters =
                    new Forest.Parameters(get(TREES), tries, find(MIN_LEAF).orElse(1), get(Setting.SEED));
            return new ClassificationForest(
                    data.space().names(),
                    data.classes(),
                    Forest.ofClasses(
                            data.features(), data.classIndices(), data.classes().size(), parameters, run),
                    startReport());
        }
    }
}
