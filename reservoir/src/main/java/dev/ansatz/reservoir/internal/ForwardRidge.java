package dev.ansatz.reservoir.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * Weighted ridge regression on rows in time order, with forward validation: the last two thirds are cut into blocks,
 * and each is predicted by a fit to the rows before it. The matrices are factored once for any number of targets.
 */
final class ForwardRidge {
    static final int FEWEST_ROWS = 3;

    private static final int BLOCKS = 5;
    private static final int BATCHES = 10;

    private final Block rows;
    private final double[] rowWeights;
    private final Arithmetic arithmetic;

    /** The first row of each block, and the end of the last. */
    private final int[] starts;

    /** The end of the rows of each fit: one for each block, and then the final fit. */
    private final int[] ends;

    /** For each fit and penalty, the solver that turns the weighted sum of rows times targets into coefficients. */
    private final List<List<UnaryOperator<Block>>> solvers = new ArrayList<>();

    /**
     * A linear model with its errors in forward validation.
     *
     * @param coefficients those of the fit to all rows
     * @param residuals target minus prediction, for each held-out row
     */
    record Candidate(double[] coefficients, double[] residuals) {
        double meanAbsoluteError() {
            return Arrays.stream(residuals).map(Math::abs).average().orElseThrow();
        }
    }

    /**
     * Factors the matrices.
     *
     * @param penaltyFactors a factor on the penalty for each column
     * @param horizon how far ahead the targets lie; a fit stops short of the rows whose targets lie inside its held-out
     *     block
     */
    ForwardRidge(Block rows, double[] rowWeights, double[] penalties, double[] penaltyFactors, int horizon) {
        int count = rows.rows();
        int width = rows.columns();
        this.rows = rows;
        this.rowWeights = rowWeights;
        this.arithmetic = Arithmetic.forJob(20.0 * count * width * width);
        this.starts = IntStream.rangeClosed(0, BLOCKS)
                .map(block -> count / 3 + (count - count / 3) * block / BLOCKS)
                .toArray();
        this.ends = IntStream.rangeClosed(0, BLOCKS)
                .map(fit -> fit == BLOCKS ? count : Math.max(starts[fit] - horizon + 1, starts[fit] / 2 + 1))
                .toArray();
        Block weighted = Block.zeros(count, width);
        for (int row = 0; row < count; row++) {
            weighted.addToRow(row, rowWeights[row], rows, row, arithmetic);
        }
        Block gram = Block.zeros(width, width);
        for (int fit = 0; fit <= BLOCKS; fit++) {
            int from = fit == 0 ? 0 : ends[fit - 1];
            if (ends[fit] > from) {
                arithmetic.addProduct(
                        weighted.rowsFrom(from, ends[fit] - from).transposed(),
                        rows.rowsFrom(from, ends[fit] - from),
                        gram);
            }
            double total = arithmetic.sum(rowWeights, 0, ends[fit]);
            solvers.add(Arrays.stream(penalties)
                    .mapToObj(penalty -> {
                        Block system = gram.copy();
                        IntStream.range(0, width).forEach(j -> system.add(j, j, penalty * total * penaltyFactors[j]));
                        return CholeskySolver.of(system);
                    })
                    .toList());
        }
    }

    /**
     * Returns the error of one candidate over that of another on the same rows, plus the standard error of that ratio,
     * so that a value below 1 is a gain beyond chance. Errors that are close in time are alike, so the standard error
     * comes from the means of batches.
     */
    static double relativeError(double[] residuals, double[] others) {
        double[] losses = IntStream.range(0, residuals.length)
                .mapToDouble(row -> Math.abs(residuals[row]) - Math.abs(others[row]))
                .toArray();
        int batches = Math.min(BATCHES, losses.length);
        double[] means = IntStream.range(0, batches)
                .mapToDouble(batch -> Arrays.stream(
                                losses, batch * losses.length / batches, (batch + 1) * losses.length / batches)
                        .average()
                        .orElseThrow())
                .toArray();
        double margin = Statistics.standardDeviation(means).orElse(Double.POSITIVE_INFINITY) / Math.sqrt(batches);
        // The values are standardised, so that an error this small is rounding, and nothing gains on it.
        double other = Arrays.stream(others).map(Math::abs).average().orElse(0);
        return other < 1e-7 ? 1 : 1 + (Arrays.stream(losses).average().orElse(0) + margin) / other;
    }

    int firstHeldOut() {
        return starts[0];
    }

    /** Returns a candidate for each penalty. */
    List<Candidate> fit(double[] targets) {
        int width = rows.columns();
        double[][] coefficients = new double[solvers.get(0).size()][];
        double[][] residuals = new double[coefficients.length][rows.rows() - starts[0]];
        double[] sums = new double[width];
        for (int fit = 0; fit <= BLOCKS; fit++) {
            for (int row = fit == 0 ? 0 : ends[fit - 1]; row < ends[fit]; row++) {
                arithmetic.addScaled(rowWeights[row] * targets[row], rows.values(), rows.start(row), sums, 0, width);
            }
            for (int penalty = 0; penalty < coefficients.length; penalty++) {
                coefficients[penalty] = solvers.get(fit)
                        .get(penalty)
                        .apply(Block.of(sums.clone(), 0, width, 1))
                        .values();
                for (int row = starts[fit]; fit < BLOCKS && row < starts[fit + 1]; row++) {
                    residuals[penalty][row - starts[0]] = targets[row] - predict(coefficients[penalty], row);
                }
            }
        }
        return IntStream.range(0, coefficients.length)
                .mapToObj(penalty -> new Candidate(coefficients[penalty], residuals[penalty]))
                .toList();
    }

    /** Returns the candidate with coefficients that were not fitted. */
    Candidate fixed(double[] coefficients, double[] targets) {
        return new Candidate(
                coefficients,
                IntStream.range(starts[0], rows.rows())
                        .mapToDouble(row -> targets[row] - predict(coefficients, row))
                        .toArray());
    }

    double predict(double[] coefficients, int row) {
        return arithmetic.dot(coefficients, 0, rows.values(), rows.start(row), coefficients.length);
    }
}
