package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.revenue.internal.rules.RuleList;
import java.util.List;

/**
 * RIPPER, which learns a short list of if-then rules. Each rule is grown on two thirds of the uncovered rows, one
 * condition at a time, and pruned on the rest. Optimisation passes then replace, revise or drop rules wherever that
 * lowers the description length. Cohen (1995), <cite>Fast effective rule induction</cite>. Instances are immutable.
 */
public final class Ripper extends Configurable<Ripper> implements Trainer<LabeledData, RuleSet> {
    private static final Setting<Boolean> BALANCED = Setting.toggle(
                    "balanced", "Give every class the same total weight, so that a rare one is found.")
            .withDefault(false);
    private static final Setting<Integer> MIN_COVER = Setting.integer(
                    "min-cover", 1, "Minimum number of rows of its class that a growing rule must cover.")
            .withDefault(2);
    private static final Setting<Integer> PASSES = Setting.integer(
                    "passes", 0, "Optimisation passes, which try to replace or revise each rule.")
            .withDefault(2);

    private Ripper(Settings settings) {
        super("ripper", settings, Ripper::new, List.of(BALANCED, MIN_COVER, PASSES, Setting.SEED));
    }

    /** Returns the trainer with equal row weights and two optimisation passes. */
    public static Ripper defaults() {
        return new Ripper(Settings.NONE);
    }

    /** Sets whether every class gets the same total weight, which makes missing a rare one costly. */
    public Ripper withBalancedClasses(boolean value) {
        return with(BALANCED, value);
    }

    /** Sets the minimum number of rows of its class that a growing rule must cover. */
    public Ripper withMinCover(int rows) {
        return with(MIN_COVER, rows);
    }

    /** Sets the number of optimisation passes. */
    public Ripper withPasses(int count) {
        return with(PASSES, count);
    }

    /** Sets the seed of the splits into growing and pruning rows. */
    public Ripper withSeed(long value) {
        return with(Setting.SEED, value);
    }

    /** Tells whether every class gets the same total weight. */
    public boolean balancesClasses() {
        return get(BALANCED);
    }

    /** Returns the minimum number of rows of its class that a growing rule must cover. */
    public int minCover() {
        return get(MIN_COVER);
    }

    /** Returns the number of optimisation passes. */
    public int passes() {
        return get(PASSES);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    @Override
    public RuleSet fit(LabeledData data, Run run) {
        TrainingData.requireClasses(data);
        return RuleList.fit(data, this, run);
    }

    @Override
    public Scaling preferredScaling() {
        return Scaling.NONE;
    }
}
