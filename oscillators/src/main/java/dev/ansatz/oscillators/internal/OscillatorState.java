package dev.ansatz.oscillators.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Groups;
import java.util.stream.IntStream;

/**
 * The phases and labels of a network. Sine and cosine are kept for each item, so that sums over pairs need no
 * trigonometry.
 *
 * @param phases θ
 * @param cosines cos θ
 * @param sines sin θ
 * @param labels each item's frequency, as an index
 * @param labelCount the number of frequencies
 */
public record OscillatorState(double[] phases, double[] cosines, double[] sines, int[] labels, int labelCount) {
    /** A full turn, in radians. */
    public static final double TWO_PI = 2 * Math.PI;

    /** Returns a state with a copy of these phases and labels. */
    public static OscillatorState of(double[] phases, int[] labels, int labelCount) {
        int size = phases.length;
        OscillatorState state =
                new OscillatorState(new double[size], new double[size], new double[size], labels.clone(), labelCount);
        for (int m = 0; m < size; m++) {
            state.setPhase(m, phases[m]);
        }
        return state;
    }

    /** Returns a state with a copy of these labels, and every phase at 0. */
    public static OscillatorState inPhase(int[] labels, int labelCount) {
        return of(new double[labels.length], labels, labelCount);
    }

    /** Returns (1 + cos(θₙ − θₘ)) / 2. */
    double agreement(int m, int n) {
        return (1 + cosines[m] * cosines[n] + sines[m] * sines[n]) / 2;
    }

    /** Sets a phase, wrapped into [0, 2π). */
    public void setPhase(int m, double phase) {
        double wrapped = phase - TWO_PI * Math.floor(phase / TWO_PI);
        // A phase just below 0 rounds to 2π itself.
        phases[m] = wrapped >= 0 && wrapped < TWO_PI ? wrapped : 0;
        cosines[m] = Math.cos(phases[m]);
        sines[m] = Math.sin(phases[m]);
    }

    /** Returns the order parameter r = (1/N) Σ over the groups of |Σ exp(iθ)|. */
    public double order(int[] groups) {
        if (groups.length != phases.length) {
            throw new DataException("there are " + Messages.count(groups.length, "label") + " for "
                    + Messages.count(phases.length, "item") + "; give one for each");
        }
        int[] numbers = Groups.renumbered(groups);
        double[] real = new double[Groups.sizes(numbers).length];
        double[] imaginary = new double[real.length];
        for (int m = 0; m < numbers.length; m++) {
            real[numbers[m]] += cosines[m];
            imaginary[numbers[m]] += sines[m];
        }
        return IntStream.range(0, real.length)
                        .mapToDouble(group -> Math.hypot(real[group], imaginary[group]))
                        .sum()
                / phases.length;
    }
}
