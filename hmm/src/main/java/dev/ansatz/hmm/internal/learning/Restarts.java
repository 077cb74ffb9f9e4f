package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Parallel;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Advances several EM runs in rounds, and returns the best. A run sits out while it is clearly behind the leader: it is
 * slowing down, and even at its present pace it would end lower by more than the number of parameters. A smaller lead
 * can come from fitting noise, while both runs are on a plateau that either may leave first. Since this is decided
 * between rounds, it does not depend on the threads.
 */
final class Restarts {
    /** The iterations of a round. */
    private static final int ROUND = 10;

    /** A Gaussian on a single point has a huge likelihood and explains nothing, so collapsed states count first. */
    private static final Comparator<Entry> RANKING = Comparator.<Entry>comparingInt(entry -> -entry.collapsed)
            .thenComparingDouble(entry -> entry.solver.logLikelihood());

    /** A run, with what it gained in its last two rounds. */
    private static final class Entry {
        private final EmSolver solver;
        private double gain = Double.POSITIVE_INFINITY;
        private double earlierGain;
        private int collapsed;

        Entry(EmSolver solver) {
            this.solver = solver;
            this.collapsed = solver.collapsed().length;
        }

        void advance(int threads) {
            double before = solver.logLikelihood();
            solver.advance(ROUND, threads);
            earlierGain = Double.isFinite(gain) ? gain : 0;
            gain = Math.abs(solver.logLikelihood() - before);
            collapsed = solver.collapsed().length;
        }

        boolean isClearlyBehind(Entry leader) {
            double lead = leader.solver.logLikelihood() - solver.logLikelihood();
            return leader.collapsed == 0
                    && gain <= earlierGain
                    && lead > solver.parameters() + gain * solver.remaining() / ROUND;
        }
    }

    private Restarts() {}

    /** Returns the best result. With {@code toTheEnd} no run sits out. */
    static EmRun best(List<EmSolver> solvers, boolean toTheEnd, Run run) {
        List<Entry> entries = solvers.stream().map(Entry::new).toList();
        while (true) {
            Entry leader = Collections.max(entries, RANKING);
            List<Entry> running = entries.stream()
                    .filter(entry -> entry.solver.remaining() > 0 && (toTheEnd || !entry.isClearlyBehind(leader)))
                    .toList();
            if (running.isEmpty()) {
                return leader.solver.finish();
            }
            int threads = Math.max(1, run.threads() / running.size());
            Parallel.forEach(run, running.size(), index -> running.get(index).advance(threads));
        }
    }
}
