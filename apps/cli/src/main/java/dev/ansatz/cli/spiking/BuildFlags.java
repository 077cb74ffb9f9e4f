package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.NetworkBuilder;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Synapse;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that build a network of the user's own. */
final class BuildFlags {
    @CommandLine.Option(
            names = "--synapses",
            paramLabel = "FILE",
            order = 0,
            description = "The network, as pre,post,weight,delay. Neurons are numbered from 0.")
    @Nullable
    String synapses;

    @CommandLine.Option(
            names = "--neurons",
            paramLabel = "FILE",
            order = 6,
            description = "Neurons that differ, as neuron and any of tau, threshold, rest, reset, refractory, current,"
                    + " excitatory-tau, inhibitory-tau and start.")
    @Nullable
    String neurons;

    @CommandLine.Option(
            names = "--size",
            paramLabel = "N",
            order = 6,
            description = "The number of neurons (default: up to the highest that a file names, or one).")
    @Nullable
    Integer size;

    @CommandLine.Option(
            names = "--weight",
            paramLabel = "X",
            order = 7,
            description = "One weight for all of --synapses, in place of the column.")
    @Nullable
    Double weight;

    @CommandLine.Option(names = "--delay", paramLabel = "MS", order = 7, description = "The same for the delay.")
    @Nullable
    Double delay;

    @CommandLine.Option(
            names = "--start",
            paramLabel = "X|LOW:HIGH",
            order = 8,
            description = "The initial potential, or a range to draw each from (default: rest).")
    @Nullable
    String start;

    @CommandLine.Option(
            names = "--drive",
            paramLabel = "HZ:WEIGHT[:NEURONS]",
            order = 8,
            description = "An independent Poisson input to each neuron, or to a range such as 0-79. May be repeated.")
    List<String> drives = new ArrayList<>();

    final OptionFlags<Neuron> neuronOptions = OptionFlags.of(Neuron.defaults());

    /** Tells whether any flag describes neurons, which suffices for a network without synapses. */
    boolean describeNeurons() {
        return neurons != null
                || size != null
                || start != null
                || !drives.isEmpty()
                || !neuronOptions.given().isEmpty();
    }

    /** Returns the network. The seed draws the initial potentials. */
    Network build(SpikingTables tables, long seed) {
        Neuron defaults = neuronOptions.trainer();
        try {
            Network.builder().add(1, defaults);
        } catch (IllegalArgumentException conflict) {
            throw new UsageException(String.valueOf(conflict.getMessage()));
        }
        Synapse any = Synapse.of(1, 1);
        UsageException.applying(any, "--weight", weight, (synapse, value) -> synapse.withWeights(value, value));
        UsageException.applying(any, "--delay", delay, (synapse, value) -> synapse.withDelays(value, value));
        Consumer<NetworkBuilder> wiring = synapses == null ? builder -> {} : tables.synapses(synapses, weight, delay);
        SortedMap<Integer, SpikingTables.NeuronRow> special =
                neurons == null ? new TreeMap<>() : tables.neurons(neurons, defaults);
        Population all = new Population(0, count(tables.neuronCount()));
        NetworkBuilder builder = Network.builder(seed);
        int added = 0;
        for (Map.Entry<Integer, SpikingTables.NeuronRow> entry : special.entrySet()) {
            if (entry.getKey() > added) {
                builder.add(entry.getKey() - added, defaults);
            }
            added = builder.add(1, entry.getValue().kind()).first() + 1;
        }
        if (all.size() > added) {
            builder.add(all.size() - added, defaults);
        }
        UsageException.applying(builder, "--start", start, (same, text) -> start(builder, all, text));
        special.forEach((neuron, row) ->
                row.start().ifPresent(value -> builder.startBetween(all.part(neuron, 1), value, value)));
        drives.forEach(text -> UsageException.blaming("--drive", () -> drive(builder, all, text)));
        wiring.accept(builder);
        return start == null ? builder.build() : UsageException.blaming("--start", builder::build);
    }

    private int count(int named) {
        int least = Math.max(1, named);
        Integer given = size;
        return given == null ? least : UsageException.blaming("--size", () -> Require.atLeast("it", least, given));
    }

    private static NetworkBuilder start(NetworkBuilder builder, Population all, String text) {
        String[] ends = text.split(":", 2);
        return builder.startBetween(all, NumberText.parseReal(ends[0]), NumberText.parseReal(ends[ends.length - 1]));
    }

    private static NetworkBuilder drive(NetworkBuilder builder, Population all, String text) {
        String[] parts = text.split(":", 3);
        if (parts.length < 2) {
            throw new IllegalArgumentException(
                    Messages.quote(text) + " lacks a weight; give the rate in Hz and the weight, as in 2000:0.5");
        }
        return builder.drive(
                parts.length == 3 ? NeuronRange.parse(parts[2], all.size()) : all,
                NumberText.parseReal(parts[0]),
                NumberText.parseReal(parts[1]));
    }
}
