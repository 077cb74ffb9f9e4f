package dev.ansatz.spiking.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.spiking.Neuron;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Provides the model format of spiking networks, and what {@code ansatz show} prints for one. */
public final class NetworkKind implements ModelKind<ArrayNetwork> {
    private static final int MOST_SHOWN = 40;
    private static final int MOST_DRAWN = 128;
    private static final List<Parameter> PARAMETERS = List.of(
            new Parameter("tau", 1, Neuron::tau, Neuron::withTau),
            new Parameter("threshold", 1, Neuron::threshold, Neuron::withThreshold),
            new Parameter("reset", 1, Neuron::reset, Neuron::withReset),
            new Parameter("refractory", 1, Neuron::refractory, Neuron::withRefractory),
            new Parameter("orderFactor", 1, Neuron::orderFactor, Neuron::withOrderFactor),
            new Parameter("rest", 2, Neuron::rest, Neuron::withRest),
            new Parameter("current", 2, Neuron::current, Neuron::withCurrent),
            new Parameter("excitatoryTau", 2, Neuron::excitatoryTau, Neuron::withExcitatoryTau),
            new Parameter("inhibitoryTau", 2, Neuron::inhibitoryTau, Neuron::withInhibitoryTau));

    /** A parameter of the neurons, with the first format that stores it. */
    private record Parameter(
            String key, int since, ToDoubleFunction<Neuron> getter, BiFunction<Neuron, Double, Neuron> setter) {}

    @Override
    public ModelFormat<ArrayNetwork> format() {
        return ModelFormat.of(
                "spiking-network", 2, ArrayNetwork.class, NetworkKind::write, (fields, report) -> read(fields));
    }

    @Override
    public String command() {
        return "simulate option `network`";
    }

    @Override
    public Report describe(ArrayNetwork network, FeatureSpace space) {
        Table synapses = network.synapses();
        int drawn = Math.min(network.size(), MOST_DRAWN);
        List<String> neurons =
                IntStream.range(0, drawn).mapToObj(Integer::toString).toList();
        return Report.titled("A spiking network of " + network)
                .note("ansatz simulate runs it with option `network=FILE`, and option `csv` lists every synapse.")
                .table(
                        "The first synapses",
                        synapses.selectRows(IntStream.range(0, Math.min(synapses.size(), MOST_SHOWN))
                                .toArray()))
                .figure(new Figure.HeatMap(
                        "Weights" + (drawn < network.size() ? " among the first " + drawn + " neurons" : ""),
                        "to neuron",
                        "from neuron",
                        neurons,
                        neurons,
                        Matrix.of(drawn, drawn, network::weight)))
                .export(synapses)
                .build();
    }

    private static Fields write(ArrayNetwork network) {
        Connectivity connectivity = network.connectivity();
        Fields neurons = Fields.empty();
        for (Parameter parameter : PARAMETERS) {
            neurons = neurons.with(
                    parameter.key(),
                    network.neurons().stream().mapToDouble(parameter.getter()).toArray());
        }
        Fields synapses = Fields.empty()
                .with("pre", connectivity.sources())
                .with("post", connectivity.targets())
                .with("weight", connectivity.weights())
                .with("delay", connectivity.delaysBySynapse())
                .with("fixed", connectivity.fixed().stream().toArray());
        List<Fields> drives = network.drives().stream()
                .map(drive -> Fields.empty()
                        .with("first", drive.first())
                        .with("size", drive.size())
                        .with("rate", drive.rate())
                        .with("weight", drive.weight()))
                .toList();
        return Fields.empty()
                .with("neurons", neurons.with("start", network.potentials()))
                .with("synapses", synapses)
                .with("drives", drives);
    }

    private static ArrayNetwork read(Fields fields) {
        List<Neuron> neurons = readNeurons(fields.child("neurons"), fields.integer("format"));
        double[] starts = fields.child("neurons").numbers("start", neurons.size());
        Arrays.stream(starts).forEach(start -> Magnitudes.checked("start", start));
        List<PoissonDrive> drives = fields.children("drives").stream()
                .map(drive -> new PoissonDrive(
                        drive.integer("first"), drive.integer("size"), drive.number("rate"), drive.number("weight")))
                .toList();
        if (drives.stream().anyMatch(drive -> drive.size() > neurons.size() - drive.first())) {
            throw new IllegalArgumentException("a drive reaches beyond the last neuron");
        }
        return new ArrayNetwork(neurons, starts, readSynapses(fields.child("synapses"), neurons.size()), drives);
    }

    private static List<Neuron> readNeurons(Fields fields, int format) {
        int count = Require.atLeast("the number of neurons", 1, fields.numbers("tau").length);
        List<Parameter> stored = PARAMETERS.stream()
                .filter(parameter -> parameter.since() <= format)
                .toList();
        List<double[]> columns = stored.stream()
                .map(parameter -> fields.numbers(parameter.key()))
                .toList();
        if (columns.stream().anyMatch(column -> column.length != count)) {
            throw new IllegalArgumentException("each parameter of the neurons should have " + count + " values");
        }
        // Equal neurons share one object, as they do in a network that has just been built.
        Map<List<Double>, Neuron> distinct = new HashMap<>();
        return IntStream.range(0, count)
                .mapToObj(i -> distinct.computeIfAbsent(
                        columns.stream().map(column -> column[i]).toList(), values -> neuron(stored, values)))
                .toList();
    }

    private static Neuron neuron(List<Parameter> parameters, List<Double> values) {
        Neuron neuron = Neuron.defaults();
        for (int i = 0; i < values.size(); i++) {
            neuron = parameters.get(i).setter().apply(neuron, values.get(i));
        }
        return Levels.checked(neuron);
    }

    private static Connectivity readSynapses(Fields fields, int neurons) {
        double[] weights = fields.numbers("weight");
        int[] sources = fields.indices("pre", weights.length, neurons);
        int[] targets = fields.indices("post", weights.length, neurons);
        double[] delays = fields.numbers("delay", weights.length);
        BitSet fixed = new BitSet();
        Arrays.stream(fields.indices("fixed", fields.numbers("fixed").length, weights.length))
                .forEach(fixed::set);
        return Connectivity.of(neurons, sink -> {
            for (int i = 0; i < weights.length; i++) {
                sink.add(
                        sources[i],
                        targets[i],
                        Magnitudes.checked("weight", weights[i]),
                        Require.positive("delay", delays[i]),
                        fixed.get(i));
            }
        });
    }
}
