package dev.ansatz.cli.kinetics;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.hmm.OnlineFilter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers each row of a stream with its filtered state as soon as it is read. It keeps one filter for each sequence.
 */
public final class StreamFilter {
    private final FilteredModel model;
    private final Records records;
    private final int[] features;
    private final OptionalInt id;
    private final OptionalInt sequence;
    private final ToIntFunction<String> symbols;
    private final Map<String, OnlineFilter> filters = new HashMap<>();

    /**
     * Finds the columns. The id and the column of sequences are those named, or else as in training if they are there.
     */
    public StreamFilter(Pipeline pipeline, Records records, @Nullable String idName, @Nullable String sequenceName) {
        this.model = FilteredModel.of(pipeline.model(Model.class));
        this.records = records;
        List<String> names = pipeline.featureNames();
        boolean inOrder =
                !records.heading().named() && records.heading().names().size() == names.size();
        this.features = IntStream.range(0, names.size())
                .map(j -> inOrder ? j : required(names.get(j)))
                .toArray();
        this.id = optional(idName, pipeline.trainingColumn(Role.ID));
        this.sequence = optional(sequenceName, pipeline.trainingColumn(Role.GROUP));
        this.symbols = Names.matcher(model.symbols());
    }

    /** Writes the header, and then a line of CSV for each row until the stream ends. */
    public void copyTo(OutputStream out) throws IOException {
        List<String> header = new ArrayList<>(model.outputNames());
        id.ifPresent(column -> {
            String name = records.heading().names().get(column);
            header.add(0, header.contains(name) ? name + "_id" : name);
        });
        write(header, out);
        if (model.symbols().isEmpty()) {
            records.settleDecimals(features);
        }
        while (records.next()) {
            OnlineFilter filter = filters.computeIfAbsent(
                    sequence.isPresent() ? records.text(sequence.getAsInt()) : "",
                    name -> model.filters().get());
            double[] observation =
                    Arrays.stream(features).mapToDouble(this::value).toArray();
            try {
                filter.update(observation);
            } catch (DataException foreign) {
                throw records.error(features[0], String.valueOf(foreign.getMessage()));
            }
            List<String> cells = new ArrayList<>();
            id.ifPresent(column -> cells.add(records.text(column)));
            cells.add(Integer.toString(filter.state()));
            IntStream.range(0, model.states())
                    .forEach(state -> cells.add(NumberText.shortest(filter.probability(state))));
            write(cells, out);
        }
    }

    private double value(int column) {
        if (records.isMissing(column)) {
            return Double.NaN;
        }
        if (model.symbols().isEmpty()) {
            return records.amount(column);
        }
        // A text that training never saw becomes the first symbol beyond the alphabet.
        int symbol = symbols.applyAsInt(records.text(column));
        return symbol < 0 ? model.symbols().size() : symbol;
    }

    /** Writes one line at once. A first cell that may need quotes or escaping takes the slower way through a table. */
    private static void write(List<String> cells, OutputStream out) throws IOException {
        if (cells.get(0).chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '.' || c == ':')) {
            out.write((String.join(",", cells) + "\n").getBytes(UTF_8));
        } else {
            Tables.write(
                    Table.of(IntStream.range(0, cells.size())
                            .mapToObj(i -> Column.ofText("cell " + i, List.of(cells.get(i))))
                            .toList()),
                    out,
                    false);
        }
        out.flush();
    }

    private OptionalInt optional(@Nullable String named, Optional<String> inTraining) {
        return named != null
                ? OptionalInt.of(required(named))
                : inTraining.stream()
                        .mapToInt(Names.matcher(records.heading().names()))
                        .filter(column -> column >= 0)
                        .findFirst();
    }

    private int required(String name) {
        int column = Names.find(name, records.heading().names());
        if (column < 0) {
            throw new DataException(records.heading().source() + " has no column " + Messages.quote(name) + "; it has "
                    + Messages.list(records.heading().names()));
        }
        return column;
    }
}
