package dev.ansatz.oscillators;

import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Block;
import dev.ansatz.core.internal.numeric.Groups;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.Merging;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The groups that {@link Kuramoto} found. Instances are immutable. */
public final class Grouping {
    private final int[] groups;
    private final double cohesion;
    private final double order;
    private final int restart;
    private final List<String> notices;

    private Grouping(int[] groups, double cohesion, double order, int restart, List<String> notices) {
        this.groups = groups;
        this.cohesion = cohesion;
        this.order = order;
        this.restart = restart;
        this.notices = List.copyOf(notices);
    }

    static Grouping of(
            CouplingMatrix couplings, OscillatorNetwork network, int restart, int mostGroups, boolean merging) {
        int[] groups = Groups.renumbered(network.labels());
        Block between = couplings.betweenGroups(groups, Groups.sizes(groups).length);
        if (merging) {
            groups = Groups.renumbered(Merging.apply(groups, between));
        }
        double withinGroups = IntStream.range(0, between.rows())
                .mapToDouble(group -> between.get(group, group))
                .sum();
        return new Grouping(
                groups,
                withinGroups / 2,
                network.order(groups),
                restart,
                notices(couplings, groups, between, mostGroups));
    }

    private static List<String> notices(CouplingMatrix couplings, int[] groups, Block between, int mostGroups) {
        if (couplings.attraction() == 0) {
            return List.of("no pair of items attracts, so the groups mean little");
        }
        List<String> notices = new ArrayList<>();
        int count = Groups.sizes(groups).length;
        if (count == mostGroups) {
            notices.add("all " + mostGroups
                    + " frequencies are in use, so there may be more groups; allow more with --max-groups");
        }
        if (Merging.wouldJoin(between)) {
            notices.add("some groups attract each other on the whole; --merge joins them");
        }
        int parts = Merging.connectedParts(couplings, groups);
        if (parts > count) {
            notices.add("the " + Words.count(count, "group") + " fall into " + parts
                    + " parts with no attraction between them; an item without links joins any group");
        }
        return notices;
    }

    /** Returns each item's group, numbered from 0 by first occurrence. */
    public int[] groups() {
        return groups.clone();
    }

    /** Returns the number of groups. */
    public int count() {
        return Groups.sizes(groups).length;
    }

    /** Returns the sum of the couplings over the pairs within groups. */
    public double cohesion() {
        return cohesion;
    }

    /** Returns how well each group was in phase at the end, from 0 to 1; see {@link OscillatorNetwork#order}. */
    public double order() {
        return order;
    }

    /** Returns the share of items that are right when found and true groups are best matched one to one. */
    public double quality(int[] truth) {
        return Groups.agreement(groups, truth);
    }

    /** Returns which start won. {@link Kuramoto#start(Couplings, int)} plays it again. */
    public int restart() {
        return restart;
    }

    /** Returns what the user should know about the result. */
    public List<String> notices() {
        return notices;
    }
}
