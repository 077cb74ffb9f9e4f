package dev.ansatz.competition.internal;

import dev.ansatz.competition.SparseNmf;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.function.UnaryOperator;

/**
 * Computes the codes of {@link SparseNmf}, by accelerated projected gradient descent.
 *
 * @param weights W, whose rows have the length 1
 * @param sparseness the sparseness of each code
 * @param step 1 over the largest eigenvalue of W Wᵀ
 */
public record NmfEncoder(Matrix weights, double sparseness, double step) implements Encoder {
    static final String TYPE = "nmfsc";

    private static final int STEPS = 20;

    /** The further steps for a row with missing values, which converges more slowly. */
    private static final int STEPS_WITH_MISSING = 100;

    static NmfEncoder of(Block weights, double sparseness, Arithmetic arithmetic) {
        double largest = Covariance.spectrum(arithmetic.product(weights, weights.transposed()))
                .values()[0];
        return new NmfEncoder(Matrix.wrap(weights.copy()), sparseness, 1 / largest);
    }

    @Override
    public UnaryOperator<Block> encoding(Arithmetic arithmetic) {
        Descent descent = new Descent(arithmetic);
        return inputs -> {
            Block codes = descent.improve(descent.start(inputs), inputs, STEPS);
            for (int row = 0; row < inputs.rows(); row++) {
                Block one = inputs.rowsFrom(row, 1);
                if (Matrices.hasMissing(one)) {
                    descent.improve(codes.rowsFrom(row, 1).copy(), one.copy(), STEPS_WITH_MISSING)
                            .copyTo(codes.rowsFrom(row, 1));
                }
            }
            return codes;
        };
    }

    @Override
    public Fields write() {
        return Fields.empty()
                .with("type", TYPE)
                .with("sparseness", sparseness)
                .with("step", step)
                .with("weights", weights);
    }

    Descent descent(Arithmetic arithmetic) {
        return new Descent(arithmetic);
    }

    /** The descent on the codes, with the weights packed for its products. Threads may share it. */
    final class Descent {
        private final Factor forward;
        private final Factor backward;
        private final Factor gram;
        private final int units = weights.rows();

        private Descent(Arithmetic arithmetic) {
            Block rows = weights.view();
            this.forward = arithmetic.factor(rows.transposed());
            this.backward = arithmetic.factor(rows);
            this.gram = arithmetic.factor(arithmetic.product(rows, rows.transposed()));
        }

        /** Returns codes along the projection of x Wᵀ, at the length that fits best. */
        Block start(Block inputs) {
            Block matches = forward.product(filled(inputs, Block.zeros(inputs.rows(), units)), units);
            Block codes = matches.copy();
            new SparsenessProjection(units, sparseness).project(codes);
            Block overlaps = gram.product(codes, units);
            for (int row = 0; row < codes.rows(); row++) {
                double match = codes.dot(row, matches, row, Arithmetic.scalar());
                RowScaling.divide(codes, row, codes.dot(row, overlaps, row, Arithmetic.scalar()) / match);
            }
            return codes;
        }

        Block improve(Block start, Block inputs, int steps) {
            SparsenessProjection projection = new SparsenessProjection(units, sparseness);
            boolean hasMissing = Matrices.hasMissing(inputs);
            Block matches = forward.product(filled(inputs, start), units);
            Block codes = start;
            Block extrapolated = start.copy();
            for (int done = 0; done < steps; done++) {
                matches = hasMissing ? forward.product(filled(inputs, extrapolated), units) : matches;
                Block next = gram.product(extrapolated, units);
                descend(extrapolated.values(), matches.values(), next.values());
                projection.project(next);
                extrapolate(codes.values(), next.values(), done / (done + 3.0), extrapolated.values());
                codes = next;
            }
            return codes;
        }

        /** Replaces each missing value by its reconstruction, so that it adds nothing to the error or gradient. */
        Block filled(Block inputs, Block codes) {
            if (!Matrices.hasMissing(inputs)) {
                return inputs;
            }
            Block predicted = predicted(codes);
            double[] given = inputs.copy().values();
            Arrays.setAll(
                    predicted.values(), i -> Double.isNaN(given[i]) ? predicted.values()[i] : given[i]);
            return predicted;
        }

        Block predicted(Block codes) {
            return backward.product(codes, weights.columns());
        }

        private void descend(double[] codes, double[] matches, double[] overlaps) {
            for (int i = 0; i < codes.length; i++) {
                overlaps[i] = codes[i] + step * (matches[i] - overlaps[i]);
            }
        }

        private static void extrapolate(double[] last, double[] next, double momentum, double[] extrapolated) {
            for (int i = 0; i < extrapolated.length; i++) {
                extrapolated[i] = next[i] + momentum * (next[i] - last[i]);
            }
        }
    }
}
