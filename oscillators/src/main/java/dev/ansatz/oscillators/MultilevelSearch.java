package dev.ansatz.oscillators;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.GroupCouplings;
import dev.ansatz.oscillators.internal.GrowingField;
import dev.ansatz.oscillators.internal.LocalField;
import dev.ansatz.oscillators.internal.OscillatorState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Maximises the cohesion from one random start by a Louvain-style search, in which groups merge and split. Every item
 * begins with a frequency of its own. A group that has locked is one oscillator of the next level's network, so whole
 * groups can join.
 *
 * <p>The levels are those of Blondel, Guillaume, Lambiotte and Lefebvre (2008), <cite>Fast unfolding of communities in
 * large networks</cite>, and the splitting that of Waltman and van Eck (2013), <cite>A smart local moving algorithm
 * for large-scale modularity-based community detection</cite>. Here oscillators make the moves.
 */
final class MultilevelSearch {
    /** A network has locked once an update changes at most one label in so many. */
    private static final int LOCKED = 100;
    /** A network of more items than this also stops once it has stalled. */
    private static final int MANY_ITEMS = 10_000;
    /**
     * A network has stalled once an update makes more than this share of the previous update's changes. Items on the
     * borders of groups can waver for dozens of updates, and the next level settles them at less cost.
     */
    private static final double STALLED = 0.8;
    /**
     * The most sweeps of relabelling. In phase, the labels converge long before that, unless rounding makes them cycle.
     */
    private static final int MOST_SWEEPS = 1000;
    /** Splitting goes on while a round raises the cohesion by this share. */
    private static final double TOLERANCE = 1e-4;

    private final Dynamics dynamics;
    private final SplittableRandom random;
    private final Run run;

    MultilevelSearch(Dynamics dynamics, SplittableRandom random, Run run) {
        this.dynamics = dynamics;
        this.random = random;
        this.run = run;
    }

    /** Returns groups that neither merging nor splitting improves. */
    int[] group(CouplingMatrix f) {
        int[] groups = agglomerated(f);
        double cohesion = GroupCouplings.cohesion(f, groups);
        while (true) {
            int[] next = refined(f, groups);
            double gain = GroupCouplings.cohesion(f, next) - cohesion;
            groups = gain > 0 ? next : groups;
            if (gain <= TOLERANCE * Math.abs(cohesion)) {
                return finished(f, groups);
            }
            cohesion += gain;
        }
    }

    /** Returns groups that no merging improves, in a fraction of the time. */
    int[] groupWithoutSplitting(CouplingMatrix f) {
        return finished(f, agglomerated(f));
    }

    /** Returns the groups that single items form, level by level. */
    private int[] agglomerated(CouplingMatrix f) {
        int[] pieces = locked(f, new int[f.size()]);
        return count(pieces) == f.size() ? pieces : inPhase(f, merged(f, pieces));
    }

    /** Joins groups that attract each other on the whole. */
    int[] merged(CouplingMatrix f, int[] groups) {
        return Groups.renumbered(compose(groups, agglomerated(GroupCouplings.between(f, groups))));
    }

    /** Returns at most so many groups: the largest keep a frequency each, and the others choose among those. */
    int[] limited(CouplingMatrix f, int[] groups, int most) {
        int[] sizes = Groups.sizes(groups);
        if (sizes.length <= most) {
            return groups;
        }
        int[] bySize = IntStream.range(0, sizes.length)
                .boxed()
                .sorted(Comparator.comparingInt(group -> -sizes[group]))
                .mapToInt(group -> group)
                .toArray();
        int[] labels = new int[sizes.length];
        for (int rank = 0; rank < bySize.length; rank++) {
            labels[bySize[rank]] = rank < most ? rank : random.nextInt(most);
        }
        int[] joined = inPhaseAmong(GroupCouplings.between(f, groups), labels, most);
        return inPhaseAmong(f, compose(groups, joined), most);
    }

    /** Breaks each group into pieces, and lets each piece leave it or change groups as a whole. */
    private int[] refined(CouplingMatrix f, int[] groups) {
        int[] pieces = locked(f, groups);
        if (count(pieces) == f.size()) {
            return merged(f, groups);
        }
        int[] groupOfPiece = new int[count(pieces)];
        for (int m = 0; m < pieces.length; m++) {
            groupOfPiece[pieces[m]] = groups[m];
        }
        CouplingMatrix between = GroupCouplings.between(f, pieces);
        int[] moved = refined(between, inPhase(between, Groups.renumbered(groupOfPiece)));
        return inPhase(f, compose(pieces, moved));
    }

    /** Runs oscillators that each start with their own frequency, and adopt only those of their own region. */
    private int[] locked(CouplingMatrix f, int[] regions) {
        OscillatorNetwork network =
                dynamics.growing(f, IntStream.range(0, f.size()).toArray(), regions, random);
        int lastChanges = Integer.MAX_VALUE;
        for (int update = 0; update < dynamics.updates(); update++) {
            run.checkCancelled();
            int changes = network.update();
            if (changes <= f.size() / LOCKED || (f.size() > MANY_ITEMS && changes > STALLED * lastChanges)) {
                break;
            }
            lastChanges = changes;
        }
        return relabelled(resting(f, network.labels(), regions), f.size() / LOCKED);
    }

    /** Relabels until no item moves, and then splits each group into its connected components. */
    private int[] finished(CouplingMatrix f, int[] groups) {
        return GroupCouplings.connectedParts(f, relabelled(resting(f, groups, new int[f.size()]), 0));
    }

    /** Lets items choose their labels while all are in phase, so that each change raises the cohesion. */
    private int[] inPhase(CouplingMatrix f, int[] labels) {
        return relabelled(resting(f, labels, new int[f.size()]), f.size() / LOCKED);
    }

    private int[] inPhaseAmong(CouplingMatrix f, int[] labels, int labelCount) {
        OscillatorState state = OscillatorState.inPhase(labels, labelCount);
        LocalField field = f.field(state, Arithmetic.scalar());
        return relabelled(OscillatorNetwork.resting(f, state, field, Seeds.permutation(f.size(), random)), 0);
    }

    private OscillatorNetwork resting(CouplingMatrix f, int[] labels, int[] regions) {
        OscillatorState state = OscillatorState.inPhase(labels, f.size());
        LocalField field = new GrowingField(f, state, regions);
        return OscillatorNetwork.resting(f, state, field, Seeds.permutation(f.size(), random));
    }

    private int[] relabelled(OscillatorNetwork network, int toleratedChanges) {
        for (int sweep = 0; sweep < MOST_SWEEPS && network.relabel() > toleratedChanges; sweep++) {
            run.checkCancelled();
        }
        return Groups.renumbered(network.labels());
    }

    private static int[] compose(int[] pieces, int[] groupOfPiece) {
        return Arrays.stream(pieces).map(piece -> groupOfPiece[piece]).toArray();
    }

    private static int count(int[] groups) {
        return Groups.sizes(groups).length;
    }
}
