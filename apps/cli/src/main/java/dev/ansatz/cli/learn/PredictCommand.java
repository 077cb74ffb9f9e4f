package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.kinetics.FilteredModel;
import dev.ansatz.cli.kinetics.StreamFilter;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.cli.streams.ForecastPicture;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.SequenceModel;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.io.AtomicFile;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.reservoir.ForecastModel;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz predict}: applies a saved model to a table, in batches unless its rows are time steps. */
@CommandLine.Command(description = "Apply a model to new rows, and print a line of CSV for each.")
public final class PredictCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model file.")
    String model = "";

    @CommandLine.Parameters(
            index = "1..*",
            arity = "1..*",
            paramLabel = "DATA",
            description = "Files or folders, - for standard input, or a data set. Columns are matched by name.")
    List<String> data = new ArrayList<>();

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "Write to this file, whole or not at all.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--threshold",
            paramLabel = "X",
            order = 1,
            description = "For an outlier detector: the largest score that is still normal ('ansatz show' lists some)."
                    + " For a calibrated classifier, P or CLASS=P: answer with that class from this probability on.")
    @Nullable
    String threshold;

    @CommandLine.Option(
            names = "--reject",
            paramLabel = "P",
            order = 1,
            description = "For a calibrated classifier: give no answer if the likeliest class has less probability.")
    @Nullable
    String reject;

    @CommandLine.Option(
            names = "--level",
            paramLabel = "P",
            order = 1,
            description = "For a forecaster: the share of values that its intervals should hold, or 0 for no intervals"
                    + " (default: as in training).")
    @Nullable
    Double level;

    @CommandLine.Option(
            names = "--explain",
            order = 1,
            description = "Add each feature's contribution to the answer, and for LVQ the smallest change that"
                    + " gives another.")
    boolean explain;

    @CommandLine.Option(
            names = "--filtered",
            order = 1,
            description = "For a hidden Markov model: use only the rows up to each step. Standard input is then"
                    + " answered line by line.")
    boolean filtered;

    @CommandLine.Option(
            names = "--plot",
            paramLabel = "FILE",
            order = 2,
            description = "Also draw the first features row by row, coloured by prediction, or a series with its"
                    + " forecasts, as .png, .svg or .pdf.")
    @Nullable
    Path plot;

    @CommandLine.Option(
            names = "--sequence",
            paramLabel = "COLUMN",
            order = 3,
            description = "The column that separates sequences (default: the one named as in training).")
    @Nullable
    String sequence;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    private final PredictionPicture picture = new PredictionPicture();
    private List<Figure> forecastFigures = List.of();
    private long rowsWritten;

    @Override
    public void execute(Terminal terminal) {
        PlotFile.requireKnownSuffix(plot);
        if (plot != null) {
            outputs.claim(plot);
        }
        boolean prints = output == null || output.toString().equals("-");
        if (!prints) {
            outputs.claim(Objects.requireNonNull(output));
        }
        TableReader reader = reading.reader()
                .withUnusedOptionsRefused(true)
                .withTextColumns(Stream.ofNullable(sequence).toList());
        Run run = runFor(terminal);
        Pipeline stored = withLevel(withThreshold(ModelFile.load(Path.of(model))));
        Pipeline pipeline = filtered ? stored.withModel(FilteredModel.of(stored.model(Model.class))) : stored;
        boolean live = filtered && data.equals(List.of("-"));
        refuseUnless(!live, "whole tables, not for a stream", "--plot", "--explain", "--transpose");
        pipeline.rule()
                .flatMap(rule -> DecisionFlags.describe(
                        rule, pipeline.model(VectorClassifier.class).classes()))
                .ifPresent(terminal::notice);
        AtomicFile.Content predictions = out -> {
            try {
                if (live) {
                    follow(stored, out, terminal);
                    return;
                }
                // The state at a step depends on the whole sequence.
                boolean whole = pipeline.task().isSequential();
                TableReader configured = pipeline.configure(reader);
                reading.forEachBatch(
                        data,
                        // An explanation fills in the zeros, and a sparse batch has too many rows for that.
                        explain ? configured.withSparseBatches(false) : configured,
                        whole,
                        terminal,
                        batch -> append(predict(pipeline, batch, run), out, terminal));
            } catch (UncheckedIOException failure) {
                throw Objects.requireNonNull(failure.getCause());
            }
        };
        if (prints) {
            terminal.write(predictions);
        } else {
            AtomicFile.write(Objects.requireNonNull(output), predictions);
        }
        if (plot != null) {
            PlotFile.write(forecastFigures.isEmpty() ? picture.figures() : forecastFigures, plot, terminal);
        }
    }

    private void follow(Pipeline pipeline, OutputStream out, Terminal terminal) {
        boolean ofWords = pipeline.model(Model.class) instanceof SequenceModel model
                && !model.symbols().isEmpty();
        ReadOptions options = reading.format
                .options()
                .with(ReadOptions.EXPECTED_NAMES, pipeline.featureNames())
                .with(ReadOptions.TEXT_COLUMNS, ofWords ? pipeline.featureNames() : List.of())
                .with(ReadOptions.LIVE, true);
        Records.read(terminal.in(), "standard input", 0, options, records -> {
            terminal.notices(records.heading().notices());
            try {
                new StreamFilter(pipeline, records, reading.idColumn(), sequence).copyTo(out);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
    }

    private Table predict(Pipeline pipeline, Table batch, Run run) {
        Table rows = sequence == null ? batch : batch.withRole(sequence, Role.GROUP);
        Table predictions = explain ? pipeline.explain(rows, run) : pipeline.predict(rows, run);
        if (plot != null && pipeline.model(Model.class) instanceof ForecastModel) {
            forecastFigures = ForecastPicture.of(pipeline, rows, predictions);
        } else if (plot != null) {
            picture.add(pipeline.features(rows), predictions, pipeline.task().isSequential());
        }
        return predictions;
    }

    private Pipeline withLevel(Pipeline pipeline) {
        refuseUnless(pipeline.model(Model.class) instanceof ForecastModel, "forecasters", "--level");
        Double share = level;
        return share == null
                ? pipeline
                : pipeline.withModel(UsageException.blaming(
                        "--level", () -> pipeline.model(ForecastModel.class).withLevel(share)));
    }

    private Pipeline withThreshold(Pipeline pipeline) {
        refuseUnless(pipeline.task() == Task.CLASSIFICATION, "classifiers", "--reject");
        String text = threshold;
        if (text != null && pipeline.model(Model.class) instanceof VectorOutlierDetector detector) {
            return pipeline.withModel(
                    UsageException.blaming("--threshold", () -> detector.withThreshold(NumberText.parseReal(text))));
        }
        refuseUnless(pipeline.task() == Task.CLASSIFICATION, "classifiers and outlier detectors", "--threshold");
        return DecisionFlags.ruleOf(threshold, reject).map(pipeline::withRule).orElse(pipeline);
    }

    private void append(Table predictions, OutputStream out, Terminal terminal) {
        terminal.notices(predictions.notices());
        try {
            Tables.write(predictions, out, rowsWritten == 0);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        rowsWritten += predictions.size();
    }
}
