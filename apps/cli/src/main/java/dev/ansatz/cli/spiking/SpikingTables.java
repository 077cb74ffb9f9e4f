package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.NetworkBuilder;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Population;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Synapse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the tables of synapses, neurons and input spikes, and notes the highest neuron that they name. */
final class SpikingTables {
    private static final List<Option<Neuron>> OPTIONS = Neuron.defaults().options();
    private static final List<String> NEURON_COLUMNS = Stream.concat(
                    Stream.of("neuron", "start"), OPTIONS.stream().map(Option::name))
            .toList();
    private static final List<String> ALL_COLUMNS = Stream.concat(
                    Stream.of("pre", "post", "weight", "delay", "time"), NEURON_COLUMNS.stream())
            .toList();

    private final Function<String, Table> reader;
    private final NamedColumns names;
    private final Terminal terminal;
    private int highestNeuron = -1;

    /**
     * A row of the table of neurons.
     *
     * @param kind the parameters
     * @param start the initial potential, if the row has one
     */
    record NeuronRow(Neuron kind, Optional<Double> start) {}

    SpikingTables(FormatFlags format, Map<String, String> renamed, Terminal terminal) {
        this.terminal = terminal;
        this.names = NamedColumns.of(renamed, ALL_COLUMNS);
        TableReader tables =
                format.applyTo(Tables.reader().withTextColumns(List.of(renamed.getOrDefault("tau", "tau"))));
        this.reader = name -> {
            Table table = name.equals("-") ? tables.read(terminal.in(), "standard input") : tables.read(Path.of(name));
            terminal.notices(table.notices());
            return table;
        };
    }

    /** Returns the number of neurons that the tables so far need. */
    int neuronCount() {
        return highestNeuron + 1;
    }

    Spikes inputs(String name) {
        Table table = reader.apply(name);
        List<Column> columns = numbers(table, List.of("time", "neuron"));
        double[] times = columns.get(0).numbers();
        for (int row = 0; row < times.length; row++) {
            if (times[row] < 0) {
                throw new DataException(
                        table.where(row, columns.get(0)) + ": the simulation starts at 0; shift the times");
            }
        }
        return Spikes.of(times, neuronNumbers(table, columns.get(1)));
    }

    /** Reads synapses, and returns what adds them to a network. A weight or delay for all replaces its column. */
    Consumer<NetworkBuilder> synapses(String name, @Nullable Double weight, @Nullable Double delay) {
        Table table = reader.apply(name);
        List<String> expected = new ArrayList<>(List.of("pre", "post", "weight", "delay"));
        expected.removeIf(
                column -> (weight != null && column.equals("weight")) || (delay != null && column.equals("delay")));
        List<Column> columns = numbers(table, expected);
        int[] sources = neuronNumbers(table, columns.get(0));
        int[] targets = neuronNumbers(table, columns.get(1));
        Column last = columns.get(columns.size() - 1);
        return builder -> {
            for (int row = 0; row < sources.length; row++) {
                double ownWeight = weight != null ? weight : columns.get(2).number(row);
                double ownDelay = delay != null ? delay : last.number(row);
                try {
                    builder.connect(sources[row], targets[row], Synapse.of(ownWeight, ownDelay));
                } catch (IllegalArgumentException wrong) {
                    throw new DataException(
                            table.where(row, ownDelay > 0 ? columns.get(2) : last) + ": " + wrong.getMessage(), wrong);
                }
            }
        };
    }

    /** Reads the neurons that differ from a default one. */
    SortedMap<Integer, NeuronRow> neurons(String name, Neuron defaults) {
        Table table = reader.apply(name);
        Map<String, Column> columns = new LinkedHashMap<>();
        NEURON_COLUMNS.forEach(usual -> names.find(table, usual).ifPresent(column -> columns.put(usual, column)));
        for (Column column : table.columns(Role.FEATURE)) {
            if (columns.values().stream().noneMatch(known -> known.name().equals(column.name()))) {
                throw new DataException(table.source() + " has the column " + Messages.quote(column.name()) + "; "
                        + Messages.suggest(column.name(), NEURON_COLUMNS));
            }
        }
        Optional.ofNullable(columns.get("start")).ifPresent(column -> table.requireNumbers(column, "correct it"));
        int[] numbers = columns.containsKey("neuron")
                ? neuronNumbers(table, names.numbers(table, List.of("neuron")).get(0))
                : IntStream.range(0, table.size()).toArray();
        SortedMap<Integer, NeuronRow> neurons = new TreeMap<>();
        for (int row = 0; row < numbers.length; row++) {
            if (neurons.put(numbers[row], neuronRow(table, columns, row, defaults)) != null) {
                throw new DataException(table.source() + ", line " + table.line(row) + " repeats neuron " + numbers[row]
                        + "; give each once");
            }
            highestNeuron = Math.max(highestNeuron, numbers[row]);
        }
        return neurons;
    }

    /** Returns the neuron of one row. A missing value keeps the default. */
    private static NeuronRow neuronRow(Table table, Map<String, Column> columns, int row, Neuron defaults) {
        Neuron neuron = defaults;
        for (Option<Neuron> option : OPTIONS) {
            Column column = columns.get(option.name());
            if (column == null || column.text(row).isEmpty()) {
                continue;
            }
            try {
                String text = column.isText() ? column.text(row) : NumberText.shortest(column.number(row));
                neuron = option.applyTo(neuron, text);
            } catch (IllegalArgumentException wrong) {
                throw new DataException(table.where(row, column) + ": " + wrong.getMessage(), wrong);
            }
        }
        Optional<Double> start = Optional.ofNullable(columns.get("start"))
                .map(column -> column.number(row))
                .filter(value -> !value.isNaN());
        try {
            // Building the neuron by itself finds values that do not fit together, while their line is known.
            NetworkBuilder alone = Network.builder();
            Population only = alone.add(1, neuron);
            start.ifPresent(value -> alone.startBetween(only, value, value).build());
        } catch (IllegalArgumentException wrong) {
            throw new DataException(table.source() + ", line " + table.line(row) + ": " + wrong.getMessage(), wrong);
        }
        return new NeuronRow(neuron, start);
    }

    private List<Column> numbers(Table table, List<String> expected) {
        List<Column> columns = names.numbers(table, expected);
        names.orderNotice(table, expected).ifPresent(terminal::notice);
        return columns;
    }

    private int[] neuronNumbers(Table table, Column column) {
        int[] numbers = new int[table.size()];
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = (int) column.number(row);
            if (numbers[row] != column.number(row) || numbers[row] < 0 || numbers[row] == Integer.MAX_VALUE) {
                throw new DataException(table.where(row, column) + ": " + Messages.quote(column.text(row))
                        + " is no neuron; number them 0, 1, 2 and so on");
            }
            highestNeuron = Math.max(highestNeuron, numbers[row]);
        }
        return numbers;
    }
}
