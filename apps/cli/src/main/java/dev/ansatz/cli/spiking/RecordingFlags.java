package dev.ansatz.cli.spiking;

import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Recorder;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.examples.ExampleNetwork;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that record membrane potentials. */
final class RecordingFlags {
    private static final int MOST_BY_DEFAULT = 10;
    /** A sample is held by its recorder, whose array doubles as it grows, and again by the table and the figure. */
    private static final int BYTES_PER_SAMPLE = 64;

    @CommandLine.Option(
            names = "--record",
            paramLabel = "NEURONS",
            split = ",",
            hideParamSyntax = true,
            order = 13,
            description = "Record the potentials of these neurons, such as 0,5-7, for --potentials or --plot.")
    List<String> ranges = new ArrayList<>();

    @CommandLine.Option(
            names = "--potentials",
            paramLabel = "FILE",
            order = 14,
            description = "Write them to this CSV file, as time,v0,v5 and so on (default: of the first ten neurons).")
    @Nullable
    Path file;

    @CommandLine.Option(
            names = "--interval",
            paramLabel = "MS",
            order = 15,
            description = "The time between their samples. It changes no spike (default: 0.1).")
    double interval = 0.1;

    boolean areGiven() {
        return file != null || !ranges.isEmpty();
    }

    /** Starts the recorders, and returns them by neuron. */
    SortedMap<Integer, Recorder> start(Simulation simulation, ExampleNetwork scenario) {
        UsageException.blaming("--interval", () -> Require.positive("it", interval));
        int size = scenario.network().size();
        List<Population> chosen = ranges.isEmpty() && file != null
                ? List.of(new Population(0, Math.min(MOST_BY_DEFAULT, size)))
                : ranges.stream()
                        .map(range -> UsageException.blaming("--record", () -> NeuronRange.parse(range, size)))
                        .toList();
        double samples = chosen.stream().mapToDouble(Population::size).sum() * scenario.duration() / interval;
        Memory.require("recording so many potentials at this --interval", BYTES_PER_SAMPLE * samples);
        SortedMap<Integer, Recorder> recorders = new TreeMap<>();
        chosen.stream()
                .flatMapToInt(Population::neurons)
                .distinct()
                .forEach(neuron -> recorders.put(neuron, simulation.recordPotential(neuron, interval)));
        return recorders;
    }

    /** Writes the samples, if a file is wanted. */
    void write(SortedMap<Integer, Recorder> recorders, Terminal terminal) {
        if (file != null) {
            List<Column> columns = new ArrayList<>();
            columns.add(Column.ofNumbers(
                    "time", recorders.values().iterator().next().times()));
            recorders.forEach((neuron, samples) -> columns.add(Column.ofNumbers("v" + neuron, samples.values())));
            terminal.deliver(Table.of(columns), file, null);
        }
    }
}
