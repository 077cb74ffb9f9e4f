package dev.ansatz.revenue.internal.predictor;

import dev.ansatz.core.Run;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.internal.forest.Forest;
import dev.ansatz.revenue.internal.network.InnerFolds;
import dev.ansatz.revenue.internal.network.Loss;
import dev.ansatz.revenue.internal.network.Rprop;
import dev.ansatz.revenue.internal.network.Shape;
import java.util.function.Function;

/** Fits and reads every kind of {@link Predictor}. */
public final class Predictors {
    private static final int HIDDEN = 8;
    private static final int EPOCHS = 150;
    private static final int PATIENCE = 20;

    private Predictors() {}

    /** Fits the recipe that the options name. */
    public static Predictor.Fit fit(Cohort users, LifetimeValue options, Run run) {
        Function<Cohort, Predictor.Fit> learner = some -> fit(some, options.recipe(), options.seed(), run);
        return options.selection().isPresent()
                ? Selection.fit(users, options.selection().getAsInt(), learner, options.seed(), run)
                : learner.apply(users);
    }

    /** Reads what {@link Predictor#write} gave, for this many features. */
    public static Predictor read(Fields fields, int features) {
        return switch (fields.text("type")) {
            case Line.TYPE -> Line.read(fields);
            case SupportVectors.TYPE -> SupportVectors.read(fields, features);
            case EarlyForest.TYPE -> new EarlyForest(Forest.read(fields, 1, 1));
            case ResidualNetworks.TYPE -> ResidualNetworks.read(fields, features);
            case TweedieNetworks.TYPE -> TweedieNetworks.read(fields, features);
            case Composite.TYPE -> Composite.read(fields, features);
            case Correction.TYPE -> Correction.read(fields, features);
            case Selection.TYPE -> Selection.read(fields, features);
            default ->
                throw new IllegalArgumentException(Messages.quote(fields.text("type")) + " is no type of predictor");
        };
    }

    static Fields typed(String type) {
        return Fields.empty().with("type", type);
    }

    static Rprop rprop(int inputs, boolean linearPath, Loss loss, double decay) {
        return new Rprop(new Shape(new Mlp(inputs, HIDDEN, 1), linearPath), loss, decay, EPOCHS, PATIENCE);
    }

    private static Predictor.Fit fit(Cohort users, LifetimeValue.Recipe recipe, long seed, Run run) {
        Function<Function<Cohort, Predictor>, Predictor.Fit> refitted =
                learner -> new Predictor.Fit(learner.apply(users), () -> {
                    InnerFolds folds = new InnerFolds(users.later(), Seeds.stream(seed, -1));
                    return folds.gather(fold -> learner.apply(users.select(folds.outside(fold)))
                            .predict(users.select(folds.in(fold)), run));
                });
        return switch (recipe) {
            case BASELINE -> refitted.apply(Line::baseline);
            case IMPROVED_BASELINE -> refitted.apply(Line::improved);
            case LEAST_SQUARES -> refitted.apply(some -> Line.leastSquares(some, run));
            case RIDGE -> refitted.apply(some -> Line.ridge(some, run));
            case SVM -> refitted.apply(some -> SupportVectors.fit(some, seed));
            case FOREST -> refitted.apply(some -> EarlyForest.fit(some, seed, run));
            case MLP -> ResidualNetworks.fit(users, Line.improved(users), false, seed, run);
            case COMPOSITE ->
                Composite.fit(
                        users, true, (group, baseline) -> ResidualNetworks.fit(group, baseline, true, seed, run), run);
            case CORRECTED_COMPOSITE ->
                Composite.fit(
                        users,
                        true,
                        (group, baseline) ->
                                Correction.fit(group, ResidualNetworks.fit(group, baseline, true, seed, run), run),
                        run);
            case TWEEDIE ->
                Composite.fit(users, false, (group, baseline) -> TweedieNetworks.fit(group, baseline, seed, run), run);
        };
    }
}
