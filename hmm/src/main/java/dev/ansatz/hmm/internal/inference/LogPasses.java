package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.Arrays;

/** The forward and backward passes in log space. They are slow, but fail only for a sequence of probability 0. */
final class LogPasses implements Passes {
    private final HmmParameters model;
    private final int states;
    private final LogSpaceProduct forwards;
    private final LogSpaceProduct backwards;
    private final double[] logTransitions;
    private final Block pairs;
    private final double[] beta;
    private final double[] nextWeighted;

    LogPasses(HmmParameters model) {
        Block transitions = model.transitions().view();
        this.model = model;
        this.states = model.states();
        this.forwards = new LogSpaceProduct(transitions);
        this.backwards = new LogSpaceProduct(transitions.transposed().copy());
        this.logTransitions = Arrays.stream(transitions.values()).map(Math::log).toArray();
        this.pairs = Block.zeros(states, states);
        this.beta = new double[states];
        this.nextWeighted = new double[states];
        Arrays.fill(nextWeighted, Double.NEGATIVE_INFINITY);
    }

    @Override
    public double[] start() {
        return Arrays.stream(model.start()).map(Math::log).toArray();
    }

    @Override
    public double forward(Block observations, double[] carried, Block alphas) {
        double[] logs = new double[states];
        double logLikelihood = 0;
        for (int step = 0; step < observations.rows(); step++) {
            logLikelihood += weigh(observations, step, carried, logs);
            if (logLikelihood == Double.NEGATIVE_INFINITY) {
                return Double.NaN;
            }
            alphas.columnsFrom(0, states).setRow(step, logs);
            forwards.apply(logs, 0, carried);
        }
        return logLikelihood;
    }

    @Override
    public double remainder(double[] carried) {
        return 0;
    }

    @Override
    public Block backward(Block observations, Block alphas) {
        Block posteriors = Block.zeros(observations.rows(), alphas.columns());
        double[] joint = new double[states];
        for (int step = observations.rows() - 1; step >= 0; step--) {
            for (int i = 0; i < states; i++) {
                joint[i] = alphas.get(step, i) + beta[i];
            }
            double overlap = LogSum.of(joint, 0, states);
            for (int i = 0; i < states; i++) {
                posteriors.set(step, i, Math.exp(joint[i] - overlap));
                for (int j = 0; j < states && posteriors.get(step, i) > 0; j++) {
                    pairs.add(
                            i,
                            j,
                            Math.exp(alphas.get(step, i) + logTransitions[i * states + j] + nextWeighted[j] - overlap));
                }
            }
            weigh(observations, step, beta, nextWeighted);
            backwards.apply(nextWeighted, 0, beta);
        }
        return posteriors;
    }

    @Override
    public void addTransitions(double weight, Block counts) {
        Arithmetic.scalar().addScaled(weight, pairs.values(), 0, counts.values(), counts.offset(), states * states);
    }

    /**
     * Writes the logarithms of the prior times the step's likelihoods, normalised, and returns the log of the
     * normaliser.
     */
    private double weigh(Block observations, int step, double[] prior, double[] target) {
        EmissionLikelihoods.logs(model.emissions(), observations, step, target);
        Arithmetic.scalar().addScaled(1, prior, 0, target, 0, states);
        double total = LogSum.of(target, 0, states);
        for (int i = 0; i < states; i++) {
            target[i] -= total;
        }
        return total;
    }
}
