package dev.ansatz.oscillators.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Couplings f(m, n) = W(m, n) − gₘ gₙ with a sparse W. The null model's term is never stored. */
public final class SparseCouplings implements CouplingMatrix {
    /**
     * The weight of a duplicate's link to its first copy, as a share of that one's degree. It is too weak to change its
     * group.
     */
    private static final double COPY = 1e-9;

    private final AdjacencyMatrix links;
    private final double[] nullModel;
    private final double[] degrees;
    private final double attraction;

    SparseCouplings(AdjacencyMatrix links, double[] nullModel) {
        this.links = links;
        this.nullModel = nullModel;
        this.degrees = links.absoluteRowSums();
        this.attraction =
                IntStream.range(0, size()).mapToDouble(this::positiveSum).max().orElse(0);
    }

    /** Returns f = W. */
    public static SparseCouplings signed(AdjacencyMatrix links) {
        return new SparseCouplings(links, new double[links.size()]);
    }

    /** Returns f(m, n) = W(m, n) − kₘ kₙ / Σk, for W ≥ 0 with the row sums k. */
    public static SparseCouplings ofAffinity(AdjacencyMatrix links) {
        return new SparseCouplings(links, nullModelFactors(links.absoluteRowSums()));
    }

    /** Returns f = 0. */
    public static SparseCouplings unlinked(int size) {
        return signed(new AdjacencyMatrix(new int[size + 1], new int[0], new double[0]));
    }

    /**
     * Returns the couplings of items that are each a copy of one of these. The first copy takes its original's place.
     * The others are attracted by that one alone, so they follow it into its group.
     */
    public SparseCouplings withCopies(int[] originals) {
        int[][] copies = GroupCouplings.members(originals);
        int count = links.others().length / 2 + originals.length - size();
        int[] from = new int[count];
        int[] to = new int[count];
        double[] weights = new double[count];
        double[] copiedFactors = new double[originals.length];
        int link = 0;
        for (int m = 0; m < size(); m++) {
            copiedFactors[copies[m][0]] = nullModel[m];
            StoredRow row = row(m);
            for (int i = 0; i < row.length() && row.other(i) < m; i++) {
                from[link] = copies[m][0];
                to[link] = copies[row.other(i)][0];
                weights[link++] = row.weight(i);
            }
            for (int copy = 1; copy < copies[m].length; copy++) {
                from[link] = copies[m][0];
                to[link] = copies[m][copy];
                weights[link++] = degrees[m] > 0 ? COPY * degrees[m] : 1;
            }
        }
        return new SparseCouplings(AdjacencyMatrix.of(originals.length, from, to, weights), copiedFactors);
    }

    /** Returns the factors g = k / √Σk of the null model, for the degrees k. */
    static double[] nullModelFactors(double[] degrees) {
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
        return m == n ? 0 : links.get(m, n) - nullModel[m] * nullModel[n];
    }

    @Override
    public double attraction() {
        return attraction;
    }

    @Override
    public StoredRow row(int m) {
        int start = links.starts()[m];
        return new StoredRow(links.others(), start, links.weights(), start, links.starts()[m + 1] - start);
    }

    @Override
    public double[] nullModel() {
        return nullModel;
    }

    @Override
    public double magnitude(int m) {
        return 2 * degrees[m];
    }

    @Override
    public LocalField field(OscillatorState oscillators, Arithmetic arithmetic) {
        return new SparseField(this, oscillators);
    }

    private double positiveSum(int m) {
        return IntStream.range(links.starts()[m], links.starts()[m + 1])
                .mapToDouble(i -> Math.max(0, links.weights()[i] - nullModel[m] * nullModel[links.others()[i]]))
                .sum();
    }
}
