package dev.ansatz.hmm;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.hmm.internal.RandomVariates;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.apache.commons.math3.special.Gamma;

/**
 * Independent Poisson counts: a feature with the rate λ has the count k with the probability <i>λ<sup>k</sup>
 * e<sup>−λ</sup> / k!</i>.
 */
public final class PoissonEmissions implements Emissions {
    private final Matrix rates;
    private final Matrix logRates;

    private PoissonEmissions(Matrix rates) {
        Require.atLeast("the number of rates", 1, rates.rows() * rates.columns());
        this.rates = rates;
        this.logRates = Matrix.of(
                rates.rows(),
                rates.columns(),
                (state, j) -> Math.log(Require.nonNegative("a rate", rates.get(state, j))));
    }

    /** Takes a row for each state, with the mean count λ of each feature. */
    public static PoissonEmissions of(Matrix rates) {
        return new PoissonEmissions(rates);
    }

    /** Returns a row for each state, with the mean count of each feature. */
    public Matrix rates() {
        return rates;
    }

    @Override
    public int states() {
        return rates.rows();
    }

    @Override
    public int dimension() {
        return rates.columns();
    }

    @Override
    public int parameters() {
        return states() * dimension();
    }

    @Override
    public void logDensities(double[] values, int from, double[] target) {
        Arrays.fill(target, 0, states(), 0);
        for (int j = 0; j < dimension(); j++) {
            double count = values[from + j];
            if (Double.isNaN(count)) {
                continue;
            }
            if (count < 0 || count != Math.rint(count) || count > 1e15) {
                throw new DataException(
                        NumberText.shortest(count) + " is not a count; Poisson emissions take whole numbers from 0");
            }
            double logFactorial = Gamma.logGamma(count + 1);
            for (int state = 0; state < states(); state++) {
                target[state] += (count == 0 ? 0 : count * logRates.get(state, j)) - rates.get(state, j) - logFactorial;
            }
        }
    }

    @Override
    public void marginalLogDensities(double[] values, int from, double[] target) {
        logDensities(values, from, target);
    }

    @Override
    public double[] sample(int state, RandomGenerator random) {
        return Arrays.stream(rates.row(state))
                .map(rate -> RandomVariates.poisson(rate, random))
                .toArray();
    }
}
