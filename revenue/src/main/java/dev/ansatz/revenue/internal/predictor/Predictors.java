package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.internal.StratifiedFolds;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.forest.Forest;
import dev.ansatz.revenue.internal.network.Architecture;
import dev.ansatz.revenue.internal.network.NetworkLoss;
import dev.ansatz.revenue.internal.network.Rprop;
import java.util.function.Function;

/** Fits and reads every kind of {@link Predictor}. */
public final class Predictors {
    private static final int HIDDEN = 8;
    private static final int EPOCHS = 150;
    private static final int PATIENCE = 20;

    private Predictors() {}

    /** Fits the recipe that the options name, on the features of the cohort and some more. */
    public static Predictor.Fit fit(Cohort users, ExtraFeatures extras, LifetimeValue options, Run run) {
        Function<Cohort, Predictor.Fit> learner = some -> fit(some, options.recipe(), options.seed(), run);
        int count = options.selection().orElse(LifetimeValue.ALL_FEATURES);
        Predictor.Fit fit = count == LifetimeValue.ALL_FEATURES
                ? learner.apply(users.with(extras))
                : FeatureSelection.fit(users.with(extras), count, learner, options.seed(), run);
        return new Predictor.Fit(new ExtendedPredictor(extras, fit.predictor()), fit.outOfFold());
    }

    /** Returns a cohort's features in the order of their importance to a random forest. */
    public static int[] ranking(Cohort users, long seed, Run run) {
        return FeatureSelection.ranking(users, seed, run);
    }

    /** Reads what {@link Predictor#write} gave, for this many features of channels and some more. */
    public static Predictor read(Fields fields, int features, ExtraFeatures extras) {
        return new ExtendedPredictor(extras, read(fields, features + extras.size()));
    }

    /** Reads what {@link Predictor#write} gave, for this many features. */
    static Predictor read(Fields fields, int features) {
        return switch (fields.text("type")) {
            case LinearPredictor.TYPE -> LinearPredictor.read(fields);
            case SupportVectorRegression.TYPE -> SupportVectorRegression.read(fields, features);
            case EarlySpendingForest.TYPE -> new EarlySpendingForest(Forest.read(fields, 1, 1));
            case ResidualNetworks.TYPE -> ResidualNetworks.read(fields, features);
            case TweedieNetworks.TYPE -> TweedieNetworks.read(fields, features);
            case CompositePredictor.TYPE -> CompositePredictor.read(fields, features);
            case NeighbourCorrection.TYPE -> NeighbourCorrection.read(fields, features);
            case FeatureSelection.TYPE -> FeatureSelection.read(fields, features);
            default ->
                throw new IllegalArgumentException(Messages.quote(fields.text("type")) + " is no type of predictor");
        };
    }

    /** Starts the fields of a predictor of this type. */
    static Fields typed(String type) {
        return Fields.empty().with("type", type);
    }

    /** Returns the optimiser of the small networks that predictors use. */
    static Rprop rprop(int inputs, boolean linearPath, NetworkLoss loss, double decay) {
        return new Rprop(new Architecture(new Mlp(inputs, HIDDEN, 1), linearPath), loss, decay, EPOCHS, PATIENCE);
    }

    /** Fits a recipe on all features. */
    public static Predictor.Fit fit(Cohort users, LifetimeValue.Recipe recipe, long seed, Run run) {
        Function<Function<Cohort, Predictor>, Predictor.Fit> refitted =
                learner -> new Predictor.Fit(learner.apply(users), () -> {
                    StratifiedFolds folds = new StratifiedFolds(users.later(), seed);
                    return folds.gather(fold -> learner.apply(users.select(folds.outside(fold)))
                            .predict(users.select(folds.in(fold)), run));
                });
        return switch (recipe) {
            case BASELINE -> refitted.apply(LinearPredictor::baseline);
            case IMPROVED_BASELINE -> refitted.apply(LinearPredictor::improved);
            case LEAST_SQUARES -> refitted.apply(some -> LinearPredictor.leastSquares(some, run));
            case RIDGE -> refitted.apply(some -> LinearPredictor.ridge(some, run));
            case SVM -> refitted.apply(some -> SupportVectorRegression.fit(some, seed));
            case FOREST -> refitted.apply(some -> EarlySpendingForest.fit(some, seed, run));
            case MLP -> ResidualNetworks.fit(users, LinearPredictor.improved(users), false, seed, run);
            case COMPOSITE ->
                CompositePredictor.fit(
                        users, true, (group, baseline) -> ResidualNetworks.fit(group, baseline, true, seed, run), run);
            case CORRECTED_COMPOSITE ->
                CompositePredictor.fit(
                        users,
                        true,
                        (group, baseline) -> NeighbourCorrection.fit(
                                group, ResidualNetworks.fit(group, baseline, true, seed, run), run),
                        run);
            case TWEEDIE ->
                CompositePredictor.fit(
                        users, false, (group, baseline) -> TweedieNetworks.fit(group, baseline, seed, run), run);
        };
    }
}
