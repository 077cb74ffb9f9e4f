package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.Neuron;

/**
 * The exact solution that all neurons of the same three time constants share. A neuron's state is three coefficients
 * that stay constant between arrivals: with s the time since a common origin, its currents are b exp(−s/τₑ) and c
 * exp(−s/τᵢ), and its potential is a exp(−s/τ) plus b and c times the {@link Response#particular} solutions. So an
 * instant costs three exponentials for all these neurons together, and an arrival two multiplications.
 */
final class Propagator {
    /** The numbers for each neuron in the array of states: a, b, c, and the headroom of {@link CurrentMembranes}. */
    static final int STRIDE = 4;

    static final int HEADROOM = 3;

    /** After this many of the shortest time constant the origin moves up, before a coefficient can overflow. */
    private static final double EPOCH = 100;
    /** The argument up to which the Taylor series of exp to the fourth order is exact to rounding. */
    private static final double TAYLOR_LIMIT = 1e-3;

    private final double[] states;
    private final int[] members;
    private final double leak;
    private final double fastestRate;
    private final Channel excitatory;
    private final Channel inhibitory;
    private final Trajectory trajectory;

    // For the bounds: the most that a unit weight ever adds, and what happens within the look-ahead.
    private final double peak;
    private final double peakAhead;
    private final double relaxationAhead;
    private final double inhibitionLeftAhead;

    private double origin;
    private double time = Double.NaN;
    private double decay;
    /** The last time at which the exponentials were computed in full. Times just after it take a Taylor series. */
    private double anchor = Double.NEGATIVE_INFINITY;

    private double decayAtAnchor;

    /** The factors of one kind of synapse at the present time. */
    private static final class Channel {
        private final Response response;
        private double decayAtAnchor;
        private double decay;
        private double particular;
        // What a unit weight adds to the coefficients of the membrane and of the current.
        private double membraneStep;
        private double currentStep;

        Channel(Response response) {
            this.response = response;
        }

        void advance(double span, double sinceAnchor, double membraneDecay, double membraneGrowth) {
            if (response.jumps()) {
                membraneStep = membraneGrowth;
                return;
            }
            decay = decayAtAnchor * taylor(-sinceAnchor * response.rate());
            particular = response.particular(span, membraneDecay, decay);
            currentStep = 1 / decay;
            // The potential is continuous, so the membrane's term cancels what the current's term gains.
            membraneStep = -particular * currentStep * membraneGrowth;
        }
    }

    /** Serves some neurons of one kind, whose states are in a shared array. */
    Propagator(Neuron kind, int[] members, double[] states, double lookAhead) {
        this.states = states;
        this.members = members;
        this.leak = Response.leakOf(kind.tau());
        this.excitatory = new Channel(new Response(kind.tau(), kind.excitatoryTau()));
        this.inhibitory = new Channel(new Response(kind.tau(), kind.inhibitoryTau()));
        this.fastestRate = Math.max(leak, Math.max(excitatory.response.rate(), inhibitory.response.rate()));
        this.trajectory = new Trajectory(leak, excitatory.response, inhibitory.response);
        this.peak = excitatory.response.peak();
        this.peakAhead = excitatory.response.peakWithin(lookAhead);
        this.relaxationAhead = -Math.expm1(-lookAhead * leak);
        this.inhibitionLeftAhead = inhibitory.response.decay(lookAhead);
    }

    /** Moves to a time, for which the other methods then hold. */
    Propagator at(double now) {
        if (now != time) {
            advance(now);
        }
        return this;
    }

    private void advance(double now) {
        time = now;
        if (!((now - anchor) * fastestRate < TAYLOR_LIMIT)) {
            if ((now - origin) * fastestRate > EPOCH) {
                moveOrigin(now);
            }
            anchor = now;
            decayAtAnchor = Math.exp((origin - now) * leak);
            excitatory.decayAtAnchor = excitatory.response.decay(now - origin);
            inhibitory.decayAtAnchor = inhibitory.response.decay(now - origin);
        }
        decay = decayAtAnchor * taylor((anchor - now) * leak);
        double growth = 1 / decay;
        excitatory.advance(now - origin, now - anchor, decay, growth);
        inhibitory.advance(now - origin, now - anchor, decay, growth);
    }

    private void moveOrigin(double now) {
        double span = now - origin;
        double membraneDecay = Math.exp(-span * leak);
        double excitatoryDecay = excitatory.response.decay(span);
        double inhibitoryDecay = inhibitory.response.decay(span);
        // The potential must not change. A unit current's term in it is particular(span) now, and will be the decayed
        // current times particular(0) from the new origin. The coefficient a takes up the difference.
        double fromExcitation = excitatory.response.particular(span, membraneDecay, excitatoryDecay)
                - excitatoryDecay * excitatory.response.particular(0, 1, 1);
        double fromInhibition = inhibitory.response.particular(span, membraneDecay, inhibitoryDecay)
                - inhibitoryDecay * inhibitory.response.particular(0, 1, 1);
        for (int neuron : members) {
            int at = STRIDE * neuron;
            states[at] = states[at] * membraneDecay + states[at + 1] * fromExcitation + states[at + 2] * fromInhibition;
            states[at + 1] *= excitatoryDecay;
            states[at + 2] *= inhibitoryDecay;
        }
        origin = now;
    }

    private static double taylor(double x) {
        return 1 + x * (1 + x * (0.5 + x * (1.0 / 6 + x * (1.0 / 24))));
    }

    /** Delivers an arrival: a positive weight to the excitatory synapses, and a negative one to the inhibitory. */
    void receive(int neuron, double weight) {
        Channel channel = weight > 0 ? excitatory : inhibitory;
        states[STRIDE * neuron] += weight * channel.membraneStep;
        states[STRIDE * neuron + (weight > 0 ? 1 : 2)] += weight * channel.currentStep;
    }

    /** Delivers a spike over synapses of one weight, and collects the targets that have no headroom left. */
    void receive(int[] targets, double weight, int from, int to, NeuronSet candidates) {
        Channel channel = weight > 0 ? excitatory : inhibitory;
        double[] values = states;
        int current = weight > 0 ? 1 : 2;
        double membraneStep = weight * channel.membraneStep;
        double currentStep = weight * channel.currentStep;
        double rise = rise(weight);
        for (int synapse = from; synapse < to; synapse++) {
            int at = STRIDE * targets[synapse];
            double headroom = values[at + HEADROOM] - rise;
            values[at] += membraneStep;
            values[at + current] += currentStep;
            values[at + HEADROOM] = headroom;
            if (headroom <= 0) {
                candidates.add(targets[synapse]);
            }
        }
    }

    /** Returns the most that an arrival ever adds to the potential. */
    double rise(double weight) {
        return weight > 0 ? weight * peak : 0;
    }

    double potential(int neuron) {
        int at = STRIDE * neuron;
        return states[at] * decay + states[at + 1] * excitatory.particular + states[at + 2] * inhibitory.particular;
    }

    /** Returns a potential at a later time without moving there, so that looking changes no rounding. */
    double potentialAt(int neuron, double later) {
        double span = later - origin;
        double membraneDecay = Math.exp(-span * leak);
        int at = STRIDE * neuron;
        return states[at] * membraneDecay
                + states[at + 1] * excitatory.response.particular(span, membraneDecay, excitatory.response.decay(span))
                + states[at + 2] * inhibitory.response.particular(span, membraneDecay, inhibitory.response.decay(span));
    }

    /** Sets a potential, and leaves the currents. */
    void setPotential(int neuron, double potential) {
        states[STRIDE * neuron] = 0;
        states[STRIDE * neuron] = (potential - potential(neuron)) / decay;
    }

    /** Returns a level that a neuron of this potential never passes without a further arrival. */
    double boundForEver(int neuron, double potential) {
        return Math.max(0, potential) + excitation(neuron) * peak;
    }

    /**
     * Returns a level that it does not pass within the look-ahead: the membrane relaxes towards the weakest inhibition
     * of that time, and the excitatory current adds the most that it can.
     */
    double boundAhead(int neuron, double potential) {
        double pull = inhibition(neuron) * inhibitionLeftAhead - potential;
        // This is max(0, pull) without a branch, which could not be predicted.
        return potential + 0.5 * (pull + Math.abs(pull)) * relaxationAhead + excitation(neuron) * peakAhead;
    }

    /**
     * Returns another such level, which is lower when the currents barely balance the leak: the membrane relaxes
     * towards the present excitation plus the weakest inhibition.
     */
    double boundByInput(int neuron, double potential) {
        double pull = excitation(neuron) + inhibition(neuron) * inhibitionLeftAhead - potential;
        return potential + Math.max(0, pull) * relaxationAhead;
    }

    /** Returns a neuron's course from now on. It is valid until the next call. */
    Trajectory trajectory(int neuron) {
        return trajectory.from(potential(neuron), excitation(neuron), inhibition(neuron));
    }

    private double excitation(int neuron) {
        return states[STRIDE * neuron + 1] * excitatory.decay;
    }

    private double inhibition(int neuron) {
        return states[STRIDE * neuron + 2] * inhibitory.decay;
    }
}
