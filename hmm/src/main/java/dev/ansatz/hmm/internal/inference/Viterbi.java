package dev.ansatz.hmm.internal.inference;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LogSum;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.internal.HmmParameters;
import java.util.Arrays;

/** The Viterbi algorithm: finds the likeliest path of states by dynamic programming in log space. */
public final class Viterbi {
    private Viterbi() {}

    /**
     * Returns the likeliest path, with its log-probability.
     *
     * @throws DataException with the first step that no path can reach
     */
    public static Hmm.StatePath path(HmmParameters model, Block sequence, Run run) {
        int states = model.states();
        int steps = sequence.rows();
        Memory.require("the paths of " + steps + " steps", (double) Character.BYTES * steps * states);
        char[] backPointers = new char[(int) Math.min(Memory.LONGEST_ARRAY, (long) steps * states)];
        double[] logInto = Arrays.stream(model.transitions().transposed().view().values())
                .map(Math::log)
                .toArray();
        double[] best = Arrays.stream(model.start()).map(Math::log).toArray();
        double[] next = new double[states];
        double logProbability = 0;
        for (int step = 0; step < steps; step++) {
            if (step % 4096 == 0) {
                run.checkCancelled();
            }
            EmissionLikelihoods.logs(model.emissions(), sequence, step, next);
            for (int to = 0; to < states; to++) {
                int from = step == 0 ? to : bestPredecessor(best, logInto, to * states);
                backPointers[step * states + to] = (char) from;
                next[to] += best[from] + (step == 0 ? 0 : logInto[to * states + from]);
            }
            // Measuring from the best path keeps the digits that tell paths apart, however long the sequence is.
            double largest = LogSum.largest(next, 0, states);
            if (largest == Double.NEGATIVE_INFINITY) {
                throw EmissionLikelihoods.impossible(step);
            }
            for (int state = 0; state < states; state++) {
                best[state] = next[state] - largest;
            }
            logProbability += largest;
        }
        int[] path = new int[steps];
        int state = Block.of(best, 0, 1, states).largestIn(0);
        for (int step = steps - 1; step >= 0; step--) {
            path[step] = state;
            state = backPointers[step * states + state];
        }
        return new Hmm.StatePath(path, logProbability);
    }

    private static int bestPredecessor(double[] best, double[] logInto, int row) {
        int origin = 0;
        double largest = Double.NEGATIVE_INFINITY;
        for (int from = 0; from < best.length; from++) {
            double score = best[from] + logInto[row + from];
            if (score > largest) {
                largest = score;
                origin = from;
            }
        }
        return origin;
    }
}
