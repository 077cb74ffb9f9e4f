package dev.ansatz.coreset;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.coreset.internal.BallSearch;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The minimum enclosing ball of some items in a kernel's feature space, or an approximation. Its centre is <i>Σ
 * α<sub>i</sub> Φ(x<sub>i</sub>)</i>, where the x<sub>i</sub> are the items of the core set, the α<sub>i</sub> their
 * weights, and Φ is the feature map. {@link MinimumBall} finds it. Instances are immutable.
 */
public final class EnclosingBall implements Model {
    private final int[] coreSet;
    private final double[] weights;
    private final double radius;
    private final double[] distances;
    private final FitReport report;

    EnclosingBall(BallSearch search, int items, FitReport report) {
        this.coreSet = search.coreSet();
        this.weights = search.weights();
        this.radius = Math.sqrt(search.squaredRadius());
        this.distances = Arrays.stream(
                        search.squaredDistances(IntStream.range(0, items).toArray()))
                .map(Math::sqrt)
                .toArray();
        this.report = report;
    }

    /** Returns the indices of the items that define the ball. */
    public int[] coreSet() {
        return coreSet.clone();
    }

    /** Returns the weights α of the core set's items, which sum to 1. Some may be 0. */
    public double[] weights() {
        return weights.clone();
    }

    /** Returns the radius R of the core set's ball. The exact radius lies between R and (1 + {@link #epsilon}) R. */
    public double radius() {
        return radius;
    }

    /** Returns an item's distance from the centre. */
    public double distance(int item) {
        return distances[item];
    }

    /** Returns the smallest ε for which (1 + ε) R covers every item. With sampling it may exceed the one asked for. */
    public double epsilon() {
        double farthest = Arrays.stream(distances).max().orElseThrow();
        return farthest <= radius ? 0 : farthest / radius - 1;
    }

    @Override
    public FitReport report() {
        return report;
    }
}
