package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.Draws;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;

/**
 * Draws the weights and H, given the paths. The factors 1/π<sub>i</sub><sup>m<sub>i</sub></sup> spoil the Dirichlet's
 * conjugacy; an auxiliary rate ρ<sub>i</sub> for each state restores it, and then H can be integrated out:
 * <i>F = Σ m<sub>i</sub> ln ρ<sub>i</sub> + Σ<sub>i≤j</sub> [ln Γ(a + n) − ln Γ(a) − (a + n) ln c]</i>, with the shapes
 * a and <i>c<sub>ij</sub> = 1 + (ρ<sub>i</sub> + ρ<sub>j</sub>)/2</i>.
 */
final class FlowUpdate {
    private static final int ROUNDS = 2;

    private final Prior prior;
    private final PathCounts counts;
    private final RandomGenerator random;
    private final double[] rates;
    private final double[][] logCosts;
    private final double[] logWeights;
    private double[] weights;

    /** Draws the rates, and a new scale for the weights, which only their proportions determine. */
    FlowUpdate(Prior prior, PathCounts counts, double[] oldLogWeights, Flows flows, RandomGenerator random) {
        this.prior = prior;
        this.counts = counts;
        this.random = random;
        double logMass = Draws.logGamma(prior.gamma() + counts.sequences(), random);
        double[] stationary = flows.stationary();
        this.rates = IntStream.range(0, prior.states())
                .mapToDouble(i -> counts.inner()[i] == 0
                        ? 0
                        : Math.exp(Draws.logGamma(counts.inner()[i], random) - logMass) / stationary[i])
                .toArray();
        this.logCosts = Matrix.of(prior.states(), prior.states(), (i, j) -> logCost(rates[i], rates[j]))
                .toArray();
        double shift = Draws.logGamma(prior.beta(), random) - LogSum.of(oldLogWeights, 0, prior.states());
        this.logWeights =
                Arrays.stream(oldLogWeights).map(logWeight -> logWeight + shift).toArray();
        this.weights = Prior.normalized(logWeights);
    }

    /** Moves the rates and weights by Metropolis steps, and then draws H. */
    Flows draw() {
        for (int round = 0; round < ROUNDS; round++) {
            for (int state = 0; state < prior.states(); state++) {
                if (counts.inner()[state] > 0) {
                    moveRate(state);
                }
                moveWeight(state);
            }
        }
        return Flows.ofLogCells(
                prior.states(),
                (i, j) -> Draws.logGamma(prior.shape(weights, i, j) + counts.steps()[i][j], random) - logCosts[i][j]);
    }

    double[] logWeights() {
        return logWeights;
    }

    /** Without this move π would creep by only about 1/√T in a sweep. Only the state's own cells change. */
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

    /** A visited state's weight takes a random step. An empty one's is proposed from its prior, which then cancels. */
    private void moveWeight(int state) {
        double shape = prior.beta() / prior.states();
        double old = logWeights[state];
        boolean visited = counts.visits()[state] > 0;
        logWeights[state] = visited ? old + random.nextGaussian() : Draws.logGamma(shape, random);
        double priorGain =
                visited ? shape * (logWeights[state] - old) - (Math.exp(logWeights[state]) - Math.exp(old)) : 0;
        double[] proposed = Prior.normalized(logWeights);
        if (accepts(priorGain + fit(proposed) - fit(weights))) {
            weights = proposed;
        } else {
            logWeights[state] = old;
        }
    }

    /** Returns the part of F that depends on the weights. */
    private double fit(double[] candidate) {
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
