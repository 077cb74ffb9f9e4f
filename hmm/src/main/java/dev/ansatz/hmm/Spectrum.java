package dev.ansatz.hmm;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.hmm.internal.CommunicatingClasses;
import dev.ansatz.hmm.internal.Eigenvalues;
import dev.ansatz.hmm.internal.StochasticRows;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The eigenvalues, time scales and stationary distributions of a transition matrix. Instances are immutable. */
public final class Spectrum {
    /** A modulus within this of 1 counts as 1, and a transition probability below it as 0. */
    private static final double ROUNDING = 1e-12;

    private final Matrix transitions;
    private final int lag;
    private final List<Eigenvalue> eigenvalues;

    /**
     * An eigenvalue λ of the transition matrix.
     *
     * @param real its real part
     * @param imaginary its imaginary part
     */
    public record Eigenvalue(double real, double imaginary) {
        /** Returns |λ|. */
        public double modulus() {
            return Math.hypot(real, imaginary);
        }

        /**
         * Returns the implied time scale <i>−1 / ln |λ|</i>, the transitions over which it fades by a factor e: ∞ at
         * modulus 1, and 0 at 0. If λ is negative or complex the process oscillates as it fades.
         */
        public double timescale() {
            return modulus() > 1 - ROUNDING ? Double.POSITIVE_INFINITY : -1 / Math.log(modulus());
        }
    }

    private Spectrum(Matrix transitions, int lag) {
        this.lag = Require.atLeast("lag", 1, lag);
        if (transitions.rows() != transitions.columns()) {
            throw new IllegalArgumentException("the transitions must be square, but are a " + transitions);
        }
        this.transitions =
                StochasticRows.normalize(StochasticRows.require("the transition probabilities", transitions));
        this.eigenvalues = Eigenvalues.ofChain(this.transitions);
    }

    /** Analyses a matrix with a row of probabilities for each state. */
    public static Spectrum of(Matrix transitions) {
        return new Spectrum(transitions, 1);
    }

    /** Like {@link #of(Matrix)}, for transitions that each span this many rows. */
    public static Spectrum of(Matrix transitions, int lag) {
        return new Spectrum(transitions, lag);
    }

    /** Returns the eigenvalues by falling modulus. The first is 1. */
    public List<Eigenvalue> eigenvalues() {
        return eigenvalues;
    }

    /** Returns the time scale of each eigenvalue but the first, in rows, slowest first. */
    public double[] timescales() {
        return eigenvalues.stream()
                .skip(1)
                .mapToDouble(value -> lag * value.timescale())
                .toArray();
    }

    /**
     * Returns the closed communicating classes: the groups of states that reach one another and are never left. All
     * other states are transient.
     */
    public List<List<Integer>> components() {
        return CommunicatingClasses.closed(transitions, ROUNDING);
    }

    /** Returns the stationary distribution, if there is only one: that is, with one component. */
    public Optional<double[]> stationary() {
        return components().size() == 1 ? Optional.of(stationaryOfComponents().row(0)) : Optional.empty();
    }

    /** Returns a stationary distribution for each component. Every mix of them is stationary too. */
    public Matrix stationaryOfComponents() {
        return Matrix.of(components().stream().map(this::stationaryOn).toArray(double[][]::new));
    }

    /**
     * Returns the stationary distribution of one closed class, by Grassmann, Taksar and Heyman's elimination. That
     * never subtracts, so it stays accurate for very slow chains.
     */
    private double[] stationaryOn(List<Integer> component) {
        int[] states = component.stream().mapToInt(state -> state).toArray();
        double[][] rates = transitions.select(states, states).toArray();
        for (int last = states.length - 1; last > 0; last--) {
            double leaving = Arrays.stream(rates[last], 0, last).sum();
            for (int i = 0; i < last; i++) {
                rates[i][last] /= leaving;
                Arithmetic.scalar().addScaled(rates[i][last], rates[last], 0, rates[i], 0, last);
            }
        }
        double[] shares = new double[transitions.rows()];
        shares[states[0]] = 1;
        for (int j = 1; j < states.length; j++) {
            for (int i = 0; i < j; i++) {
                shares[states[j]] += shares[states[i]] * rates[i][j];
            }
        }
        return StochasticRows.normalize(Matrix.of(shares)).row(0);
    }
}
