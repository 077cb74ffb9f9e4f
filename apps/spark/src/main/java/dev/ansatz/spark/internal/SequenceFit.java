package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedSequences;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Fits a model to the sequences of a data frame. */
final class SequenceFit {
    private static final int MOST_SYMBOLS = 100_000;

    private SequenceFit() {}

    /** Whole sequences, each with the position of its first step in the frame. */
    private record Raw(ColumnBatch batch, long[] positions) implements Serializable {}

    /** A sequence. Its random draw comes from its key, since a position depends on the cut into partitions. */
    private record Sequence(long position, double draw, Block steps) implements Serializable {}

    /** What all sequences share. */
    private record Meaning(List<String> features, List<String> symbols) implements Serializable {
        Sequences of(List<Block> steps) {
            Sequences plain =
                    Sequences.of(steps.stream().map(Matrix::wrap).toList()).withFeatureNames(features);
            return symbols.isEmpty() ? plain : plain.withSymbols(symbols);
        }
    }

    static Pipeline fit(Dataset<Row> frame, SparkFit request, Run run) {
        Columns columns = request.columns();
        List<Slot> features = columns.slots(frame, false);
        Slot group = Slot.of(frame.schema(), Slot.find(columns.sequence(), frame.schema()), Role.GROUP, true);
        List<Slot> slots = RowSampling.concat(features, List.of(group));
        try (Cache cache = new Cache()) {
            Partitions<Raw> raw = new RddPartitions<>(
                            Steps.inBatches(
                                            frame,
                                            columns.sequence(),
                                            columns.order(),
                                            ColumnBatch.rowsFor(slots.size()))
                                    .map(rows -> raw(rows, slots)),
                            cache)
                    .kept();
            raw.reduce(part -> Census.of(part.batch(), 0), Census::plus)
                    .requireUsable(slots, columns, request.plan().missing());
            Meaning meaning = new Meaning(
                    features.stream().map(Slot::name).toList(),
                    features.size() == 1 && features.get(0).isText() ? symbols(raw) : List.of());
            Partitions<List<Sequence>> coded =
                    raw.map(part -> coded(part, meaning)).kept();
            Partitions<Sequences> parts = coded.map(
                    some -> meaning.of(some.stream().map(Sequence::steps).toList()));
            Sequences sample = sample(coded, parts, meaning, request.sampleRows(features.size()));
            return request.plan()
                    .untuned()
                    .fitPartitions(
                            new PartitionedSequences(parts, sample),
                            ColumnBatch.of(slots, List.of()).tableLike(frame.schema()),
                            run);
        }
    }

    private static Raw raw(List<Row> rows, List<Slot> slots) {
        ColumnBatch batch = ColumnBatch.of(slots, rows);
        return new Raw(
                batch,
                batch.table().rowsBySequence().stream()
                        .mapToLong(steps -> Steps.position(rows.get(steps[0])))
                        .toArray());
    }

    private static List<String> symbols(Partitions<Raw> raw) {
        Set<String> texts =
                raw.reduce(part -> new HashSet<>(Arrays.asList(part.batch().texts()[0])), (all, more) -> {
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

    private static List<Sequence> coded(Raw part, Meaning meaning) {
        Table table = part.batch().table();
        Sequences sequences = table.sequences(meaning.symbols());
        List<String> keys = table.groups().stream().distinct().toList();
        return IntStream.range(0, sequences.size())
                .mapToObj(s -> new Sequence(
                        part.positions()[s],
                        RowSampling.uniform(keys.get(s).hashCode()),
                        sequences.get(s).view()))
                .toList();
    }

    /** Takes all sequences if their steps are within the limit, and otherwise the first steps of some. */
    private static Sequences sample(
            Partitions<List<Sequence>> coded, Partitions<Sequences> parts, Meaning meaning, int limit) {
        double[] counts = parts.sum(part -> new double[] {part.size(), (double) part.steps()});
        double chance = Math.max(RowSampling.FEWEST / counts[0], limit / counts[1]);
        int longest = counts[1] <= limit ? limit : Math.max(RowSampling.FEWEST, limit / RowSampling.FEWEST);
        List<Block> drawn = coded
                .reduce(
                        some -> some.stream()
                                .filter(one -> one.draw() < chance)
                                .map(one -> new Sequence(
                                        one.position(),
                                        one.draw(),
                                        one.steps().rowsFrom(0, longest).copy()))
                                .toList(),
                        RowSampling::concat)
                .stream()
                .sorted(Comparator.comparingLong(Sequence::position))
                .map(Sequence::steps)
                .toList();
        // One more step tells the sample of the alphabet of all. Pieces keep that, without the step.
        Block witness = Block.zeros(1, meaning.features().size());
        witness.set(0, 0, parts.reduce(SequenceFit::largestSymbol, Math::max));
        return meaning.of(RowSampling.concat(drawn, List.of(witness)))
                .split(IntStream.range(0, drawn.size()).toArray(), new int[0])
                .train();
    }

    /** Returns a number that is no symbol if the steps are not symbols. */
    private static double largestSymbol(Sequences part) {
        return part.alphabetSize() > 0 || part.observedSteps() == 0
                ? Math.max(0, part.alphabetSize() - 1)
                : Double.MAX_VALUE;
    }
}
