package dev.ansatz.spiking.internal;

import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.spiking.Neuron;

/**
 * The potentials that matter to a neuron, as the {@link Membranes} measure them: from the steady potential, rest +
 * current, towards which the membrane relaxes.
 *
 * @param steady the origin of the others
 * @param threshold the level that a rising potential crosses
 * @param firing the level from which a neuron fires; it is lower by a rounding tolerance, so that ten arrivals of 0.1
 *     reach 1 in any order
 * @param reset the level after a spike
 * @param start the level of a neuron that has been left alone
 */
public record Levels(double steady, double threshold, double firing, double reset, double start) {
    /** The rounding tolerance, as a share of the way from the start to the threshold. */
    private static final double TOLERANCE = 1e-10;

    /** Returns the levels of a neuron. */
    static Levels of(Neuron neuron) {
        double steady = neuron.rest() + neuron.current();
        double tolerance = TOLERANCE * (neuron.threshold() - start(neuron));
        double distance = neuron.threshold() - steady;
        // A current that holds the neuron at its threshold, up to rounding, approaches it for ever and does not fire.
        double threshold = Math.abs(distance) < 2 * tolerance ? 2 * tolerance : distance;
        return new Levels(steady, threshold, threshold - tolerance, neuron.reset() - steady, start(neuron) - steady);
    }

    /** Returns the default initial potential: the resting one, or the reset value if a neuron would fire at rest. */
    public static double start(Neuron neuron) {
        return neuron.rest() < neuron.threshold() ? neuron.rest() : neuron.reset();
    }

    /** Returns the weight with which one arrival just lifts a neuron from its start to its threshold. */
    static double firingWeight(Neuron neuron) {
        return (neuron.threshold() - start(neuron)) / new Response(neuron.tau(), neuron.excitatoryTau()).peak();
    }

    /** Returns the neuron if its parameters fit together. */
    public static Neuron checked(Neuron neuron) {
        if (neuron.reset() >= neuron.threshold()) {
            throw new IllegalArgumentException("the reset value " + NumberText.shortest(neuron.reset())
                    + " must be below the threshold " + NumberText.shortest(neuron.threshold())
                    + "; lower option `reset`, or option `rest`, which is its default");
        }
        if (neuron.tau() == Double.POSITIVE_INFINITY && (neuron.current() != 0 || hasCurrents(neuron))) {
            throw new IllegalArgumentException("a current acts through the leak, so it needs a finite option `tau`");
        }
        return neuron;
    }

    /** Tells whether a neuron can reach its threshold between arrivals. */
    static boolean firesBetweenArrivals(Neuron neuron) {
        return hasCurrents(neuron) || (of(neuron).threshold() < 0 && neuron.tau() < Double.POSITIVE_INFINITY);
    }

    private static boolean hasCurrents(Neuron neuron) {
        return neuron.excitatoryTau() > 0 || neuron.inhibitoryTau() > 0;
    }
}
