package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedSequences;
import dev.ansatz.core.toolkit.partition.data.PartitionedTable;
import java.io.Serializable;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Prepares the steps in all parts of a table as those of its sample have been. Each part holds whole sequences. */
final class PartitionedSteps {
    private static final int MOST_SYMBOLS = 100_000;

    private final PartitionedTable table;
    private final Table sample;
    private final Partitions<Table> parts;

    /** Takes the table, its sample after screening and masking, and the steps that did the masking. */
    PartitionedSteps(PartitionedTable table, Table sample, List<TableStep> masking) {
        List<Role> roles = sample.columns().stream().map(Column::role).toList();
        this.table = table;
        this.sample = sample;
        this.parts = table.partitions().map(piece -> prepared(piece.table(), roles, masking));
    }

    /** What all sequences share. */
    private record Meaning(List<String> features, List<String> symbols) implements Serializable {
        Sequences of(List<Block> steps) {
            Sequences plain =
                    Sequences.of(steps.stream().map(Matrix::wrap).toList()).withFeatureNames(features);
            return symbols.isEmpty() ? plain : plain.withSymbols(symbols);
        }

        List<Block> stepsOf(Table part) {
            Sequences sequences = part.sequences(symbols);
            return IntStream.range(0, sequences.size())
                    .mapToObj(s -> sequences.get(s).view())
                    .toList();
        }
    }

    /** Returns the sequences of all parts, and those of the sample with the alphabet of all. */
    PartitionedSequences sequences() {
        List<Column> features = sample.columns(Role.FEATURE);
        Meaning meaning = new Meaning(
                features.stream().map(Column::name).toList(),
                features.size() == 1 && features.get(0).isText() ? symbols() : List.of());
        List<Block> drawn = meaning.stepsOf(sample);
        Partitions<Sequences> all = parts.map(meaning::stepsOf).kept().map(meaning::of);

        // One more step tells the sample of the alphabet of all. Pieces keep that, without the step.
        Block witness = Block.zeros(1, features.size());
        witness.set(0, 0, all.reduce(PartitionedSteps::largestSymbol, Math::max));
        return new PartitionedSequences(
                all,
                meaning.of(RowSampling.concat(drawn, List.of(witness)))
                        .split(IntStream.range(0, drawn.size()).toArray(), new int[0])
                        .train());
    }

    /**
     * Returns the notices without that of blank lines, if the sample skips lines only because it is drawn or sorted.
     */
    List<String> withoutFalseGaps(List<String> notices) {
        Table drawn = table.sample();
        boolean asWritten =
                table.partitions().reduce(piece -> (long) piece.table().size(), Long::sum) == drawn.size()
                        && IntStream.range(1, drawn.size()).allMatch(row -> drawn.line(row) > drawn.line(row - 1));
        List<String> gaps =
                asWritten ? List.of() : Screening.noticeBlankLines(drawn).notices();
        return notices.stream().filter(notice -> !gaps.contains(notice)).toList();
    }

    private static Table prepared(Table part, List<Role> roles, List<TableStep> masking) {
        Table screened = part.withColumns(IntStream.range(0, roles.size())
                .mapToObj(j -> part.columns().get(j).withRole(roles.get(j)))
                .toList());
        screened.columns(Role.FEATURE).stream()
                .filter(column -> !column.isText())
                .forEach(screened::requireNumbers);
        Table steps = Timeline.of(screened).stepsOf(screened);
        for (TableStep step : masking) {
            steps = step.transform(steps);
        }
        return steps;
    }

    private List<String> symbols() {
        Set<String> texts = parts.reduce(
                part -> new HashSet<>(part.columns(Role.FEATURE).get(0).texts()), (all, more) -> {
                    all.addAll(more);
                    if (all.size() > MOST_SYMBOLS) {
                        throw new DataException("the steps have over " + MOST_SYMBOLS
                                + " different texts; check that the column holds symbols");
                    }
                    return all;
                });
        texts.remove("");
        return ClassOrder.of(texts);
    }

    /** Returns a number that is no symbol if the steps are not symbols. */
    private static double largestSymbol(Sequences part) {
        return part.alphabetSize() > 0 || part.observedSteps() == 0
                ? Math.max(0, part.alphabetSize() - 1)
                : Double.MAX_VALUE;
    }
}
