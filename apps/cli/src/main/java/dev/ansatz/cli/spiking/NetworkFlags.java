package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.examples.ExampleNetwork;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say which network runs, with which input spikes and for how long. */
final class NetworkFlags {
    @CommandLine.Option(
            names = "--synapses",
            paramLabel = "FILE",
            order = 0,
            description = "The network, as pre,post,weight,delay. Neurons are numbered from 0.")
    @Nullable
    String synapses;

    @CommandLine.Option(names = "--network", paramLabel = "MODEL", order = 1, description = "Or a saved network.")
    @Nullable
    Path network;

    @CommandLine.Option(
            names = "--example",
            paramLabel = "NAME",
            order = 2,
            description = "Or a built-in one: coincidence, band-pass, fully-connected, brunel, brunel-small or quiet.")
    @Nullable
    String example;

    @CommandLine.Option(
            names = "--inputs",
            paramLabel = "FILE",
            order = 4,
            description = "Forced spikes, as time,neuron, in any order.")
    @Nullable
    String inputs;

    @CommandLine.Option(
            names = "--duration",
            paramLabel = "MS",
            order = 5,
            description = "The run covers the times from 0 to just before this.")
    @Nullable
    Double duration;

    @CommandLine.Option(
            names = "--neurons",
            paramLabel = "FILE",
            order = 6,
            description = "Neurons that differ, as neuron and any of tau, threshold, reset and refractory.")
    @Nullable
    String neurons;

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    final OptionFlags<Neuron> neuronOptions = OptionFlags.of(Neuron.defaults());

    /** Builds or loads the network, and reads its input spikes. The seed wires a built-in example. */
    ExampleNetwork read(long seed, Terminal terminal) {
        String name = example;
        Double given = duration;
        if (given == null && name == null) {
            throw new UsageException("give the length of the run with --duration MS");
        }
        double length = given == null ? 0 : UsageException.blaming("--duration", () -> Require.positive("it", given));
        Neuron defaults = defaultNeuron();
        SpikingTables tables = new SpikingTables(format, terminal);
        Spikes forced = inputs == null ? Spikes.at(0) : tables.inputs(inputs);
        if (name != null) {
            ExampleNetwork builtIn = ExampleNetwork.named(
                    UsageException.blaming("--example", () -> EnumNames.parse(ExampleNetwork.Name.class, name)), seed);
            return new ExampleNetwork(
                    builtIn.network(),
                    inputs == null ? builtIn.inputs() : forced,
                    given == null ? builtIn.duration() : length);
        }
        if (synapses != null && inputs == null) {
            terminal.notice("without --inputs nothing sets the network off");
        }
        return new ExampleNetwork(
                synapses != null
                        ? tables.network(synapses, neurons, defaults)
                        : Models.load(Objects.requireNonNull(network), Network.class),
                forced,
                length);
    }

    private Neuron defaultNeuron() {
        Neuron neuron = neuronOptions.trainer();
        if (neuron.reset() >= neuron.threshold()) {
            throw new UsageException("--reset must be below --threshold");
        }
        return neuron;
    }
}
