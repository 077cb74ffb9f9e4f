package dev.ansatz.spark.internal.submit;

import dev.ansatz.cli.internal.flags.FormatFlags;
import dev.ansatz.cli.internal.flags.MethodFlags;
import dev.ansatz.core.DataException;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.spark.internal.Columns;
import dev.ansatz.spark.internal.FitPlan;
import dev.ansatz.spark.internal.ModelStore;
import dev.ansatz.spark.internal.Slot;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
final class FitJob extends Job {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "METHOD",
            description = "With --help, its own flags are shown too.")
    String method = "";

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
            names = "--normal",
            paramLabel = "CLASS",
            order = 29,
            description = "For an outlier detector: train on this class alone.")
    @Nullable
    String normal;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "standard|robust|none",
            order = 30,
            description = "Standardise each feature, or not (default: what suits the method).")
    @Nullable
    String scale;

    @CommandLine.Option(
            names = "--missing",
            paramLabel = "median|drop|refuse",
            order = 31,
            description = "Fill gaps, drop their rows, or refuse them (default: median).")
    String missing = "median";

    @CommandLine.Option(
            names = "--sample",
            paramLabel = "N",
            order = 32,
            description = "About the most rows that the driver takes for starts and pictures (default: 100000).")
    int sample = FitPlan.SAMPLE_SIZE;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 34,
            description = "Seed of every random choice (default: 0).")
    long seed;

    @CommandLine.Option(names = "--json", order = 35, description = "Print one JSON object.")
    boolean json;

    private final MethodFlags methodFlags = new MethodFlags();

    @Override
    void addFlags(CommandSpec spec, List<String> arguments) {
        methodFlags.addTo(spec, arguments);
    }

    @Override
    void execute(Console console) {
        // A wrong flag must show before Spark starts.
        FitPlan check = plan(new Columns(List.of(), List.of(), "", steps.sequence, steps.order));
        ModelStore.requireWritable(output, spark());
        Dataset<Row> frame = DataFiles.readTyped(data, format.options(), this::staysText);
        List<String> names = List.of(frame.columns());
        List<String> features = new ArrayList<>(names);
        ignored.forEach(name -> features.remove(resolve(name, names)));
        String classes = label == null ? "" : resolve(label, names);
        if (label == null && (normal != null || check.recipe().input().needsLabel())) {
            classes = features.isEmpty() ? "" : features.get(features.size() - 1);
            console.notice("the label is the last column, " + Messages.quote(classes) + " (--label names another)");
        }
        if (normal != null) {
            frame = frame.where(isNormal(frame, classes, normal));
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
        Pipeline pipeline = plan(columns).fit(frame, console.run());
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

    private FitPlan plan(Columns columns) {
        ConfiguredMethod<?, ?, ?> recipe = ConfiguredMethod.of(method).withSeed(seed);
        for (Map.Entry<String, String> flag : methodFlags.given()) {
            recipe = recipe.with("--" + flag.getKey(), flag.getKey(), flag.getValue());
        }
        if (normal != null && !recipe.makes(OutlierDetector.class)) {
            throw new UsageException("--normal is for outlier detectors, and " + method + " is none");
        }
        String scaling = scale;
        return new FitPlan(
                recipe,
                scaling == null
                        ? null
                        : UsageException.blaming("--scale", () -> EnumNames.parse(Scaling.class, scaling)),
                UsageException.blaming("--missing", () -> EnumNames.parse(Missing.class, missing)),
                columns,
                UsageException.blaming("--sample", () -> Require.atLeast("the sample", RowSampling.FEWEST, sample)));
    }

    private static org.apache.spark.sql.Column isNormal(Dataset<Row> frame, String classes, String normal) {
        return frame.schema().apply(classes).dataType() instanceof NumericType
                ? Slot.column(classes).equalTo(UsageException.blaming("--normal", () -> Option.parseReal(normal)))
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
