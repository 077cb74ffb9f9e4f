package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.Smoothing;
import dev.ansatz.hmm.internal.StochasticRows;
import dev.ansatz.hmm.internal.inference.ForwardBackward;
import java.util.Arrays;
import java.util.List;

/**
 * The expected sufficient statistics of an E-step, summed over weighted sequences. They lie in one array, so that the
 * results of partitions can be added.
 *
 * @param sums the log-likelihood, then the first states, the transitions, and the emissions' sums
 * @param states the number of states
 */
record ExpectedCounts(double[] sums, int states) {
    static ExpectedCounts zeros(int states, EmissionEstimator estimator) {
        return new ExpectedCounts(new double[1 + states + states * states + estimator.size()], states);
    }

    /** Runs the E-step on some sequences. */
    static ExpectedCounts expected(
            Sequences sequences, ForwardBackward engine, Block workspace, EmissionEstimator estimator, int states) {
        ExpectedCounts counts = zeros(states, estimator);
        double[] emitted = new double[estimator.size()];
        for (int s = 0; s < sequences.size(); s++) {
            Block rows = sequences.get(s).view();
            double weight = sequences.weight(s);
            ForwardBackward.Listener listener = new ForwardBackward.Listener() {
                @Override
                public void accept(int first, Block posteriors) {
                    estimator.add(rows.rowsFrom(first, posteriors.rows()), posteriors, emitted);
                    if (first == 0) {
                        counts.firstStates().addToRow(0, weight, posteriors, 0, Arithmetic.scalar());
                    }
                }

                @Override
                public void restart() {
                    Arrays.fill(emitted, 0);
                }
            };
            counts.sums[0] += weight * engine.expect(rows, workspace, listener, weight, counts.transitions());
            counts.addEmissionSums(weight, emitted);
        }
        return counts;
    }

    /** Counts along paths that are known. */
    static ExpectedCounts along(Sequences sequences, List<int[]> paths, EmissionEstimator estimator, int states) {
        ExpectedCounts counts = zeros(states, estimator);
        double[] emitted = new double[estimator.size()];
        Block certain = Block.zeros(1, states);
        for (int s = 0; s < sequences.size(); s++) {
            int[] path = paths.get(s);
            for (int step = 0; step < path.length; step++) {
                Block row =
                        step == 0 ? counts.firstStates() : counts.transitions().rowsFrom(path[step - 1], 1);
                row.add(0, path[step], sequences.weight(s));
                certain.set(0, path[step], 1);
                estimator.add(sequences.get(s).view().rowsFrom(step, 1), certain, emitted);
                certain.set(0, path[step], 0);
            }
            counts.addEmissionSums(sequences.weight(s), emitted);
        }
        return counts;
    }

    double logLikelihood() {
        return sums[0];
    }

    Block firstStates() {
        return Block.of(sums, 1, 1, states);
    }

    Block transitions() {
        return Block.of(sums, 1 + states, states, states);
    }

    double[] emissions() {
        return Arrays.copyOfRange(sums, 1 + states + states * states, sums.length);
    }

    ExpectedCounts withEmissions(double[] others) {
        int head = 1 + states + states * states;
        double[] all = Arrays.copyOf(sums, head + others.length);
        System.arraycopy(others, 0, all, head, others.length);
        return new ExpectedCounts(all, states);
    }

    /** Runs the M-step. A probability that is 0 gets no pseudocount, and stays 0 unless reversibility needs it. */
    HmmParameters maximize(HmmParameters old, EmissionEstimator estimator, Topology topology, double pseudocount) {
        Matrix oldStart = Matrix.of(old.start());
        Matrix steps = withPseudocount(transitions(), old.transitions(), pseudocount);
        return new HmmParameters(
                StochasticRows.normalize(withPseudocount(firstStates(), oldStart, pseudocount), oldStart)
                        .row(0),
                topology == Topology.REVERSIBLE
                        ? ReversibleEstimator.estimate(steps)
                        : StochasticRows.normalize(steps, old.transitions()),
                estimator.estimate(emissions()));
    }

    /**
     * Smooths the model that these counts came from: whatever is possible under {@code allowed} gets a small
     * probability. A new recording may begin anywhere, so the first states gain one more sequence, spread as the states
     * are over all steps.
     */
    HmmParameters smooth(HmmParameters model, HmmParameters allowed, Topology topology) {
        double[] leaving = StochasticRows.rowSums(Matrix.wrap(transitions().copy()));
        Matrix start = Smoothing.counts(
                Matrix.of(model.start()),
                StochasticRows.rowSums(Matrix.wrap(firstStates().copy())),
                1,
                Matrix.of(1, states, (row, state) -> allowed.start()[state] > 0 ? 1 + leaving[state] : 0));
        Matrix steps = Smoothing.counts(
                model.transitions(), leaving, Smoothing.TRANSITIONS, Smoothing.support(allowed.transitions()));
        return new HmmParameters(
                StochasticRows.normalize(start).row(0),
                topology == Topology.REVERSIBLE ? ReversibleEstimator.estimate(steps) : StochasticRows.normalize(steps),
                Smoothing.emissions(model.emissions(), leaving, allowed.emissions()));
    }

    /** Adds one sequence's weighted emission sums to the totals, and clears them. */
    private void addEmissionSums(double weight, double[] emitted) {
        Arithmetic.scalar().addScaled(weight, emitted, 0, sums, sums.length - emitted.length, emitted.length);
        Arrays.fill(emitted, 0);
    }

    private static Matrix withPseudocount(Block counts, Matrix old, double pseudocount) {
        return Matrix.of(old.rows(), old.columns(), (i, j) -> counts.get(i, j) + (old.get(i, j) > 0 ? pseudocount : 0));
    }
}
