package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.MetastableSets;
import dev.ansatz.hmm.internal.StochasticRows;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Makes the metastable sets of different sweeps correspond. States have no fixed numbers, so a set is known by what it
 * emits: by its probability at some rows of the data, the probes.
 */
final class SetMatching {
    private static final int MOST_PROBES = 300;

    private final Block observations;
    private final int[] probes;

    /**
     * What is kept of a sweep.
     *
     * @param joint the joint probabilities of two successive states
     * @param shares for each probe, the probability of each state
     * @param slowProcesses the number of slow processes
     */
    record Sketch(Matrix joint, Matrix shares, int slowProcesses) {}

    SetMatching(Block observations) {
        int count = Math.min(MOST_PROBES, observations.rows());
        this.observations = observations;
        this.probes = IntStream.range(0, count)
                .map(i -> (int) ((long) i * observations.rows() / count))
                .toArray();
    }

    Sketch sketch(GibbsChain.Sweep sweep) {
        HmmParameters model = sweep.model();
        double[] logWeights = Arrays.stream(model.start()).map(Math::log).toArray();
        double[] logs = new double[model.states()];
        Block shares = Block.zeros(probes.length, logs.length);
        for (int i = 0; i < probes.length; i++) {
            EmissionLikelihoods.logs(
                    model.emissions(),
                    observations.values(),
                    observations.start(probes[i]),
                    observations.columns(),
                    logs);
            Arithmetic.scalar().addScaled(1, logWeights, 0, logs, 0, logs.length);
            shares.setRow(i, logs);
        }
        Arithmetic.scalar().softmax(shares);
        return new Sketch(
                MetastableSets.joint(model), Matrix.wrap(shares), FluxMatrix.slowProcesses(sweep.eigenvalues()));
    }

    /** Returns the transitions between the sets of each sweep with as many as the reference, numbered as its are. */
    static List<Matrix> transitions(Sketch reference, MetastableSets ofReference, List<Sketch> sweeps) {
        Matrix known = profiles(reference, ofReference);
        List<Matrix> matched = new ArrayList<>();
        for (Sketch sweep : sweeps) {
            if (sweep.slowProcesses() + 1 == known.rows()) {
                MetastableSets.of(sweep.joint(), known.rows()).ifPresent(sets -> {
                    int[] order = pairs(known.times(profiles(sweep, sets).transposed()));
                    matched.add(sets.transitions().select(order, order));
                });
            }
        }
        return matched;
    }

    /** Returns the square root of each set's distribution over the probes, so that products measure their overlap. */
    private static Matrix profiles(Sketch sweep, MetastableSets sets) {
        Matrix members = Matrix.of(
                sets.transitions().rows(),
                sets.setOfState().length,
                (set, state) -> sets.setOfState()[state] == set ? 1 : 0);
        Matrix shares = StochasticRows.normalize(members.times(sweep.shares().transposed()));
        return Matrix.of(shares.rows(), shares.columns(), (set, probe) -> Math.sqrt(shares.get(set, probe)));
    }

    /** Returns a different column for each row, taking the largest overlaps first. */
    private static int[] pairs(Matrix overlaps) {
        int size = overlaps.rows();
        int[] columnOf = new int[size];
        Arrays.fill(columnOf, -1);
        BitSet taken = new BitSet();
        List<Integer> cells = IntStream.range(0, size * size)
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> -overlaps.get(cell / size, cell % size)))
                .toList();
        for (int cell : cells) {
            if (columnOf[cell / size] < 0 && !taken.get(cell % size)) {
                columnOf[cell / size] = cell % size;
                taken.set(cell % size);
            }
        }
        return columnOf;
    }
}
