package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.flags.PlanFlags;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.plan.FitPlan;
import dev.ansatz.spark.internal.FileTable;
import dev.ansatz.spark.internal.ModelStore;
import dev.ansatz.spark.internal.SparkFit;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code fit}. */
@CommandLine.Command(description = "Train a model on the cluster and save it.")
final class FitJob extends Job implements Dispatcher.DynamicFlags {
    @CommandLine.Mixin
    PlanFlags flags = new PlanFlags();

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Files, folders or patterns.")
    List<String> data = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    String output = "";

    @CommandLine.Option(
            names = "--label",
            paramLabel = "COLUMN",
            order = 20,
            description = "The classes (default for a classifier: the last column).")
    @Nullable
    String label;

    @CommandLine.Option(
            names = "--id",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 21,
            description = "Columns that name the rows.")
    List<String> ids = new ArrayList<>();

    @CommandLine.Option(
            names = "--ignore",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 21,
            description = "Columns to leave out.")
    List<String> ignored = new ArrayList<>();

    @CommandLine.Option(
            names = "--keep",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 23,
            description = "Columns to take as they are, although they look like ids or times, or hold wild values.")
    List<String> kept = new ArrayList<>();

    @CommandLine.Option(
            names = "--text",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 22,
            description = "Columns that hold categories, although they look like numbers.")
    List<String> texts = new ArrayList<>();

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    @CommandLine.Mixin
    SequenceFlags steps = new SequenceFlags();

    @CommandLine.Option(
            names = "--sample",
            paramLabel = "N",
            order = 32,
            description = "About the most rows that the driver takes for starts and pictures (default: 100000).")
    int sample = SparkFit.SAMPLE_SIZE;

    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    boolean json;

    @Override
    public void addFlags(CommandSpec spec, List<String> arguments) {
        flags.addTo(spec, arguments);
    }

    @Override
    void execute(Console console) {
        // A wrong flag must show before Spark starts.
        FitPlan plan = flags.plan();
        UsageException.blaming("--sample", () -> Require.atLeast("the sample", RowSampling.FEWEST, sample));
        SparkFit.requirePossible(plan, steps.sequence);
        ModelStore.requireWritable(output, spark());
        FileTable table = DataFiles.read(data, reader(), console);
        Table layout = withLabel(steps.applyTo(withRoles(table.layout())), plan, console);
        long start = System.nanoTime();
        Pipeline pipeline = new SparkFit(plan, sample).fit(table.as(layout, texts), steps.order, console.run());
        double seconds = (System.nanoTime() - start) / 1e9;
        ModelStore.write(pipeline, output, spark());
        FitReport report = pipeline.report();
        report.notices().forEach(console::notice);
        ModelFile.noticeKeptRows(pipeline, console::notice);
        console.print(
                json,
                Fields.empty()
                        .with("method", report.method())
                        .with("features", pipeline.featureNames().size())
                        .with("seconds", seconds)
                        .with("arithmetic", arithmeticOfExecutors())
                        .with("iterations", report.iterations())
                        .with("converged", report.converged())
                        .with("objective", report.objective())
                        .with("options", Fields.of(report.options())),
                report + ", in " + NumberText.rounded(seconds, 2) + " s; saved to " + output);
    }

    private static String arithmeticOfExecutors() {
        return JavaSparkContext.fromSparkContext(spark().sparkContext())
                .parallelize(List.of(0), 1)
                .map(ignored -> Arithmetic.fastest().name())
                .first();
    }

    private TableReader reader() {
        return format.applyTo(
                Tables.reader().withTextColumns(texts).withTextColumns(ids).withTextColumns(steps.textColumns()));
    }

    private Table withRoles(Table layout) {
        Stream.of(texts, kept, ignored, Stream.ofNullable(label).toList())
                .flatMap(List::stream)
                .forEach(name -> Names.requireUnambiguous(name, layout.names()));
        texts.forEach(layout::column);
        Table table = layout;
        for (String name : kept) {
            table = table.withKept(name);
        }
        for (String name : ignored) {
            table = table.withRole(name, Role.IGNORED);
        }
        return DataFiles.withIds(table, ids);
    }

    private Table withLabel(Table layout, FitPlan plan, Console console) {
        if (label != null) {
            return layout.withLabel(label);
        }
        List<Column> features = layout.columns(Role.FEATURE);
        if (!plan.needsLabel()
                || features.isEmpty()
                || !layout.columns(Role.LABEL).isEmpty()) {
            return layout;
        }
        String last = features.get(features.size() - 1).name();
        console.notice("the label is the last column, " + Messages.quote(last) + " (--label names another)");
        return layout.withLabel(last);
    }
}
