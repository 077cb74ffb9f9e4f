package dev.ansatz.cli;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.TableReader;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.internal.AtomicFile;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.model.Pipeline;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz predict}. */
@CommandLine.Command(description = "Apply a model to new rows, and print a line of CSV for each.")
final class PredictCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model file.")
    String model = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "DATA",
            description = "A file, - for standard input, or a data set. Columns are matched by name.")
    String data = "";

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
            description = "For an outlier detector: the largest score that is still normal ('ansatz show' lists some).")
    @Nullable
    Double threshold;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    private long rowsWritten;

    @Override
    void execute(Terminal terminal) {
        TableReader reader = reading.reader();
        Run run = runFor(terminal);
        Pipeline pipeline = withThreshold(ModelFile.load(Path.of(model)));
        AtomicFile.Content predictions = out -> {
            try {
                reading.forEachBatch(
                        data,
                        pipeline.configure(reader),
                        terminal,
                        batch -> append(pipeline.predict(batch, run), out, terminal));
            } catch (UncheckedIOException failure) {
                throw Objects.requireNonNull(failure.getCause());
            }
        };
        if (output == null || output.toString().equals("-")) {
            terminal.write(predictions);
        } else {
            requireWritable(output);
            AtomicFile.write(output, predictions);
        }
    }

    private Pipeline withThreshold(Pipeline pipeline) {
        Double moved = threshold;
        if (moved == null) {
            return pipeline;
        }
        if (!(pipeline.model(Model.class) instanceof VectorOutlierDetector detector)) {
            throw new WrongCall("--threshold is for outlier detectors, and " + model + " holds none");
        }
        return pipeline.withModel(WrongCall.blaming("--threshold", () -> detector.withThreshold(moved)));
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
