package dev.ansatz.coreset;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.coreset.internal.BallSearch;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Finds the minimum enclosing ball under any kernel. With the Gram matrix K, it maximises the squared radius <i>R² = Σ
 * α<sub>i</sub> K<sub>ii</sub> − αᵀKα</i> over the weights α ≥ 0 with Σα = 1. It never computes all of K. Instances are
 * immutable.
 *
 * <p>Bădoiu and Clarkson (2008), <cite>Optimal core-sets for balls</cite>.
 */
public final class MinimumBall extends Configurable<MinimumBall> implements Trainer<KernelMatrix, EnclosingBall> {
    private static final Setting<Double> EPSILON = Setting.real(
                    "epsilon", Require::nonNegative, "Relative error of the radius.")
            .withDefault(0.1);
    private static final Setting<Integer> SAMPLE_SIZE = Setting.integer(
                    "sample-size", 1, "Random items that each round examines.")
            .withDefault(BallSearch.DEFAULT_SAMPLE_SIZE);

    private MinimumBall(Settings settings) {
        super("ball", settings, MinimumBall::new, List.of(EPSILON, SAMPLE_SIZE, Setting.SEED));
    }

    /** Returns the search for a core set with ε = 0.1, which looks at 59 random items in each round. */
    public static MinimumBall defaults() {
        return new MinimumBall(Settings.NONE);
    }

    /** Returns the search for the exact ball: ε = 0, and every round looks at all items. */
    public static MinimumBall exact() {
        return defaults().withEpsilon(0).with(SAMPLE_SIZE, Integer.MAX_VALUE);
    }

    /** Sets ε: the search ends when it sees no item beyond (1 + ε) R. */
    public MinimumBall withEpsilon(double value) {
        return with(EPSILON, value);
    }

    /** Sets the seed of the first item and the samples. The default is 0. */
    public MinimumBall withSeed(long value) {
        return with(Setting.SEED, value);
    }

    /** Finds the ball, then measures every item's distance once. The report's history is R² after each round. */
    @Override
    public EnclosingBall fit(KernelMatrix items, Run run) {
        if (items.size() == 0) {
            throw new DataException("there are no rows to enclose");
        }
        SplittableRandom random = Seeds.stream(get(Setting.SEED), 0);
        BallSearch search = new BallSearch(items, random.nextInt(items.size()), run);
        Iterations rounds = new Iterations(run, methodName(), items.size(), 0);
        while (!search.round(get(EPSILON), get(SAMPLE_SIZE), random)) {
            rounds.record(search.squaredRadius());
        }
        FitReport report = startReport()
                .withIterations(rounds.finish(), FitReport.Stop.CONVERGED)
                .withObjective(search.squaredRadius());
        return new EnclosingBall(search, items.size(), report);
    }
}
