package dev.ansatz.oscillators;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.oscillators.internal.AdjacencyMatrix;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.DenseCouplings;
import dev.ansatz.oscillators.internal.PairLogisticRegression;
import dev.ansatz.oscillators.internal.PointCouplings;
import dev.ansatz.oscillators.internal.SparseCouplings;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The coupling matrix: signed evidence about each pair of items m and n. A coupling f(m, n) above 0 says "together",
 * and one below 0 "apart". It is symmetric, and 0 on the diagonal. Instances are immutable.
 *
 * <p>Couplings from {@link #points}, from links, or from a matrix that is mostly zeros, are kept sparse. The others
 * take 8N² bytes, and are refused with a {@link DataException} beforehand if the heap is too small.
 */
public final class Couplings {
    /**
     * A matrix is stored sparsely if under this share of its entries are not 0. From there on, dense arithmetic is
     * faster.
     */
    private static final double SPARSE = 0.05;

    private static final double TONE_DIFFERENCE = 30;
    private static final double LARGEST = 1e150;

    private final CouplingMatrix matrix;
    private final List<String> notices;

    private Couplings(CouplingMatrix matrix) {
        this(matrix, List.of());
    }

    private Couplings(WalkCouplings walk) {
        this(walk.matrix(), walk.notices());
    }

    private Couplings(CouplingMatrix matrix, List<String> notices) {
        this.matrix = matrix;
        this.notices = List.copyOf(notices);
    }

    /**
     * Returns couplings for rows in groups of any shape, size and number: f(m, n) = W(m, n) − kₘ kₙ / (t Σk), where W
     * links each row to its nearest neighbours and has the row sums k. The length t of the random walk on W, or Markov
     * time, is the one that gives the most metastable groups. Columns that differ in spread are standardised if that
     * gives clearer groups. Memory grows as N.
     *
     * <p>This is the linearised stability of Delvenne, Yaliraki and Barahona (2010), <cite>Stability of graph
     * communities across time scales</cite>.
     */
    public static Couplings points(Matrix points, Run run) {
        return new Couplings(WalkCouplings.of(checked(points), true, run));
    }

    /** Like {@link #points}, but the columns always stay as they are. */
    public static Couplings unscaledPoints(Matrix points, Run run) {
        return new Couplings(WalkCouplings.of(checked(points), false, run));
    }

    /** Returns the mean of a square matrix and its transpose. */
    public static Couplings signed(Matrix evidence) {
        requireSquare(evidence, true);
        return new Couplings(
                isSparse(evidence)
                        ? SparseCouplings.signed(links(evidence))
                        : new DenseCouplings(symmetrised(evidence)));
    }

    /** Returns the couplings of a list of links between items 0 to size − 1. A repeated pair gets its mean. */
    public static Couplings signed(int size, int[] from, int[] to, double[] evidence) {
        return new Couplings(SparseCouplings.signed(checkedLinks(size, from, to, evidence, true)));
    }

    /**
     * Returns f(m, n) = W(m, n) − kₘ kₙ / Σk, for affinities W ≥ 0 with the row sums k: the modularity matrix, which
     * holds each pair's affinity beyond chance. Newman (2006), <cite>Modularity and community structure in
     * networks</cite>.
     */
    public static Couplings affinity(Matrix affinities) {
        requireSquare(affinities, false);
        return new Couplings(
                isSparse(affinities)
                        ? SparseCouplings.ofAffinity(links(affinities))
                        : DenseCouplings.ofAffinity(symmetrised(affinities)));
    }

    /** Like {@link #affinity(Matrix)}, for links between items 0 to size − 1. A repeated pair gets its mean. */
    public static Couplings affinity(int size, int[] from, int[] to, double[] affinities) {
        return new Couplings(SparseCouplings.ofAffinity(checkedLinks(size, from, to, affinities, false)));
    }

    /**
     * Returns couplings for about ten compact groups of rows, at a fixed scale: the affinity 2^(−(d/d₀)²) at the
     * distance d, where a tenth of all pairs are closer than d₀. {@link #points} finds the scale itself.
     */
    public static Couplings compact(Matrix points, Run run) {
        return new Couplings(PointCouplings.compact(checked(points), run));
    }

    /**
     * Returns couplings for long or bent groups of rows with gaps between them: f = 2 cos − 1, with the cosine
     * similarity of the distributions of two random walks after 256 steps over the 10 nearest neighbours. Groups that
     * touch are joined. The work grows as N³.
     */
    public static Couplings elongated(Matrix points, Run run) {
        return new Couplings(PointCouplings.elongated(checked(points), run));
    }

    /**
     * Returns couplings for rows of a known scale: f = 2 · 2^(−(d/d₀)²) − 1 at the distance d, which changes sign at
     * the given distance d₀.
     */
    public static Couplings withinDistance(Matrix points, double distance, Run run) {
        return new Couplings(
                PointCouplings.withinDistance(checked(points), Require.positive("distance", distance), run));
    }

    /**
     * Returns couplings for the tones of a picture: pixels attract if their channels differ by under 30, as a root mean
     * square. Each pixel is an item, so shrink the picture to a few thousand with {@link Picture#blockMeans} first.
     */
    public static Couplings tones(Picture picture, Run run) {
        return withinDistance(
                picture.pixels(), TONE_DIFFERENCE * Math.sqrt(picture.pixels().columns()), run);
    }

    /**
     * Learns couplings from labelled examples, and returns f = 2p − 1 for new rows. The probability p that two rows
     * share a group comes from a logistic regression on their features' differences, over all pairs of at most 1000
     * examples. The new rows may have new groups.
     */
    public static Couplings learned(LabeledData examples, Matrix points, Run run) {
        Matrices.requireUsable(points, examples.space().names());
        return new Couplings(PairLogisticRegression.fit(examples, run).couplings(checked(points), run));
    }

    /** Returns the number of items. */
    public int size() {
        return matrix.size();
    }

    /** Returns f for two items. */
    public double get(int m, int n) {
        return matrix.get(Objects.checkIndex(m, size()), Objects.checkIndex(n, size()));
    }

    CouplingMatrix matrix() {
        return matrix;
    }

    /** Returns what was assumed in making these couplings. */
    List<String> notices() {
        return notices;
    }

    private static Matrix checked(Matrix points) {
        if (points.rows() == 0 || points.columns() == 0) {
            throw new DataException("there is nothing to group: give at least one row of numbers");
        }
        requireEntries(points, true);
        return points;
    }

    private static void requireSquare(Matrix pairs, boolean signed) {
        if (pairs.rows() != pairs.columns() || pairs.rows() == 0) {
            throw new DataException("couplings need a row and a column for each item, but this is a " + pairs);
        }
        requireEntries(pairs, signed);
    }

    private static void requireEntries(Matrix matrix, boolean signed) {
        double[] values = matrix.view().values();
        requireValues(
                values, signed, i -> "row " + (i / matrix.columns() + 1) + ", column " + (i % matrix.columns() + 1));
    }

    private static void requireValues(double[] values, boolean signed, IntFunction<String> place) {
        for (int i = 0; i < values.length; i++) {
            if (!(Math.abs(values[i]) <= LARGEST)) {
                throw new DataException(place.apply(i) + " holds " + values[i] + "; give a number under 1e150 in size");
            }
            if (!signed && values[i] < 0) {
                throw new DataException(place.apply(i) + " holds " + NumberText.shortest(values[i])
                        + ", but an affinity is never negative; give it as signed couplings");
            }
        }
    }

    private static AdjacencyMatrix checkedLinks(int size, int[] from, int[] to, double[] weights, boolean signed) {
        Require.atLeast("size", 1, size);
        if (from.length != to.length || from.length != weights.length) {
            throw new DataException("each link needs two items and a weight, but the lists have " + from.length + ", "
                    + to.length + " and " + weights.length + " entries");
        }
        for (int link = 0; link < from.length; link++) {
            if (Math.min(from[link], to[link]) < 0 || Math.max(from[link], to[link]) >= size) {
                throw new DataException("link " + (link + 1) + " joins " + from[link] + " and " + to[link]
                        + "; number the items from 0 to " + (size - 1));
            }
        }
        requireValues(weights, signed, link -> "link " + (link + 1));
        return AdjacencyMatrix.of(size, from, to, weights);
    }

    private static boolean isSparse(Matrix pairs) {
        double[] values = pairs.view().values();
        return Arrays.stream(values).filter(value -> value != 0).count() < SPARSE * values.length;
    }

    private static AdjacencyMatrix links(Matrix pairs) {
        int size = pairs.rows();
        IntToDoubleFunction mean = at -> (pairs.get(at / size, at % size) + pairs.get(at % size, at / size)) / 2;
        int[] linked = IntStream.range(0, size * size)
                .filter(at -> at % size < at / size && mean.applyAsDouble(at) != 0)
                .toArray();
        return AdjacencyMatrix.of(
                size,
                Arrays.stream(linked).map(at -> at / size).toArray(),
                Arrays.stream(linked).map(at -> at % size).toArray(),
                Arrays.stream(linked).mapToDouble(mean).toArray());
    }

    private static Block symmetrised(Matrix pairs) {
        DenseCouplings.requireRoom(pairs.rows(), 2);
        Block mean = pairs.view().transposed().copy();
        double[] given = pairs.view().values();
        Arrays.setAll(mean.values(), i -> (mean.values()[i] + given[i]) / 2);
        return mean;
    }
}
