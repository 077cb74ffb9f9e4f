package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.KernelBand;

/** A band that is made of an arithmetic's products and exponentials, one pass after another. */
public final class RowMajorBand implements KernelBand {
    private final Arithmetic arithmetic;
    private final Factor factor;
    private final double[] columnTerms;
    private final Block band;
    private final Block sums;

    /** Takes the arguments of {@link Arithmetic#kernelBand}. */
    public RowMajorBand(Arithmetic arithmetic, Block b, double[] columnTerms, int sumRows) {
        this.arithmetic = arithmetic;
        this.factor = arithmetic.factor(b);
        this.columnTerms = columnTerms.clone();
        this.band = Block.zeros(ROWS, b.columns());
        this.sums = Block.zeros(sumRows, b.columns());
    }

    @Override
    public double[] fill(Block a, double[] rowTerms) {
        double[] totals = new double[a.rows()];
        for (int row = 0; row < a.rows(); row++) {
            for (int column = 0; column < columnTerms.length; column++) {
                band.set(row, column, rowTerms[row] + columnTerms[column]);
            }
        }
        factor.addProduct(a, band.rowsFrom(0, a.rows()));
        for (int row = 0; row < a.rows(); row++) {
            arithmetic.exp(1, band.values(), band.start(row), band.columns());
            totals[row] = band.sum(row, arithmetic);
        }
        return totals;
    }

    @Override
    public void addToSums(Block factors) {
        arithmetic.addSparseProduct(factors, band.rowsFrom(0, factors.columns()), sums);
    }

    @Override
    public Block sums() {
        return sums.copy();
    }
}
