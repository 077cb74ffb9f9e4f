package dev.ansatz.coreset.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Extremes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Grows the core set of an enclosing ball with the radius R. Each round adds the farthest item and solves again, until
 * no examined item is beyond (1 + ε) R.
 */
public final class BallSearch {
    /** The farthest of this many random items is among the farthest 5 % with a probability of 95 %. */
    public static final int DEFAULT_SAMPLE_SIZE = 59;

    private static final double TOLERANCE = 1e-10;
    private static final int BLOCK_ITEMS = 1024;

    private final KernelMatrix kernel;
    private final Run run;
    private final List<Integer> coreSet = new ArrayList<>();
    private final BitSet chosen = new BitSet();
    private final DualSolver dual;

    /** Starts with the ball of radius 0 around the given item. */
    public BallSearch(KernelMatrix kernel, int first, Run run) {
        this.kernel = kernel;
        this.run = run;
        // The mean of both orders copes with a matrix that is not quite symmetric.
        this.dual = new DualSolver(
                (i, j) -> (entry(coreSet.get(i), coreSet.get(j)) + entry(coreSet.get(j), coreSet.get(i))) / 2);
        add(first);
    }

    /**
     * Runs one round, and tells whether it found no item to add.
     *
     * @param sampleSize how many random items to look at; all of them if there are no more than that
     */
    public boolean round(double epsilon, int sampleSize, SplittableRandom random) {
        boolean all = sampleSize >= kernel.size();
        int[] seen = (all
                        ? IntStream.range(0, kernel.size())
                        : random.ints(sampleSize, 0, kernel.size()).distinct())
                .filter(item -> !chosen.get(item))
                .toArray();
        double[] nearness =
                Arrays.stream(squaredDistances(seen)).map(square -> -square).toArray();
        double allowed = squaredRadius() * Math.max(Math.pow(1 + epsilon, 2), 1 + 10 * TOLERANCE);
        // The exact ball needs every support vector, so it takes many a round to save passes over the items.
        int[] farthest = Extremes.lowest(nearness, -allowed, epsilon == 0 ? 1 + coreSet.size() / 4 : 1);
        Arrays.stream(farthest).forEach(index -> add(seen[index]));
        dual.solve(TOLERANCE, run);
        return farthest.length == 0;
    }

    /** Returns the items that were added, in that order. */
    public int[] coreSet() {
        return coreSet.stream().mapToInt(item -> item).toArray();
    }

    /** Returns the weights α of the core set's items in the centre. */
    public double[] weights() {
        return dual.weights();
    }

    /** Returns R² = Σ α<sub>i</sub> K<sub>ii</sub> − αᵀKα, or 0 where an indefinite kernel makes that negative. */
    public double squaredRadius() {
        return Math.max(0, -2 * dual.value());
    }

    /** Returns k(x, x) − 2 Σ α<sub>i</sub> k(x<sub>i</sub>, x) + αᵀKα for each of these items. */
    public double[] squaredDistances(int[] items) {
        int[] core = coreSet();
        double[] weights = weights();
        double centreNorm = 2 * dual.value()
                + IntStream.range(0, core.length)
                        .mapToDouble(i -> weights[i] * entry(core[i], core[i]))
                        .sum();
        double[] squares = new double[items.length];
        Parallel.forEach(run, (items.length + BLOCK_ITEMS - 1) / BLOCK_ITEMS, task -> {
            int first = task * BLOCK_ITEMS;
            int[] some = Arrays.copyOfRange(items, first, Math.min(items.length, first + BLOCK_ITEMS));
            Block values = kernel.block(some, core, run.withThreads(1)).view();
            for (int i = 0; i < some.length; i++) {
                double product = Arithmetic.scalar().dot(values.values(), values.start(i), weights, 0, core.length);
                squares[first + i] = Math.max(0, requireFinite(entry(some[i], some[i]) - 2 * product + centreNorm));
            }
        });
        return squares;
    }

    private void add(int item) {
        coreSet.add(item);
        chosen.set(item);
        dual.addRow(-entry(item, item) / 2);
    }

    private double entry(int one, int other) {
        return requireFinite(kernel.get(one, other));
    }

    private static double requireFinite(double value) {
        if (!Double.isFinite(value)) {
            throw new DataException(
                    "a kernel value is " + value + "; check the kernel, and scale the data down if it is huge");
        }
        return value;
    }
}
