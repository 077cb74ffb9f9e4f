package dev.ansatz.spiking.internal;

import dev.ansatz.spiking.DelayLearning;
import java.util.Arrays;

/**
 * Applies {@link DelayLearning} to all pairs of spikes, by a trace of the arrivals over each synapse and one of the
 * spikes of each neuron.
 */
final class DelayShifts {
    /** The shortest delay that is learned. */
    static final double SHORTEST = 0.1;

    private final double rate;
    private final double longest;
    private final int[] targets;
    private final double[] delays;
    private final double[] initialDelays;
    private final SynapticWeights weights;
    private final Incoming incoming;
    private final Traces arrivals;
    private final Traces spikes;

    /** Sums of Δ exp(−Δ/τ) over past events. They follow from the sums of exp(−Δ/τ), which are kept beside them. */
    private record Traces(double tau, double[] plain, double[] weighted, double[] updated) {
        Traces(double tau, int size) {
            this(tau, new double[size], new double[size], new double[size]);
        }

        double at(int index, double now) {
            double age = now - updated[index];
            return plain[index] == 0 ? 0 : (weighted[index] + age * plain[index]) * Math.exp(-age / tau);
        }

        void count(int index, double now) {
            weighted[index] = at(index, now);
            plain[index] = plain[index] * Math.exp((updated[index] - now) / tau) + 1;
            updated[index] = now;
        }
    }

    /** Takes wiring in which each synapse is a bundle, and changes its delays in place. */
    DelayShifts(DelayLearning rule, Connectivity unbundled, SynapticWeights weights) {
        this.rate = rule.delayRate();
        this.longest = rule.maxDelay();
        this.targets = unbundled.targets();
        this.delays = unbundled.delays();
        this.initialDelays = delays.clone();
        this.weights = weights;
        this.incoming = Incoming.of(unbundled, weights);
        this.arrivals = new Traces(rule.delayWindow(), targets.length);
        this.spikes = new Traces(rule.delayWindow(), unbundled.neurons());
    }

    /** Shortens a delay for the spikes of its target that an arrival came too late for. */
    void arrive(int synapse, double now) {
        if (weights.learns(synapse)) {
            shift(synapse, -spikes.at(targets[synapse], now));
            arrivals.count(synapse, now);
        }
    }

    /** Lengthens the delays of the arrivals that came before a spike. */
    void fire(int neuron, double now) {
        for (int slot = incoming.firsts()[neuron]; slot < incoming.firsts()[neuron + 1]; slot++) {
            int synapse = incoming.synapses()[slot];
            shift(synapse, arrivals.at(synapse, now));
        }
        spikes.count(neuron, now);
    }

    void forget() {
        Arrays.fill(arrivals.plain(), 0);
        Arrays.fill(spikes.plain(), 0);
    }

    private void shift(int synapse, double error) {
        double lowest = Math.min(SHORTEST, initialDelays[synapse]);
        double highest = Math.max(longest, initialDelays[synapse]);
        delays[synapse] = Math.max(lowest, Math.min(highest, delays[synapse] + rate * error));
    }
}
