package dev.ansatz.oscillators;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.GroupCouplings;
import java.util.ArrayList;
import java.util.List;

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

    static Grouping of(Couplings couplings, int[] groups, double order, int restart, int mostGroups) {
        List<String> notices = new ArrayList<>(couplings.notices());
        notices.addAll(notices(couplings.matrix(), groups, mostGroups));
        return new Grouping(groups, GroupCouplings.cohesion(couplings.matrix(), groups), order, restart, notices);
    }

    private static List<String> notices(CouplingMatrix couplings, int[] groups, int mostGroups) {
        if (couplings.attraction() == 0) {
            return List.of("no pair of items attracts, so the groups mean little");
        }
        List<String> notices = new ArrayList<>();
        int count = Groups.sizes(groups).length;
        if (count == mostGroups) {
            notices.add("all " + mostGroups
                    + " frequencies are in use, so there may be more groups; allow more with option `max-groups`");
        }
        int parts = Groups.sizes(GroupCouplings.connectedParts(couplings, groups)).length;
        if (parts > count) {
            notices.add("the " + Messages.count(count, "group") + " fall into " + parts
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

    /**
     * Returns the order parameter at the end: how well each group was in phase, from 0 to 1. See {@link
     * OscillatorNetwork#order}.
     */
    public double order() {
        return order;
    }

    /** Returns the share of items that are right when found and true groups are best matched one to one. */
    public double quality(int[] truth) {
        return Groups.agreement(groups, truth);
    }

    /** Returns which start won. If merging was off, {@link Kuramoto#start(Couplings, int)} repeats it. */
    public int restart() {
        return restart;
    }

    /** Returns what the user should know about the result. */
    public List<String> notices() {
        return notices;
    }
}
