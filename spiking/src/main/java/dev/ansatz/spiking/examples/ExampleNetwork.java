package dev.ansatz.spiking.examples;

import dev.ansatz.core.Run;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.NetworkBuilder;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Synapse;
import java.util.stream.IntStream;

/**
 * A built-in network with its input.
 *
 * @param network the network
 * @param inputs the forced spikes
 * @param duration the default length of a run
 */
public record ExampleNetwork(Network network, Spikes inputs, double duration) {
    /** The names on the command line. */
    public enum Name {
        COINCIDENCE,
        BAND_PASS,
        FULLY_CONNECTED,
        BRUNEL,
        BRUNEL_SMALL,
        QUIET,
        CUBA
    }

    /** The output neuron of {@link #coincidence}. */
    public static final int DETECTOR = 2;

    /** The output neuron of {@link #bandPass}. */
    public static final int BAND_OUTPUT = 3;

    /** Returns an example, wired from a seed. */
    public static ExampleNetwork named(Name name, long seed) {
        return switch (name) {
            case COINCIDENCE -> coincidence(4);
            case BAND_PASS -> bandPass(30);
            case FULLY_CONNECTED -> fullyConnected(4, 2);
            case BRUNEL -> brunel(12_500, 0.1, seed);
            case BRUNEL_SMALL -> brunel(1250, 1, seed);
            case QUIET -> quiet(seed);
            case CUBA -> cuba(seed);
        };
    }

    /**
     * Returns a coincidence detector with two inputs that fire an interval apart, each too weak to fire the detector
     * alone.
     */
    public static ExampleNetwork coincidence(double interval) {
        NetworkBuilder builder = Network.builder();
        builder.allToAll(builder.add(2, Neuron.defaults()), builder.add(1, Neuron.defaults()), Synapse.of(0.6, 1));
        return new ExampleNetwork(builder.build(), Spikes.of(new double[] {10, 10 + interval}, new int[] {0, 1}), 30);
    }

    /**
     * Returns a band-pass filter for an input rate: of two high-pass neurons, the one with the lower cut-off excites
     * the output, and the other inhibits it.
     */
    public static ExampleNetwork bandPass(double rate) {
        NetworkBuilder builder = Network.builder();
        Population input = builder.add(1, Neuron.defaults());
        Population slow = builder.add(1, Neuron.defaults().withTau(50));
        Population fast = builder.add(1, Neuron.defaults().withTau(25));
        Population output = builder.add(1, Neuron.defaults().withTau(100));
        builder.allToAll(input, slow, Synapse.of(0.6, 1))
                .allToAll(input, fast, Synapse.of(0.6, 1))
                .allToAll(slow, output, Synapse.of(1.5, 2))
                .allToAll(fast, output, Synapse.of(-20, 1));
        return new ExampleNetwork(builder.build(), Spikes.regular(input.first(), rate, 3000), 3000);
    }

    /** Returns twenty neurons that all excite each other, of which some are forced at time 0. */
    public static ExampleNetwork fullyConnected(int forced, double refractory) {
        NetworkBuilder builder = Network.builder();
        Population all = builder.add(20, Neuron.defaults().withRefractory(refractory));
        builder.allToAll(all, all, Synapse.of(0.3, 3));
        return new ExampleNetwork(
                builder.build(),
                Spikes.of(new double[forced], IntStream.range(0, forced).toArray()),
                100);
    }

    /**
     * Returns model A of Brunel (2000), <cite>Dynamics of sparsely connected networks of excitatory and inhibitory
     * spiking neurons</cite>, with inhibition g = 5 times as strong as excitation, and twice the drive that would just
     * reach the threshold. The weight is in mV.
     */
    public static ExampleNetwork brunel(int size, double weight, long seed) {
        NetworkBuilder builder = Network.builder(seed);
        Population all = builder.add(
                size,
                Neuron.defaults().withTau(20).withThreshold(20).withReset(10).withRefractory(2));
        Population excitatory = all.part(0, size * 4 / 5);
        Population inhibitory = all.part(excitatory.size(), size - excitatory.size());
        builder.connectFromSources(excitatory, all, excitatory.size() / 10, Synapse.of(weight, 1.5))
                .connectFromSources(inhibitory, all, inhibitory.size() / 10, Synapse.of(-5 * weight, 1.5))
                .drive(all, 2000 / weight, weight)
                .startBetween(all, 0, 20);
        return new ExampleNetwork(builder.build(), Spikes.at(0), 1000);
    }

    /** Returns 100,000 neurons with 20 sources each, which a slow drive makes fire about once a second. */
    public static ExampleNetwork quiet(long seed) {
        NetworkBuilder builder = Network.builder(seed);
        Population all = builder.add(100_000, Neuron.defaults().withRefractory(2));
        builder.connectFromSources(all, all, 20, Synapse.of(0.2, 1.5)).drive(all, 1, 1.5);
        return new ExampleNetwork(builder.build(), Spikes.at(0), 1000);
    }

    /**
     * Returns the CUBA benchmark of Brette et al. (2007), <cite>Simulation of networks of spiking neurons: a review of
     * tools and strategies</cite>: 4,000 neurons with exponential synaptic currents, whose resting potential is above
     * their threshold. Potentials are in mV.
     */
    public static ExampleNetwork cuba(long seed) {
        NetworkBuilder builder = Network.builder(seed);
        Population all = builder.add(
                4000,
                Neuron.defaults()
                        .withTau(20)
                        .withRest(-49)
                        .withThreshold(-50)
                        .withReset(-60)
                        .withRefractory(5)
                        .withExcitatoryTau(5)
                        .withInhibitoryTau(10));
        builder.connectRandomly(all.part(0, 3200), all, 0.02, Synapse.of(1.62, 0.1))
                .connectRandomly(all.part(3200, 800), all, 0.02, Synapse.of(-9, 0.1))
                .startBetween(all, -60, -50);
        return new ExampleNetwork(builder.build(), Spikes.at(0), 1000);
    }

    /** Starts a simulation with the input in place. */
    public Simulation simulate(long seed) {
        return network.simulate(seed).force(inputs);
    }

    /** Returns the spikes of the usual run. */
    public Spikes run(long seed, Run run) {
        return simulate(seed).run(duration, run);
    }
}
