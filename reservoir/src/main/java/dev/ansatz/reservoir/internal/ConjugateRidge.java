package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Solves the ridge regression (XᵀX + αI) W = XᵀY by conjugate gradients, each step of which takes time linear in the
 * number of rows. The preconditioner is (SᵀS + μI)⁻¹ for a sample S of the rows, by the Woodbury identity. If the
 * sample holds all rows, μ is α and the first step is exact.
 */
final class ConjugateRidge {
    /** It stops once a step lowers the penalised squared error by less than this share. */
    private static final double TOLERANCE = 1e-3;

    /** Where rows lie outside the sample, μ is at least this, for rows of mean squared length 1. */
    private static final double SMALLEST_SHIFT = 0.1;

    /** The rows are summed in this many chunks, whatever the number of threads, so that the result is the same. */
    private static final int CHUNKS = 8;

    private final List<float[]> rows;
    private final Block sample;
    private final UnaryOperator<Block> sampleSolver;
    private final double penalty;
    private final Arithmetic arithmetic;
    private final Run run;

    /**
     * The result.
     *
     * @param coefficients Wᵀ, which has a row for each column of the targets Y
     * @param errors the penalised squared error after each step
     */
    record Solution(Block coefficients, double[] errors) {}

    /** Gives the factor on a row x, for one output, in a sum over the rows. */
    private interface RowFactor {
        double of(int row, double[] x, int output);
    }

    /**
     * Factors the preconditioner.
     *
     * @param rows X, in single precision to halve its memory
     * @param sample S
     * @param gram S Sᵀ
     */
    ConjugateRidge(List<float[]> rows, Block sample, Block gram, double penalty, Run run) {
        Block system = gram.copy();
        double shift = rows.size() == sample.rows() ? penalty : Math.max(penalty, SMALLEST_SHIFT);
        IntStream.range(0, system.rows()).forEach(i -> system.add(i, i, shift));
        this.rows = rows;
        this.sample = sample;
        this.sampleSolver = CholeskySolver.of(system);
        this.penalty = penalty;
        this.arithmetic = Arithmetic.forJob(50.0 * rows.size() * sample.columns());
        this.run = run;
    }

    Solution solve(Block targets) {
        int outputs = targets.columns();
        Block solution = Block.zeros(outputs, sample.columns());
        Block residual = sumOfRows(outputs, (row, x, output) -> targets.get(row, output));
        Block direction = preconditioned(residual);
        double size = inner(residual, direction);
        double error = Arrays.stream(arithmetic.squaredNorms(targets)).sum();
        DoubleStream.Builder errors = DoubleStream.builder();
        while (size > 0) {
            Block along = direction;
            Block image = sumOfRows(
                    outputs, (row, x, output) -> arithmetic.dot(x, 0, along.values(), along.start(output), x.length));
            add(penalty, direction, image);
            double step = size / inner(direction, image);
            add(step, direction, solution);
            add(-step, image, residual);
            error -= step * size;
            errors.add(error);
            if (!(step * size > TOLERANCE * error && error > 0)) {
                break;
            }
            Block next = preconditioned(residual);
            double nextSize = inner(residual, next);
            add(nextSize / size, direction, next);
            direction = next;
            size = nextSize;
        }
        return new Solution(solution, errors.build().toArray());
    }

    /** Returns for each output the sum of the rows times their factors. */
    private Block sumOfRows(int outputs, RowFactor factor) {
        Block total = Block.zeros(outputs, sample.columns());
        Parallel.map(run, CHUNKS, chunk -> {
                    Block sum = Block.zeros(outputs, sample.columns());
                    double[] x = new double[sample.columns()];
                    for (int row = chunk; row < rows.size(); row += CHUNKS) {
                        float[] stored = rows.get(row);
                        for (int j = 0; j < x.length; j++) {
                            x[j] = stored[j];
                        }
                        for (int output = 0; output < outputs; output++) {
                            arithmetic.addScaled(
                                    factor.of(row, x, output), x, 0, sum.values(), sum.start(output), x.length);
                        }
                    }
                    return sum;
                })
                .forEach(sum -> add(1, sum, total));
        return total;
    }

    /** Returns μ (SᵀS + μI)⁻¹ v = v − Sᵀ (S Sᵀ + μI)⁻¹ S v, for each row v. */
    private Block preconditioned(Block vectors) {
        Block solved = sampleSolver.apply(arithmetic.product(sample, vectors.transposed()));
        Block result = vectors.copy();
        for (int row = 0; row < sample.rows(); row++) {
            for (int output = 0; output < result.rows(); output++) {
                result.addToRow(output, -solved.get(row, output), sample, row, arithmetic);
            }
        }
        return result;
    }

    private void add(double factor, Block source, Block target) {
        arithmetic.addScaled(factor, source.values(), 0, target.values(), 0, target.values().length);
    }

    private double inner(Block one, Block other) {
        return arithmetic.dot(one.values(), 0, other.values(), 0, one.values().length);
    }
}
