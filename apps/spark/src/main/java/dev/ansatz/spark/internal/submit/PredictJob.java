package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.spark.AnsatzModel;
import dev.ansatz.spark.internal.FileTable;
import dev.ansatz.spark.internal.Scoring;
import dev.ansatz.spark.internal.TableScoring;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.util.CollectionAccumulator;
import picocli.CommandLine;

/** {@code predict}. */
@CommandLine.Command(description = "Write a model's outputs for each row.")
final class PredictJob extends Job {
    private static final int MOST_NOTICES = 20;

    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model file from either 'fit'.")
    String model = "";

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Files, folders or patterns.")
    List<String> data = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FOLDER",
            order = 0,
            description = "A new folder: of Parquet if its name ends in .parquet, and else of CSV.")
    String output = "";

    @CommandLine.Option(
            names = "--id",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 21,
            description = "Columns that name the rows (default: all that are no features). They are copied.")
    List<String> ids = new ArrayList<>();

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    @CommandLine.Mixin
    SequenceFlags steps = new SequenceFlags();

    @Override
    void execute(Console console) {
        DataFiles.requireNew(output);
        Pipeline pipeline = AnsatzModel.ofFile(model, spark()).pipeline();
        TableReader reader = format.applyTo(Tables.reader().withTextColumns(ids).withTextColumns(steps.textColumns()));
        FileTable table = DataFiles.read(data, pipeline.configure(reader).withSparseBatches(false), console);
        Table layout = steps.applyTo(DataFiles.withIds(table.layout(), ids));
        if (pipeline.task().isSequential()) {
            layout = layout.withRole(Scoring.sequenceOf(pipeline, steps.sequence), Role.GROUP);
        }
        int[] copied = copied(layout, pipeline);
        CollectionAccumulator<String> notices = spark().sparkContext().collectionAccumulator();
        Dataset<Row> scored =
                TableScoring.apply(pipeline, table.as(layout, List.of()), layout, copied, steps.order, notices);
        DataFiles.write(scored, output);
        notices.value().stream().distinct().limit(MOST_NOTICES).forEach(console::notice);
    }

    /** Returns the places of the ids, or else of all columns that can be told from the features by their names. */
    private int[] copied(Table layout, Pipeline pipeline) {
        List<String> names = layout.names();
        if (!ids.isEmpty()) {
            return ids.stream()
                    .mapToInt(name -> Names.find(name, names))
                    .distinct()
                    .toArray();
        }
        ToIntFunction<String> find = Names.matcher(names);
        Set<Integer> features =
                pipeline.featureNames().stream().map(find::applyAsInt).collect(Collectors.toSet());
        return features.contains(-1)
                ? new int[0]
                : IntStream.range(0, names.size())
                        .filter(j -> !features.contains(j))
                        .toArray();
    }
}
