package dev.ansatz.coreset;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.coreset.internal.BallSearch;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Finds the enclosing ball under any kernel. It maximises <i>R² = Σ α<sub>i</sub> K<sub>ii</sub> − αᵀKα</i> over α ≥ 0
 * with Σα = 1, and never asks for the whole matrix K. Instances are immutable.
 *
 * <p>Bădoiu and Clarkson (2008), <cite>Optimal core-sets for balls</cite>.
 */
public final class MinimumBall implements Trainer<KernelMatrix, EnclosingBall> {
    /** The farthest of 59 random items is among the farthest 5 % with a probability of 95 %. */
    private static final int USUAL_SAMPLE = 59;

    private final double epsilon;
    private final int sampleSize;
    private final long seed;

    private MinimumBall(double epsilon, int sampleSize, long seed) {
        this.epsilon = Require.nonNegative("epsilon", epsilon);
        this.sampleSize = Require.atLeast("the sample size", 1, sampleSize);
        this.seed = seed;
    }

    /** Returns the search for a core set with ε = 0.1, which looks at 59 random items in each round. */
    public static MinimumBall defaults() {
        return new MinimumBall(0.1, USUAL_SAMPLE, 0);
    }

    /** Returns the search for the exact ball: ε = 0, and every round looks at all items. */
    public static MinimumBall exact() {
        return new MinimumBall(0, Integer.MAX_VALUE, 0);
    }

    /** Sets ε: the search ends when it sees no item beyond (1 + ε) R. */
    public MinimumBall withEpsilon(double value) {
        return new MinimumBall(value, sampleSize, seed);
    }

    /** Sets the seed of the first item and the samples. The default is 0. */
    public MinimumBall withSeed(long value) {
        return new MinimumBall(epsilon, sampleSize, value);
    }

    /** Finds the ball, then measures every item's distance once. The report's history is R² after each round. */
    @Override
    public EnclosingBall fit(KernelMatrix items, Run run) {
        if (items.size() == 0) {
            throw new DataException("there are no rows to enclose");
        }
        SplittableRandom random = Seeds.stream(seed, 0);
        BallSearch search = new BallSearch(items, random.nextInt(items.size()), run);
        Iterations rounds = new Iterations(run, "ball", items.size(), 0);
        while (!search.round(epsilon, sampleSize, random)) {
            rounds.record(search.squaredRadius());
        }
        Map<String, String> options = new TreeMap<>(Map.of(
                "epsilon",
                NumberText.shortest(epsilon),
                "sample-size",
                Integer.toString(sampleSize),
                "seed",
                Long.toString(seed)));
        FitReport report = FitReport.of("ball", options)
                .withIterations(rounds.finish(), FitReport.Stop.CONVERGED)
                .withObjective(search.squaredRadius());
        return new EnclosingBall(search, items.size(), report);
    }
}
