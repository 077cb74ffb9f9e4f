package dev.ansatz.spark.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.read.FileSplit;
import dev.ansatz.core.toolkit.read.RowBlock;
import dev.ansatz.core.toolkit.read.SplitFiles;
import dev.ansatz.core.toolkit.read.TableColumns;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.SparkSession;

/**
 * The table that some files hold.
 *
 * @param parts its rows
 * @param layout its columns without any row, and what was assumed or passed over
 */
public record FileTable(JavaRDD<SpreadTable.Part> parts, Table layout) {

    /** Reads files, folders or patterns as one table. */
    public static FileTable read(SparkSession spark, List<String> paths, ReadOptions options) {
        InputFiles input = new InputFiles(spark, paths);
        SplitFiles files = SplitFiles.ofTable(input.files(), options, input.splitBytes(), input);
        TableColumns columns = files.columns();
        Partitions.Mapper<RowBlock, RowBlock> aligner = columns.aligner();
        return new FileTable(
                input.spread(files.splits())
                        .mapPartitionsWithIndex((partition, splits) -> parts(partition, splits, aligner), false),
                Tables.of(columns.layout()));
    }

    /** Returns the rows with their columns as they are in a changed layout: in its roles, kept, or as text. */
    public SpreadTable as(Table changed, List<String> texts) {
        List<Role> roles = changed.columns().stream().map(Column::role).toList();
        List<String> kept = changed.columns().stream()
                .filter(Column::isKept)
                .map(Column::name)
                .toList();
        Set<String> asText =
                texts.stream().map(name -> changed.column(name).name()).collect(Collectors.toSet());
        return new SpreadTable(parts, block -> {
            Table read = Tables.of(block);
            Table table = read.withColumns(IntStream.range(0, roles.size())
                    .mapToObj(j -> {
                        Column column = read.columns().get(j);
                        return (asText.contains(column.name()) ? Column.ofText(column.name(), column.texts()) : column)
                                .withRole(roles.get(j));
                    })
                    .toList());
            for (String name : kept) {
                table = table.withKept(name);
            }
            return table;
        });
    }

    private static Iterator<SpreadTable.Part> parts(
            int partition, Iterator<FileSplit> splits, Partitions.Mapper<RowBlock, RowBlock> aligner) {
        AtomicLong next = new AtomicLong(SpreadTable.Part.position(partition, 0));
        return Lazily.map(
                InputFiles.read(splits, reader -> () -> Optional.ofNullable(reader.nextBlock())),
                block -> new SpreadTable.Part(aligner.apply(block), next.getAndAdd(block.size())));
    }
}
