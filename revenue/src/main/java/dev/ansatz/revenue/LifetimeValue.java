package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.internal.AgeModels;
import dev.ansatz.revenue.internal.TrainingUsers;
import dev.ansatz.revenue.internal.log.Users;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * Learns what users will have spent by the horizon from their first days. With l the spending in those days and r that
 * after them, it predicts r and adds l. Only users whose whole horizon lies in the log are learned from. Alves, Lange,
 * Lenz and Riedmiller (2015), <cite>Case study: behavioral prediction of future revenues in freemium games</cite>.
 * Instances are immutable.
 */
public final class LifetimeValue implements Trainer<Profiles, RevenueModel> {
    private static final LifetimeValue DEFAULTS = new LifetimeValue(Recipe.TWEEDIE, List.of(), OptionalInt.empty(), 0);

    private final Recipe recipe;
    private final List<Integer> ages;
    private final OptionalInt selection;
    private final long seed;

    /** How r is predicted. All but the last are the rows of the paper's Table 1. */
    public enum Recipe {
        /** l times Σr/Σl. */
        BASELINE,
        /** b: the same among early payers, and the mean r for the others. */
        IMPROVED_BASELINE,
        /** A line in l. */
        LEAST_SQUARES,
        /** Ridge regression of r − b on b and l. */
        RIDGE,
        /** LIBSVM's regression of r − b on all features. Its totals are far too low. */
        SVM,
        /** A random forest on l. */
        FOREST,
        /** Networks for r − b, on b and l. */
        MLP,
        /** Such networks on all features, apart for those who have and have not paid. */
        COMPOSITE,
        /** The composite, corrected by the errors for similar users. */
        CORRECTED_COMPOSITE,
        /** Ours: networks for a factor on b, by the Tweedie loss, with a guard against whales and true totals. */
        TWEEDIE
    }

    private LifetimeValue(Recipe recipe, List<Integer> ages, OptionalInt selection, long seed) {
        this.recipe = recipe;
        this.ages = ages;
        this.selection = selection;
        this.seed = seed;
    }

    /** Returns the trainer of our recipe, for every age from one day to the observation window. */
    public static LifetimeValue defaults() {
        return DEFAULTS;
    }

    /** Sets the recipe. */
    public LifetimeValue withRecipe(Recipe value) {
        return new LifetimeValue(value, ages, selection, seed);
    }

    /** Sets the ages, in days, that get a model. None means all. */
    public LifetimeValue withAges(int... days) {
        return new LifetimeValue(
                recipe,
                Arrays.stream(days)
                        .map(age -> Require.atLeast("an age", 1, age))
                        .distinct()
                        .sorted()
                        .boxed()
                        .toList(),
                selection,
                seed);
    }

    /** Keeps only this many features, those that a random forest finds most important. */
    public LifetimeValue withSelection(int features) {
        return new LifetimeValue(
                recipe, ages, OptionalInt.of(Require.atLeast("the number of features", 1, features)), seed);
    }

    /** Sets the seed of every random choice. */
    public LifetimeValue withSeed(long value) {
        return new LifetimeValue(recipe, ages, selection, value);
    }

    /** Returns the recipe. */
    public Recipe recipe() {
        return recipe;
    }

    /** Returns how many features are kept, unless all are. */
    public OptionalInt selection() {
        return selection;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    @Override
    public RevenueModel fit(Profiles profiles, Run run) {
        Users users = TrainingUsers.of(profiles);
        int observed = users.windows().observed();
        int[] chosen = ages.isEmpty()
                ? IntStream.rangeClosed(1, observed).toArray()
                : ages.stream().mapToInt(age -> age).toArray();
        if (chosen[chosen.length - 1] > observed) {
            throw new DataException("the age of " + chosen[chosen.length - 1]
                    + " days lies beyond the observation window of " + observed + "; lengthen --observe");
        }
        Map<String, String> options = new LinkedHashMap<>();
        options.put("model", EnumNames.of(recipe));
        options.put("select", selection.isPresent() ? Integer.toString(selection.getAsInt()) : "all");
        options.put("seed", Long.toString(seed));
        return AgeModels.fit(users, chosen, this, FitReport.of("revenue", options), run);
    }
}
