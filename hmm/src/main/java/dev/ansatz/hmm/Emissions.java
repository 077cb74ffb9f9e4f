package dev.ansatz.hmm;

import dev.ansatz.core.DataException;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The distribution of the observations in each hidden state. A model with an implementation of your own can do all
 * inference, but can be neither fitted nor saved. Implementations must be immutable.
 */
public interface Emissions {
    /** Returns the number of states. */
    int states();

    /** Returns the number of values in an observation. */
    int dimension();

    /** Returns the number of free parameters, for AIC and BIC. */
    int parameters();

    /**
     * Writes, for each state, the natural logarithm of an observation's probability or density. It allocates nothing.
     *
     * @param values holds the observation, which has no missing value
     * @param from where it starts there
     * @param target gets a value for each state, from index 0
     * @throws DataException if no model of this kind could emit it
     */
    void logDensities(double[] values, int from, double[] target);

    /**
     * Like {@link #logDensities}, for an observation in which NaN marks missing values: writes the marginal density of
     * the others. By default it writes 0, so that such a step says nothing about the state.
     */
    default void marginalLogDensities(double[] values, int from, double[] target) {
        Arrays.fill(target, 0, states(), 0);
    }

    /** Draws an observation in a state. */
    double[] sample(int state, RandomGenerator random);
}
