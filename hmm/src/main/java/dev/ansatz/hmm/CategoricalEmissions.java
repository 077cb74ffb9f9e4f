package dev.ansatz.hmm;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.internal.RandomVariates;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.random.RandomGenerator;

/** Categorical emissions: each step is one of the symbols 0, 1 and so on. */
public final class CategoricalEmissions implements Emissions {
    private final Matrix probabilities;
    private final Block logsBySymbol;

    private CategoricalEmissions(Matrix probabilities) {
        this.probabilities = StochasticRows.require("the emission probabilities", probabilities);
        this.logsBySymbol = Matrix.of(
                        probabilities.columns(),
                        probabilities.rows(),
                        (symbol, state) -> Math.log(probabilities.get(state, symbol)))
                .view();
    }

    /** Takes a row for each state, with the probability of each symbol. */
    public static CategoricalEmissions of(Matrix probabilities) {
        return new CategoricalEmissions(probabilities);
    }

    /** Returns a row for each state, with the probability of each symbol. */
    public Matrix probabilities() {
        return probabilities;
    }

    @Override
    public int states() {
        return probabilities.rows();
    }

    @Override
    public int dimension() {
        return 1;
    }

    @Override
    public int parameters() {
        return states() * (probabilities.columns() - 1);
    }

    @Override
    public void logDensities(double[] values, int from, double[] target) {
        int symbol = (int) values[from];
        if (symbol != values[from] || symbol < 0 || symbol >= probabilities.columns()) {
            throw new DataException("the symbol " + NumberText.shortest(values[from]) + " is outside the alphabet 0.."
                    + (probabilities.columns() - 1)
                    + "; fit with a larger one (option `alphabet-size`), or mark the step as missing");
        }
        System.arraycopy(logsBySymbol.values(), logsBySymbol.start(symbol), target, 0, states());
    }

    @Override
    public double[] sample(int state, RandomGenerator random) {
        return new double[] {RandomVariates.index(probabilities.row(state), random)};
    }
}
