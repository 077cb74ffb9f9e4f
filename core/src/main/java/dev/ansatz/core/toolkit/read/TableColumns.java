package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.JoinedHeading;
import dev.ansatz.core.internal.read.cells.Cells;
import dev.ansatz.core.internal.read.cells.DoubleList;
import dev.ansatz.core.internal.read.cells.MarkerWords;
import dev.ansatz.core.internal.read.cells.RowBatch;
import dev.ansatz.core.internal.read.dialect.Notations;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.Heading;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The columns of a table that is read in splits. Each is typed by all its cells, and not by those of one block. */
public final class TableColumns {
    private final Heading heading;
    private final List<ColumnEvidence.Type> types;

    TableColumns(FileSet files, List<Survey> surveys, List<String> earlierNotices) {
        List<String> notices = new ArrayList<>(earlierNotices);
        JoinedHeading joined = new JoinedHeading(
                files.name(),
                files.members().stream()
                        .flatMap(member -> member.partitionValues().keySet().stream())
                        .toList(),
                notices);
        Map<String, ColumnEvidence> evidence = new HashMap<>();
        Set<String> empty =
                files.members().stream().map(FileSet.Member::name).collect(Collectors.toCollection(LinkedHashSet::new));
        Notations notations = new Notations();
        for (Survey survey : surveys) {
            if (!survey.cells().isEmpty()) {
                List<String> names = joined.add(Objects.requireNonNull(survey.heading()), survey.selfDescribing());
                String file = survey.split().member().file().name();
                notations.addSigns(file, names, survey.signs());
                Optional.ofNullable(survey.outcome()).ifPresent(outcome -> notations.addMark(file, outcome.mark()));
                IntStream.range(0, names.size())
                        .forEach(j -> evidence.computeIfAbsent(names.get(j), unseen -> new ColumnEvidence())
                                .add(survey.cells().get(j)));
                empty.remove(survey.split().member().name());
            }
        }
        if (evidence.isEmpty()) {
            throw new DataException(
                    files.isSingle()
                            ? files.name() + " has a header but no rows"
                            : "no file of " + files.name() + " has rows");
        }
        if (!empty.isEmpty()) {
            notices.add(files.name() + ": there are no rows in " + Messages.list(empty));
        }
        this.heading = joined.heading();
        this.types = heading.names().stream()
                .map(name -> evidence.getOrDefault(name, new ColumnEvidence()).decide())
                .toList();
    }

    /** Returns the columns without any row, and with the notices. */
    public RowBlock layout() {
        List<String> notices = new ArrayList<>(heading.notices());
        IntStream.range(0, types.size())
                .forEach(j -> types.get(j).markerValues().stream()
                        .sorted()
                        .forEach(marker -> notices.add(MarkerWords.notice(
                                heading.source(), marker, heading.names().get(j)))));
        return new RowBlock(
                new RowBatch(
                        heading.withNotices(notices),
                        types.stream().map(type -> type.missing(0)).toList(),
                        new DoubleList()),
                List.of());
    }

    /** Returns what gives any block of the splits the columns of the whole table, in their order and of their types. */
    public Partitions.Mapper<RowBlock, RowBlock> aligner() {
        Heading all = heading.withNotices(List.of());
        List<ColumnEvidence.Type> decided = types;
        return block -> {
            RowBatch own = block.batch();
            ToIntFunction<String> find = Names.matcher(own.heading().names());
            List<Cells> columns = new ArrayList<>();
            for (ColumnEvidence.Type type : decided) {
                String name = all.names().get(columns.size());
                int place = find.applyAsInt(name);
                if (place < 0 && all.isZeroIfAbsent(name)) {
                    columns.add(type.apply(Cells.ofNumbers(DoubleList.of(block.size(), row -> 0))));
                    continue;
                }
                columns.add(
                        place < 0
                                ? type.missing(block.size())
                                : type.apply(own.columns().get(place)));
            }
            return new RowBlock(new RowBatch(all, columns, own.lines()), block.files());
        };
    }
}
