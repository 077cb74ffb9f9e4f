package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.FlagSpelling;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.learn.Classifier;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.text.ReportText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz show}: prints or draws what a saved model has learned. */
@CommandLine.Command(description = "Show what a model has learned, in the data's own names and units.")
public final class ShowCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model file.")
    String model = "";

    @CommandLine.Option(
            names = "--plot",
            paramLabel = "FILE",
            order = 0,
            description = "Also draw it, as .png or .svg.")
    @Nullable
    Path plot;

    @CommandLine.Option(names = "--csv", order = 1, description = "Print the learned values as CSV, in full precision.")
    boolean csv;

    @CommandLine.Option(
            names = "--data",
            paramLabel = "FILE",
            order = 2,
            description = "Rows to draw in the plot. A model file keeps none for that.")
    @Nullable
    String data;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    @Override
    public void execute(Terminal terminal) {
        PlotFile.requireKnownSuffix(plot);
        Stream.ofNullable(plot).forEach(outputs::claim);
        Model stored = Models.load(Path.of(model), Model.class);
        Model whole = stored instanceof VectorModel bare ? Pipeline.of(bare) : stored;
        FitReport fit = whole.report();
        Optional<PlottedRows> rows = Optional.ofNullable(data).map(file -> rowsOf(file, whole, terminal));
        Model last = whole instanceof Pipeline pipeline ? pipeline.model(Model.class) : whole;
        // Only a pipeline has features with units.
        FeatureSpace space = whole instanceof Pipeline pipeline ? pipeline.modelSpace() : FeatureSpace.of(List.of());
        Report report = Plugins.kindOf(last)
                .map(kind -> describe(kind, last, space, rows))
                .orElseThrow(() -> new ModelFileException(model + " holds nothing that can be shown"));
        if (csv) {
            Table table =
                    report.export().orElseThrow(() -> new DataException(fit.method() + " has no table for --csv"));
            terminal.write(out -> Tables.write(table, out, true));
        } else {
            Facts facts = new Facts(fit.method());
            facts.add("fit", fit.toString());
            facts.add("options", Facts.assignments(fit.options()));
            terminal.notices(fit.notices());
            terminal.print((fit.stop() == FitReport.Stop.NOT_FITTED ? "" : facts + "\n")
                    + FlagSpelling.of(ReportText.of(report)));
        }
        if (plot != null) {
            PlotFile.write(report.figures(), plot);
        }
    }

    private PlottedRows rowsOf(String file, Model whole, Terminal terminal) {
        if (!(whole instanceof Pipeline pipeline) || pipeline.task().isSequential()) {
            throw new UsageException("--data is only for models of rows, and " + model + " holds none");
        }
        Table table = reading.read(file, pipeline.configure(reading.reader()), terminal);
        List<String> names = table.columns(Role.ID).stream()
                .findFirst()
                .map(Column::texts)
                .orElseGet(() -> IntStream.range(0, table.size())
                        .mapToObj(row -> "line " + table.lineInFile(row))
                        .toList());
        return new PlottedRows(pipeline.prepare(table, runFor(terminal)), labelsOf(table, pipeline), names);
    }

    /** Returns the table's labels. Without {@code --label}, that is the last column that holds the model's classes. */
    private static List<String> labelsOf(Table table, Pipeline pipeline) {
        Set<String> classes = pipeline.model(Model.class) instanceof Classifier<?> classifier
                ? Set.copyOf(classifier.classes())
                : Set.of();
        return table.columns(Role.LABEL).stream()
                .findFirst()
                .or(() -> table.columns(Role.FEATURE).stream()
                        .filter(column -> !pipeline.featureNames().contains(column.name()))
                        .filter(column -> column.texts().stream().anyMatch(classes::contains))
                        .reduce((earlier, later) -> later))
                .map(Column::texts)
                .orElse(List.of());
    }

    private static <M extends Model> Report describe(
            ModelKind<M> kind, Model model, FeatureSpace space, Optional<PlottedRows> rows) {
        M typed = kind.format().type().cast(model);
        return rows.isPresent() ? kind.describe(typed, space, rows.get()) : kind.describe(typed, space);
    }
}
