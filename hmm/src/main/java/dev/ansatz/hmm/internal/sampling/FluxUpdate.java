package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.RandomVariates;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;

/**
 * Draws the state weights and the flux matrix H, given the paths. The symbols n, m and π are those of {@link
 * PathCounts}. The factors 1/π<sub>i</sub><sup>m<sub>i</sub></sup> break the Dirichlet's conjugacy; an auxiliary rate
 * ρ<sub>i</sub> for each state restores it. With the prior's shapes a and <i>c<sub>ij</sub> = 1 + (ρ<sub>i</sub> +
 * ρ<sub>j</sub>)/2</i>, integrating H out leaves the log-density <i>F = Σ m<sub>i</sub> ln ρ<sub>i</sub> +
 * Σ<sub>i≤j</sub> [ln Γ(a + n) − ln Γ(a) − (a + n) ln c]</i>.
 */
final class FluxUpdate {
    private static final int ROUNDS = 2;

    private final SparsePrior prior;
    private final PathCounts counts;
    private final RandomGenerator random;
    private final double[] rates;
    private final double[][] logCosts;
    private final double[] logWeights;
    private double[] weights;

    /** Draws the rates, and a new scale for the weights, which only their proportions determine. */
    FluxUpdate(
            SparsePrior prior, PathCounts counts, double[] oldLogWeights, FluxMatrix fluxes, RandomGenerator random) {
        this.prior = prior;
        this.counts = counts;
        this.random = random;
        double logMass = RandomVariates.logGamma(prior.gamma() + counts.sequences(), random);
        double[] stationary = fluxes.stationary();
        this.rates = IntStream.range(0, prior.states())
                .mapToDouble(i -> counts.inner()[i] == 0
                        ? 0
                        : Math.exp(RandomVariates.logGamma(counts.inner()[i], random) - logMass) / stationary[i])
                .toArray();
        this.logCosts = Matrix.of(prior.states(), prior.states(), (i, j) -> logCost(rates[i], rates[j]))
                .toArray();
        double shift = RandomVariates.logGamma(prior.beta(), random) - LogSum.of(oldLogWeights, 0, prior.states());
        this.logWeights =
                Arrays.stream(oldLogWeights).map(logWeight -> logWeight + shift).toArray();
        this.weights = SparsePrior.normalized(logWeights);
    }

    /** Moves the rates and weights by Metropolis steps, and then draws H. */
    FluxMatrix draw() {
        for (int round = 0; round < ROUNDS; round++) {
            for (int state = 0; state < prior.states(); state++) {
                if (counts.inner()[state] > 0) {
                    moveRate(state);
                }
                moveWeight(state);
            }
        }
        return FluxMatrix.ofLogCells(
                prior.states(),
                (i, j) -> RandomVariates.logGamma(prior.shape(weights, i, j) + counts.steps()[i][j], random)
                        - logCosts[i][j]);
    }

    double[] logWeights() {
        return logWeights;
    }

    /**
     * Makes a Metropolis step on one state's rate. Without it, π would move by only about 1/√T in a sweep over T steps.
     */
    private void moveRate(int state) {
        double jump = 3 * random.nextGaussian() / Math.sqrt(1.0 + counts.crossings(state));
        double proposed = rates[state] * Math.exp(jump);
        double[] proposedCosts = new double[prior.states()];
        double gain = counts.inner()[state] * jump;
        for (int other = 0; other < prior.states(); other++) {
            proposedCosts[other] = logCost(proposed, other == state ? proposed : rates[other]);
            gain -= (prior.shape(weights, state, other) + counts.steps()[state][other])
                    * (proposedCosts[other] - logCosts[state][other]);
        }
        if (accepts(gain)) {
            rates[state] = proposed;
            for (int other = 0; other < prior.states(); other++) {
                logCosts[state][other] = proposedCosts[other];
                logCosts[other][state] = proposedCosts[other];
            }
        }
    }

    /**
     * Makes a Metropolis step on one state's weight. A visited state's takes a random walk; an empty one's is proposed
     * from its prior, which then cancels.
     */
    private void moveWeight(int state) {
        double shape = prior.beta() / prior.states();
        double old = logWeights[state];
        boolean visited = counts.visits()[state] > 0;
        logWeights[state] = visited ? old + random.nextGaussian() : RandomVariates.logGamma(shape, random);
        double priorGain =
                visited ? shape * (logWeights[state] - old) - (Math.exp(logWeights[state]) - Math.exp(old)) : 0;
        double[] proposed = SparsePrior.normalized(logWeights);
        if (accepts(priorGain + logDensity(proposed) - logDensity(weights))) {
            weights = proposed;
        } else {
            logWeights[state] = old;
        }
    }

    /** Returns the part of F that depends on the weights. */
    private double logDensity(double[] candidate) {
        double sum = 0;
        for (int i = 0; i < candidate.length; i++) {
            for (int j = i; j < candidate.length; j++) {
                double shape = prior.shape(candidate, i, j);
                int steps = counts.steps()[i][j];
                sum += (steps == 0 ? 0 : Gamma.logGamma(shape + steps) - Gamma.logGamma(shape))
                        - shape * logCosts[i][j];
            }
        }
        return sum;
    }

    private boolean accepts(double logRatio) {
        return -random.nextExponential() < logRatio;
    }

    private static double logCost(double oneRate, double otherRate) {
        return Math.log(1 + (oneRate + otherRate) / 2);
    }
}
