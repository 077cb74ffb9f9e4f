package dev.ansatz.revenue;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.revenue.internal.rules.RipperMethod;
import dev.ansatz.revenue.internal.rules.RuleList;

/**
 * Learns a short list of rules. Each is grown on two thirds of the rows that are left, one condition at a time, and
 * pruned on the rest. Further passes replace, revise or drop rules wherever that shortens the description of the data.
 * Cohen (1995), <cite>Fast effective rule induction</cite>. Instances are immutable.
 */
public final class Ripper implements Trainer<LabeledData, RuleSet> {
    private static final Ripper DEFAULTS = new Ripper(false, 2, 2, 0);

    private final boolean balanced;
    private final int minCover;
    private final int passes;
    private final long seed;

    private Ripper(boolean balanced, int minCover, int passes, long seed) {
        this.balanced = balanced;
        this.minCover = Require.atLeast("minCover", 1, minCover);
        this.passes = Require.atLeast("passes", 0, passes);
        this.seed = seed;
    }

    /** Returns the trainer with equal weights and two passes. */
    public static Ripper defaults() {
        return DEFAULTS;
    }

    /** Sets whether every class gets the same total weight, which makes missing a rare one costly. */
    public Ripper withBalancedClasses(boolean value) {
        return new Ripper(value, minCover, passes, seed);
    }

    /** Sets the fewest rows of its class that a rule must grow on. */
    public Ripper withMinCover(int rows) {
        return new Ripper(balanced, rows, passes, seed);
    }

    /** Sets the passes of optimisation. */
    public Ripper withPasses(int count) {
        return new Ripper(balanced, minCover, count, seed);
    }

    /** Sets the seed of the splits. */
    public Ripper withSeed(long value) {
        return new Ripper(balanced, minCover, passes, value);
    }

    /** Tells whether every class gets the same total weight. */
    public boolean balancesClasses() {
        return balanced;
    }

    /** Returns the fewest rows of its class that a rule must grow on. */
    public int minCover() {
        return minCover;
    }

    /** Returns the passes of optimisation. */
    public int passes() {
        return passes;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    @Override
    public RuleSet fit(LabeledData data, Run run) {
        TrainingData.requireClasses(data);
        return RuleList.fit(data, this, new RipperMethod().startReport(this), run);
    }

    @Override
    public Scaling preferredScaling() {
        return Scaling.NONE;
    }
}
