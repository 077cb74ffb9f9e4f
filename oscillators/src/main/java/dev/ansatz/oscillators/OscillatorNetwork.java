package dev.ansatz.oscillators;

import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.internal.CouplingMatrix;
import dev.ansatz.oscillators.internal.LocalField;
import dev.ansatz.oscillators.internal.OscillatorState;

/**
 * Kuramoto oscillators that each choose one of a few frequencies, to be stepped and watched. {@link Kuramoto#start}
 * makes one. It is not thread-safe. An update has two steps:
 *
 * <ol>
 *   <li>All at once, θₘ ← θₘ + dt [Ω(ℓₘ) + (K/N) Σₙ f(m, n) sin(θₙ − θₘ)].
 *   <li>One after another, ℓₘ becomes the label a with the most support, which is the sum over the items n of that
 *       label of f(m, n) (1 + cos(θₙ − θₘ)) / 2. A tie keeps the present label, or else takes the lowest.
 * </ol>
 *
 * <p>Meier, Haschke and Ritter (2015), <cite>The impact of frequency distributions in a perceptual grouping oscillator
 * network</cite>, equations 2 and 3.
 */
public final class OscillatorNetwork {
    /** Supports that differ by less than this share of an item's couplings are a tie, blurred by rounding. */
    private static final double TIE = 1e-12;

    private final CouplingMatrix couplings;
    private final OscillatorState state;
    private final LocalField field;
    private final double[] advances;
    private final double gain;
    private final double[] pulls;
    private final int[] turns;

    /** The advances are dt·Ω, the gain is dt·K/N, and the turns are the order in which items choose their labels. */
    OscillatorNetwork(
            CouplingMatrix couplings, OscillatorState state, LocalField field, double[] advances, double gain, int[] turns) {
        this.couplings = couplings;
        this.state = state;
        this.field = field;
        this.advances = advances;
        this.gain = gain;
        this.pulls = new double[couplings.size()];
        this.turns = turns;
        field.refresh();
    }

    /** Returns a network whose phases stand still. */
    static OscillatorNetwork resting(CouplingMatrix couplings, OscillatorState state, LocalField field, int[] turns) {
        return new OscillatorNetwork(couplings, state, field, new double[state.labelCount()], 0, turns);
    }

    /** Makes one update, and returns how many items changed their label. */
    public int update() {
        for (int m = 0; m < pulls.length; m++) {
            pulls[m] = field.pull(m);
        }
        int[] labels = state.labels();
        for (int m = 0; m < pulls.length; m++) {
            state.setPhase(m, state.phases()[m] + advances[labels[m]] + gain * pulls[m]);
        }
        field.refresh();
        return relabel();
    }

    /** Makes the second step of an update. */
    int relabel() {
        int[] labels = state.labels();
        int changes = 0;
        for (int m : turns) {
            int best = field.bestLabel(m, TIE * couplings.magnitude(m));
            if (best != labels[m]) {
                field.moved(m, labels[m], best);
                labels[m] = best;
                changes++;
            }
        }
        return changes;
    }

    /** Returns the phases, in [0, 2π). */
    public double[] phases() {
        return state.phases().clone();
    }

    /** Returns each item's frequency, as its index from 0. */
    public int[] labels() {
        return state.labels().clone();
    }

    /** Returns q, the share of items that are right when labels and true groups are best matched one to one. */
    public double quality(int[] truth) {
        return Groups.agreement(state.labels(), truth);
    }

    /**
     * Returns r = (1/N) Σ over the groups of |Σ exp(iθ)|, which is 1 if each group is in phase. The paper sums over all
     * oscillators at once, but groups of different frequencies never are in phase.
     */
    public double order(int[] groups) {
        return state.order(groups);
    }
}
