package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.flags.PlanFlags;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.core.DataException;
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
import dev.ansatz.spark.internal.Columns;
import dev.ansatz.spark.internal.ModelStore;
import dev.ansatz.spark.internal.Slot;
import dev.ansatz.spark.internal.SparkFit;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code fit}. */
@CommandLine.Command(description = "Train a model on the cluster and save it.")
final class FitJob extends Job implements Dispatcher.DynamicFlags {
    @CommandLine.Mixin
    PlanFlags flags = new PlanFlags();

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A file, folder or pattern of Parquet or CSV.")
    String data = "";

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
            names = {"--ignore", "--id"},
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 21,
            description = "Columns to leave out.")
    List<String> ignored = new ArrayList<>();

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
        Dataset<Row> frame = DataFiles.readTyped(data, format.options(), this::staysText);
        List<String> names = List.of(frame.columns());
        List<String> features = new ArrayList<>(names);
        ignored.forEach(name -> features.remove(resolve(name, names)));
        String classes = label == null ? "" : resolve(label, names);
        if (label == null && plan.needsLabel()) {
            classes = features.isEmpty() ? "" : features.get(features.size() - 1);
            console.notice("the label is the last column, " + Messages.quote(classes) + " (--label names another)");
        }
        if (plan.normalClass().isPresent()) {
            frame = frame.where(isNormal(frame, classes, plan.normalClass().get()));
        }
        Stream.of(classes, steps.sequence, steps.order)
                .filter(name -> !name.isEmpty())
                .forEach(name -> features.remove(resolve(name, names)));
        if (features.isEmpty()) {
            throw new DataException("there are no features to learn from; check --delimiter and --ignore");
        }
        Columns columns = new Columns(
                features,
                texts.stream().map(name -> resolve(name, names)).toList(),
                classes,
                resolve(steps.sequence, names),
                resolve(steps.order, names));
        long start = System.nanoTime();
        Pipeline pipeline = new SparkFit(plan, columns, sample).fit(frame, console.run());
        double seconds = (System.nanoTime() - start) / 1e9;
        ModelStore.write(pipeline, output, spark());
        FitReport report = pipeline.report();
        report.notices().forEach(console::notice);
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

    private boolean staysText(String name, int number) {
        List<String> named = Stream.of(texts, ignored, List.of(steps.sequence))
                .flatMap(List::stream)
                .toList();
        return Names.matcher(named).applyAsInt(name) >= 0 || named.contains(Integer.toString(number));
    }

    private static org.apache.spark.sql.Column isNormal(Dataset<Row> frame, String classes, String normal) {
        return frame.schema().apply(classes).dataType() instanceof NumericType
                ? Slot.column(classes).equalTo(UsageException.blaming("--normal", () -> NumberText.parseReal(normal)))
                : Slot.column(classes).cast(DataTypes.StringType).equalTo(normal);
    }

    /** A column may also be given by its number. */
    private static String resolve(String name, List<String> names) {
        if (name.isEmpty()) {
            return name;
        }
        int index = Names.find(name, names);
        if (index < 0) {
            throw new DataException(
                    "the data has no column " + Messages.quote(name) + "; " + Messages.suggest(name, names));
        }
        return names.get(index);
    }
}
