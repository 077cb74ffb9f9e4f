package dev.ansatz.core.internal.simd;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.ChainStep;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.KernelBand;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/** The implementation on the Vector API. What is left after the last whole vector goes to the scalar one. */
final class VectorArithmetic implements Arithmetic {
    static final VectorSpecies<Double> SPECIES = DoubleVector.SPECIES_PREFERRED;
    static final int LANES = SPECIES.length();

    private static final int SMALL_ROWS = 64;
    private static final Arithmetic TAIL = new ScalarArithmetic();
    private static final WarmUp DISTANCES = new WarmUp();

    private Object writeReplace() {
        return new Implementations.Fastest();
    }

    @Override
    public String name() {
        return "vector, " + SPECIES.vectorBitSize() + " bits";
    }

    @Override
    public Factor factor(Block b) {
        return VectorThinFactor.suits(b) ? new VectorThinFactor(b) : new VectorFactor(b);
    }

    @Override
    public void addProduct(Block a, Block b, Block c) {
        if (a.rows() <= SMALL_ROWS && a.columns() <= VectorTiles.DEPTH && b.columnStep() == 1) {
            VectorFactor.addSmallProduct(a, b, c);
        } else {
            factor(b).addProduct(a, c);
        }
    }

    @Override
    public ChainStep chainStep(Block square) {
        return square.rows() <= FourStateChainStep.STATES ? TAIL.chainStep(square) : new VectorChainStep(square, this);
    }

    @Override
    public KernelBand kernelBand(Block b, double[] columnTerms, int sumRows) {
        return VectorBand.suits(b)
                ? new VectorBand(b, columnTerms, sumRows)
                : new RowMajorBand(this, b, columnTerms, sumRows);
    }

    @Override
    public double dot(double[] x, int xFrom, double[] y, int yFrom, int length) {
        int end = SPECIES.loopBound(length);
        double tail = TAIL.dot(x, xFrom + end, y, yFrom + end, length - end);
        if (end == 0) {
            return tail;
        }
        DoubleVector sum = DoubleVector.zero(SPECIES);
        for (int i = 0; i < end; i += LANES) {
            sum = load(x, xFrom + i).fma(load(y, yFrom + i), sum);
        }
        double[] lanes = new double[LANES];
        sum.intoArray(lanes, 0);
        return sumInOrder(lanes) + tail;
    }

    @Override
    public double sum(double[] values, int from, int length) {
        int end = length - length % (2 * LANES);
        DoubleVector even = DoubleVector.zero(SPECIES);
        DoubleVector odd = even;
        for (int i = from; i < from + end; i += 2 * LANES) {
            even = even.add(load(values, i));
            odd = odd.add(load(values, i + LANES));
        }
        double[] lanes = new double[LANES];
        even.add(odd).intoArray(lanes, 0);
        return sumInOrder(lanes) + TAIL.sum(values, from + end, length - end);
    }

    @Override
    public double squaredDistance(double[] x, int xFrom, double[] y, int yFrom, int length) {
        int end = SPECIES.loopBound(length);
        double tail = TAIL.squaredDistance(x, xFrom + end, y, yFrom + end, length - end);
        if (end == 0) {
            return tail;
        }
        DoubleVector sum = DoubleVector.zero(SPECIES);
        for (int i = 0; i < end; i += LANES) {
            DoubleVector difference = load(x, xFrom + i).sub(load(y, yFrom + i));
            sum = difference.fma(difference, sum);
        }
        double[] lanes = new double[LANES];
        sum.intoArray(lanes, 0);
        return sumInOrder(lanes) + tail;
    }

    @Override
    public void addScaled(double factor, double[] x, int xFrom, double[] y, int yFrom, int length) {
        int end = SPECIES.loopBound(length);
        DoubleVector factors = DoubleVector.broadcast(SPECIES, factor);
        for (int i = 0; i < end; i += LANES) {
            load(x, xFrom + i).fma(factors, load(y, yFrom + i)).intoArray(y, yFrom + i);
        }
        TAIL.addScaled(factor, x, xFrom + end, y, yFrom + end, length - end);
    }

    @Override
    public void addFourScaled(double[] factors, double[] x, int[] xFrom, double[] y, int yFrom, int length) {
        int end = SPECIES.loopBound(length);
        DoubleVector f0 = DoubleVector.broadcast(SPECIES, factors[0]);
        DoubleVector f1 = DoubleVector.broadcast(SPECIES, factors[1]);
        DoubleVector f2 = DoubleVector.broadcast(SPECIES, factors[2]);
        DoubleVector f3 = DoubleVector.broadcast(SPECIES, factors[3]);
        int from0 = xFrom[0], from1 = xFrom[1], from2 = xFrom[2], from3 = xFrom[3];
        for (int i = 0; i < end; i += LANES) {
            DoubleVector sum = load(x, from0 + i).fma(f0, load(y, yFrom + i));
            sum = load(x, from1 + i).fma(f1, sum);
            sum = load(x, from2 + i).fma(f2, sum);
            load(x, from3 + i).fma(f3, sum).intoArray(y, yFrom + i);
        }
        ScalarArithmetic.addFourScaled(factors, x, xFrom, y, yFrom, end, length);
    }

    @Override
    public void exp(double factor, double[] values, int from, int length) {
        int end = SPECIES.loopBound(length);
        VectorExp.apply(factor, values, from, from + end);
        TAIL.exp(factor, values, from + end, length - end);
    }

    @Override
    public void log(double[] values, int from, int length) {
        int end = SPECIES.loopBound(length);
        VectorLog.apply(values, from, from + end);
        TAIL.log(values, from + end, length - end);
    }

    @Override
    public void productsToDistances(double xNorm, double[] zNorms, double[] products, int from) {
        int end = SPECIES.loopBound(zNorms.length);
        DISTANCES.runInSlices(
                (first, last) -> distancesInVectors(xNorm, zNorms, products, from, first, last),
                (first, last) -> distancesOneByOne(xNorm, zNorms, products, from, first, last),
                0,
                end);
        distancesOneByOne(xNorm, zNorms, products, from, end, zNorms.length);
    }

    static void distancesInVectors(double xNorm, double[] zNorms, double[] products, int from, int first, int end) {
        DoubleVector xNorms = DoubleVector.broadcast(SPECIES, xNorm);
        DoubleVector minusTwo = DoubleVector.broadcast(SPECIES, -2.0);
        DoubleVector zero = DoubleVector.zero(SPECIES);
        for (int i = first; i < end; i += LANES) {
            DoubleVector distance =
                    load(products, from + i).fma(minusTwo, load(zNorms, i).add(xNorms));
            distance.blend(zero, distance.lt(zero)).intoArray(products, from + i);
        }
    }

    /** Gives the bits of {@link #distancesInVectors} in plain Java. */
    static void distancesOneByOne(double xNorm, double[] zNorms, double[] products, int from, int first, int end) {
        for (int i = first; i < end; i++) {
            double distance = Math.fma(products[from + i], -2, zNorms[i] + xNorm);
            products[from + i] = distance < 0 ? 0 : distance;
        }
    }

    private static DoubleVector load(double[] values, int at) {
        return DoubleVector.fromArray(SPECIES, values, at);
    }

    /** Adds up the lanes in a fixed order. {@code reduceLanes} adds in another order once it is compiled. */
    private static double sumInOrder(double[] lanes) {
        double sum = 0;
        for (double lane : lanes) {
            sum += lane;
        }
        return sum;
    }
}
