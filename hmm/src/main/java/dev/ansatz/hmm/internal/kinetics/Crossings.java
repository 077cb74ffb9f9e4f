package dev.ansatz.hmm.internal.kinetics;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.hmm.Hmm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** Checks that the trajectories connect a model's states. Otherwise its slowest time scale is the smoothing's alone. */
final class Crossings {
    private Crossings() {}

    /** Refuses trajectories that fall into groups whose likeliest paths have no state in common. */
    static void require(Hmm model, Sequences data, Run run) {
        double[] path = model.outputs(data, run.silent()).column("prediction").numbers();
        List<BitSet> visits = new ArrayList<>();
        for (int s = 0, first = 0; s < data.size(); first += data.get(s++).rows()) {
            BitSet visited = new BitSet();
            // A trajectory no longer than the lag holds no transition.
            if (data.get(s).rows() > model.lag()) {
                Arrays.stream(path, first, first + data.get(s).rows()).forEach(state -> visited.set((int) state));
            }
            visits.add(visited);
        }
        BitSet reached = new BitSet();
        for (int round = 0; round < model.states(); round++) {
            for (BitSet visited : visits) {
                if (reached.isEmpty() || reached.intersects(visited)) {
                    reached.or(visited);
                }
            }
        }
        List<String> apart = IntStream.range(0, visits.size())
                .filter(s -> !visits.get(s).isEmpty() && !visits.get(s).intersects(reached))
                .mapToObj(s -> Integer.toString(s + 1))
                .toList();
        if (!apart.isEmpty()) {
            throw new DataException("no trajectory crosses between the states of "
                    + (apart.size() == 1 ? "trajectory " : "trajectories ") + Messages.list(apart)
                    + " and those of the others, so the time that this takes is unknown; give longer"
                    + " trajectories, or analyse each group by itself");
        }
    }
}
