package dev.ansatz.hmm;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Lazy;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.hmm.internal.PassageTimes;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The kinetics of a Markov chain with the transition matrix A at the lag time τ. All times are in rows of the data.
 * Instances are immutable.
 *
 * <p>Prinz and others (2011), <cite>Markov models of molecular kinetics</cite>.
 */
public final class Kinetics {
    private final Matrix transitions;
    private final int lag;
    private final Spectrum spectrum;
    private final Lazy<Matrix> passageTimes;

    private Kinetics(Matrix transitions, int lag) {
        this.spectrum = Spectrum.of(transitions, lag);
        this.transitions = transitions;
        this.lag = lag;
        this.passageTimes = new Lazy<>(() -> PassageTimes.of(transitions, lag));
    }

    /** Analyses a matrix with a row for each state, with the probability of each state this many rows later. */
    public static Kinetics of(Matrix transitions, int lag) {
        return new Kinetics(transitions, lag);
    }

    /** Returns the number of states. */
    public int states() {
        return transitions.rows();
    }

    /** Returns τ. */
    public int lag() {
        return lag;
    }

    /** Returns A. */
    public Matrix transitions() {
        return transitions;
    }

    /** Returns the implied time scales <i>−τ / ln |λ|</i> of the eigenvalues λ after the first, slowest first. */
    public double[] timescales() {
        return spectrum.timescales();
    }

    /**
     * Returns the stationary weights: the share of time in each state in the long run. They are NaN if several groups
     * of states are never left, since the shares then depend on the start.
     */
    public double[] weights() {
        return spectrum.stationary()
                .orElseGet(() ->
                        DoubleStream.generate(() -> Double.NaN).limit(states()).toArray());
    }

    /**
     * Returns each state's lifetime <i>−τ / ln A<sub>ii</sub></i>, over which the probability of staying falls by a
     * factor e. It is ∞ for a state that is never left.
     */
    public double[] lifetimes() {
        return IntStream.range(0, states())
                .mapToDouble(state -> transitions.get(state, state) >= 1
                        ? Double.POSITIVE_INFINITY
                        : -lag / Math.log(transitions.get(state, state)))
                .toArray();
    }

    /**
     * Returns the mean first passage times: in row i and column j, the mean time from state i until the chain is first
     * seen in j. It is 0 on the diagonal, and ∞ if the chain may never get there.
     */
    public Matrix passageTimes() {
        return passageTimes.get();
    }

    /** Returns A to a power: the probability of each state after this many lag times, from each state. */
    public Matrix after(int lags) {
        Matrix power = Matrix.of(states(), states(), (i, j) -> i == j ? 1 : 0);
        Matrix square = transitions;
        for (int rest = Require.atLeast("the number of lags", 0, lags); rest > 0; rest /= 2) {
            power = rest % 2 == 1 ? power.times(square) : power;
            square = square.times(square);
        }
        return power;
    }
}
