package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.spark.AnsatzModel;
import dev.ansatz.spark.internal.Scoring;
import dev.ansatz.spark.internal.Slot;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import picocli.CommandLine;

/** {@code predict}. */
@CommandLine.Command(description = "Write a model's outputs for each row.")
final class PredictJob extends Job {
    /** Keeps the outputs apart from any column of the data, until those are dropped. */
    private static final String PREFIX = "ansatz output ";

    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model file from either 'fit'.")
    String model = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A file, folder or pattern of Parquet or CSV.")
    String data = "";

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
        AnsatzModel stage = AnsatzModel.ofFile(model, spark())
                .setOutputPrefix(PREFIX)
                .setSequenceCol(steps.sequence)
                .setOrderCol(steps.order);
        List<String> numeric = new ArrayList<>(stage.pipeline().featureNames());
        numeric.removeAll(Scoring.textFeatures(stage.pipeline()));
        numeric.add(steps.order);
        Dataset<Row> frame = DataFiles.readTyped(
                data, format.options(), (name, number) -> Names.matcher(numeric).applyAsInt(name) < 0);
        ToIntFunction<String> feature = Names.matcher(stage.pipeline().featureNames());
        List<String> copied = ids.isEmpty()
                ? Stream.of(frame.columns())
                        .filter(name -> feature.applyAsInt(name) < 0)
                        .toList()
                : ids.stream()
                        .map(name -> frame.columns()[Slot.find(name, frame.schema())])
                        .toList();
        Dataset<Row> scored = stage.transform(frame);
        List<String> outputs = Stream.of(scored.columns())
                .filter(name -> name.startsWith(PREFIX))
                .toList();
        List<String> plainNames =
                outputs.stream().map(name -> name.substring(PREFIX.length())).toList();
        DataFiles.write(
                scored.select(Stream.concat(copied.stream(), outputs.stream())
                                .map(Slot::column)
                                .toArray(org.apache.spark.sql.Column[]::new))
                        .toDF(Stream.concat(
                                        copied.stream().map(name -> plainNames.contains(name) ? name + "_id" : name),
                                        plainNames.stream())
                                .toArray(String[]::new)),
                output);
        stage.notices().forEach(console::notice);
    }
}
