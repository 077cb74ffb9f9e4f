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
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.NetworkBuilder;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Synapse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the tables of synapses, neurons and input spikes. Their columns are found by name, or without a header by
 * position.
 */
final class SpikingTables {
    private static final List<String> SYNAPSE_COLUMNS = List.of("pre", "post", "weight", "delay");
    private static final List<String> INPUT_COLUMNS = List.of("time", "neuron");
    private static final List<String> NEURON_COLUMNS = List.of("neuron", "tau", "threshold", "reset", "refractory");

    private final Function<String, Table> reader;
    private final List<Option<Neuron>> options = Neuron.defaults().options();
    private int highestNeuron = -1;

    /** A table with its columns in the expected order. */
    private record OrderedColumns(Table table, List<Column> columns) {
        double number(int row, int column) {
            return columns.get(column).number(row);
        }

        DataException error(int row, int column, String problem) {
            return new DataException(table.where(row, columns.get(column)) + ": " + problem);
        }
    }

    SpikingTables(FormatFlags format, Terminal terminal) {
        TableReader tables = format.applyTo(Tables.reader().withTextColumns(List.of("tau")));
        this.reader = name -> {
            Table table = name.equals("-") ? tables.read(terminal.in(), "standard input") : tables.read(Path.of(name));
            terminal.notices(table.notices());
            return table;
        };
    }

    Spikes inputs(String name) {
        OrderedColumns rows = read(name, INPUT_COLUMNS);
        double[] times = rows.columns().get(0).numbers();
        for (int row = 0; row < times.length; row++) {
            if (times[row] < 0) {
                throw rows.error(row, 0, "the simulation starts at 0; shift the times");
            }
        }
        return Spikes.of(times, neuronNumbers(rows, 1));
    }

    /** Returns the network with as many neurons as these tables, and the inputs read before, name. */
    Network network(String synapsesName, @Nullable String neuronsName, Neuron defaults) {
        OrderedColumns rows = read(synapsesName, SYNAPSE_COLUMNS);
        int[] sources = neuronNumbers(rows, 0);
        int[] targets = neuronNumbers(rows, 1);
        SortedMap<Integer, Neuron> special =
                neuronsName == null ? new TreeMap<>() : neurons(reader.apply(neuronsName), defaults);
        NetworkBuilder builder = Network.builder();
        int added = 0;
        for (Map.Entry<Integer, Neuron> entry : special.entrySet()) {
            if (entry.getKey() > added) {
                builder.add(entry.getKey() - added, defaults);
            }
            added = builder.add(1, entry.getValue()).first() + 1;
        }
        if (highestNeuron >= added) {
            builder.add(highestNeuron + 1 - added, defaults);
        }
        for (int row = 0; row < sources.length; row++) {
            try {
                builder.connect(sources[row], targets[row], Synapse.of(rows.number(row, 2), rows.number(row, 3)));
            } catch (IllegalArgumentException wrong) {
                throw rows.error(row, rows.number(row, 3) > 0 ? 2 : 3, String.valueOf(wrong.getMessage()));
            }
        }
        return builder.build();
    }

    private SortedMap<Integer, Neuron> neurons(Table table, Neuron defaults) {
        for (Column column : table.columns(Role.FEATURE)) {
            if (!NEURON_COLUMNS.contains(Names.fold(column.name()))) {
                throw new DataException(table.source() + " has the column " + Messages.quote(column.name()) + "; "
                        + Messages.suggest(column.name(), NEURON_COLUMNS));
            }
        }
        boolean numbered =
                table.names().stream().anyMatch(name -> Names.fold(name).equals("neuron"));
        int[] numbers = numbered
                ? neuronNumbers(select(table, List.of("neuron")), 0)
                : IntStream.range(0, table.size()).toArray();
        SortedMap<Integer, Neuron> neurons = new TreeMap<>();
        for (int row = 0; row < numbers.length; row++) {
            if (neurons.put(numbers[row], neuron(table, row, defaults)) != null) {
                throw new DataException(table.source() + ", line " + table.line(row) + " repeats neuron " + numbers[row]
                        + "; give each once");
            }
        }
        return neurons;
    }

    /** Returns the neuron of one row. A missing value keeps the default. */
    private Neuron neuron(Table table, int row, Neuron defaults) {
        Neuron neuron = defaults;
        for (Column column : table.columns(Role.FEATURE)) {
            try {
                for (Option<Neuron> option : options) {
                    if (option.name().equals(Names.fold(column.name()))
                            && !column.text(row).isEmpty()) {
                        neuron = option.applyTo(neuron, column.text(row));
                    }
                }
            } catch (IllegalArgumentException wrong) {
                throw new DataException(table.where(row, column) + ": " + wrong.getMessage(), wrong);
            }
        }
        if (neuron.reset() >= neuron.threshold()) {
            throw new DataException(
                    table.source() + ", line " + table.line(row) + ": the reset value must be below the threshold");
        }
        return neuron;
    }

    private OrderedColumns read(String name, List<String> expected) {
        return select(reader.apply(name), expected);
    }

    private static OrderedColumns select(Table table, List<String> expected) {
        ToIntFunction<String> find = table.hasHeader() ? Names.matcher(table.names()) : expected::indexOf;
        if (table.hasHeader()
                ? expected.stream().anyMatch(name -> find.applyAsInt(name) < 0)
                : table.columns().size() != expected.size()) {
            throw new DataException(table.source() + " should have the columns " + String.join(",", expected)
                    + ", but has " + Messages.list(table.names())
                    + (table.hasHeader() ? " (--header no says that the first row is data)" : ""));
        }
        List<Column> columns = expected.stream()
                .map(name -> table.columns().get(find.applyAsInt(name)))
                .toList();
        columns.forEach(column -> table.requireNumbers(column, "correct it"));
        columns.forEach(column -> table.requireNoMissing(column, "fill it in, or remove the row"));
        return new OrderedColumns(table, columns);
    }

    private int[] neuronNumbers(OrderedColumns rows, int column) {
        int[] numbers = new int[rows.table().size()];
        for (int row = 0; row < numbers.length; row++) {
            numbers[row] = (int) rows.number(row, column);
            if (numbers[row] != rows.number(row, column) || numbers[row] < 0 || numbers[row] == Integer.MAX_VALUE) {
                throw rows.error(
                        row,
                        column,
                        Messages.quote(rows.columns().get(column).text(row))
                                + " is no neuron; number them 0, 1, 2 and so on");
            }
            highestNeuron = Math.max(highestNeuron, numbers[row]);
        }
        return numbers;
    }
}
