package dev.ansatz.oscillators.internal;

import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.arithmetic.Block;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Couplings f(m, n) = W(m, n) − gₘ gₙ with a sparse W. The second term is never written out. */
public final class SparseCouplings implements CouplingMatrix {
    private final Links links;
    private final double[] shares;
    private final double[] degrees;
    private final double attraction;

    private SparseCouplings(Links links, double[] shares) {
        this.links = links;
        this.shares = shares;
        this.degrees = links.sumsOfSizes();
        this.attraction =
                IntStream.range(0, size()).mapToDouble(this::positiveSum).max().orElse(0);
    }

    /** Returns f = W. */
    public static SparseCouplings signed(Links links) {
        return new SparseCouplings(links, new double[links.size()]);
    }

    /** Returns f(m, n) = W(m, n) − kₘ kₙ / Σk, for W ≥ 0 with the row sums k. */
    public static SparseCouplings ofAffinity(Links links) {
        return new SparseCouplings(links, overRootOfSum(links.sumsOfSizes()));
    }

    /** Returns g = k / √Σk. */
    static double[] overRootOfSum(double[] degrees) {
        double root = Math.sqrt(Arrays.stream(degrees).sum());
        return Arrays.stream(degrees)
                .map(degree -> root > 0 ? degree / root : 0)
                .toArray();
    }

    @Override
    public int size() {
        return links.size();
    }

    @Override
    public double get(int m, int n) {
        return m == n ? 0 : links.get(m, n) - shares[m] * shares[n];
    }

    @Override
    public double attraction() {
        return attraction;
    }

    @Override
    public IntStream attracted(int m) {
        return IntStream.range(links.starts()[m], links.starts()[m + 1])
                .filter(i -> links.weights()[i] > shares[m] * shares[links.others()[i]])
                .map(i -> links.others()[i]);
    }

    @Override
    public double magnitude(int m) {
        return 2 * degrees[m];
    }

    @Override
    public Block betweenGroups(int[] labels, int groups) {
        Block between = Block.zeros(groups, groups);
        double[] groupShares = new double[groups];
        for (int m = 0; m < size(); m++) {
            for (int i = links.starts()[m]; i < links.starts()[m + 1]; i++) {
                between.add(labels[m], labels[links.others()[i]], links.weights()[i]);
            }
            groupShares[labels[m]] += shares[m];
            // The product below pairs each item with itself too.
            between.add(labels[m], labels[m], shares[m] * shares[m]);
        }
        for (int one = 0; one < groups; one++) {
            for (int other = 0; other < groups; other++) {
                between.add(one, other, -groupShares[one] * groupShares[other]);
            }
        }
        return between;
    }

    @Override
    public Field field(Oscillators oscillators, Arithmetic arithmetic) {
        return new SparseField(links, shares, oscillators);
    }

    private double positiveSum(int m) {
        return IntStream.range(links.starts()[m], links.starts()[m + 1])
                .mapToDouble(i -> Math.max(0, links.weights()[i] - shares[m] * shares[links.others()[i]]))
                .sum();
    }
}
