package dev.ansatz.oscillators.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.stream.IntStream;

/** Couplings with every entry stored. */
public final class DenseCouplings implements CouplingMatrix {
    /**
     * The heap that a matrix needs, over its size: the input must fit too, and one array cannot take the whole heap.
     */
    private static final double HEAP_PER_MATRIX = 1.5;

    private final Block f;
    private final int[] everyItem;
    private final double[] noNullModel;
    private final double[] magnitudes;
    private final double attraction;

    /** Takes over a symmetric block, and clears its diagonal. */
    public DenseCouplings(Block symmetric) {
        this.f = symmetric;
        this.everyItem = IntStream.range(0, f.rows()).toArray();
        this.noNullModel = new double[f.rows()];
        this.magnitudes = new double[f.rows()];
        double largest = 0;
        for (int m = 0; m < f.rows(); m++) {
            f.set(m, m, 0);
            double positive = 0;
            for (int n = 0; n < f.rows(); n++) {
                positive += Math.max(f.get(m, n), 0);
                magnitudes[m] += Math.abs(f.get(m, n));
            }
            largest = Math.max(largest, positive);
        }
        this.attraction = largest;
    }

    /** Returns f(m, n) = W(m, n) − kₘ kₙ / Σk, made in place from a symmetric W ≥ 0 with the row sums k. */
    public static DenseCouplings ofAffinity(Block w) {
        double[] degrees = new double[w.rows()];
        for (int m = 0; m < degrees.length; m++) {
            w.set(m, m, 0);
            degrees[m] = w.sum(m, Arithmetic.scalar());
        }
        double[] nullModel = SparseCouplings.nullModelFactors(degrees);
        for (int m = 0; m < degrees.length; m++) {
            for (int n = 0; n < degrees.length; n++) {
                w.add(m, n, -nullModel[m] * nullModel[n]);
            }
        }
        return new DenseCouplings(w);
    }

    /** Refuses a problem for which this many square matrices do not fit the heap. */
    public static void requireRoom(int items, double matrices) {
        double entries = (double) items * items;
        double bytes = HEAP_PER_MATRIX * matrices * entries * Double.BYTES;
        String what = "coupling every pair of " + items + " items";
        String sparse =
                "group a sample, or give a sparse affinity: a list of links, such as each item's nearest neighbours";
        if (entries > Memory.LONGEST_ARRAY) {
            throw new DataException(what + " needs about " + Memory.size(bytes)
                    + " of memory, and more entries than a matrix holds; " + sparse);
        }
        if (!Memory.fits(bytes)) {
            throw new DataException(Memory.refusal(what, bytes).getMessage() + ", " + sparse);
        }
    }

    @Override
    public int size() {
        return f.rows();
    }

    @Override
    public double get(int m, int n) {
        return f.get(m, n);
    }

    @Override
    public double attraction() {
        return attraction;
    }

    @Override
    public StoredRow row(int m) {
        return new StoredRow(everyItem, 0, f.values(), f.start(m), size());
    }

    @Override
    public double[] nullModel() {
        return noNullModel;
    }

    @Override
    public double magnitude(int m) {
        return magnitudes[m];
    }

    @Override
    public LocalField field(OscillatorState oscillators, Arithmetic arithmetic) {
        int labels = oscillators.labelCount();
        Memory.require(
                labels + " frequencies for " + size() + " items", (3.0 * labels + size()) * size() * Double.BYTES);
        return new DenseField(f, oscillators, arithmetic);
    }
}
