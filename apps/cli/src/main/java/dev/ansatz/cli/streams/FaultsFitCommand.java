package dev.ansatz.cli.streams;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.reservoir.FaultModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code ansatz faults fit}: learns a fault detector from a normal stretch, and saves it. */
@CommandLine.Command(description = "Learn what is normal for a stream with a row for each step.")
final class FaultsFitCommand extends Command implements Dispatcher.DynamicFlags {
    @CommandLine.Parameters(index = "0", paramLabel = "NORMAL", description = "A stretch without faults.")
    String data = "";

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            required = true,
            order = 0,
            description = "The model file to write, .json or .json.gz.")
    Path output = Path.of("");

    @CommandLine.Option(
            names = "--second",
            paramLabel = "FILE",
            order = 1,
            description = "A second normal stretch, whose windows set the limit for those of the first.")
    @Nullable
    String second;

    @CommandLine.Option(
            names = "--inputs",
            paramLabel = "COLUMNS",
            split = ",",
            hideParamSyntax = true,
            order = 2,
            description = "Known inputs, from which the other columns are predicted (default: all predict all).")
    List<String> inputs = new ArrayList<>();

    @CommandLine.Option(
            names = "--detector",
            paramLabel = "METHOD",
            order = 5,
            description =
                    "An outlier detector for the windows, with its options after colons (default: none; the distance"
                            + " to the nearest normal window).")
    @Nullable
    String detector;

    @CommandLine.Option(
            names = "--no-range-check",
            order = 8,
            description = "Judge the dynamics alone, for a stream whose level may go anywhere.")
    boolean noRangeCheck;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    private final OptionFlags<FaultDetection> options = OptionFlags.of(FaultDetection.defaults());

    @Override
    public void addFlags(CommandSpec spec, List<String> arguments) {
        options.addTo(spec);
    }

    @Override
    public void execute(Terminal terminal) {
        FaultDetection detection = detection();
        outputs.claimForModel(output);
        Table table = Preprocessor.of(Input.SEQUENCES)
                .screen(reading.read(data, reading.reader(), terminal))
                .table();
        terminal.notices(table.notices());
        List<String> names = Stream.concat(inputs.stream().map(table::column), table.columns(Role.FEATURE).stream())
                .map(Column::name)
                .distinct()
                .toList();
        UnlabeledData all = stretch(table, names);
        FaultDetection labelled = table.columns(Role.ID).stream()
                .findFirst()
                .map(time -> detection.withTimeColumn(time.name()))
                .orElse(detection);
        FaultModel model = second == null
                ? labelled.fit(all, runFor(terminal))
                : labelled.fit(
                        all,
                        stretch(reading.readLike(table, second, reading.reader(), terminal), names),
                        runFor(terminal));
        terminal.notices(model.report().notices());
        ModelFile.save(model, output, terminal);
        Facts facts = new Facts("faults on " + Messages.count(all.size(), "step") + " of " + Messages.list(names));
        facts.add("windows", model.report().options().get("window") + " steps, one every " + detection.stride());
        facts.add("threshold", NumberText.rounded(model.threshold(), 4));
        facts.add("saved to", output.toString());
        terminal.print(facts.toString());
    }

    private FaultDetection detection() {
        FaultDetection detection = options.trainer().withInputs(inputs.size()).withRangeCheck(!noRangeCheck);
        return detector == null
                ? detection
                : detection.withDetector(ConfiguredMethod.parse("--detector", detector, 0)
                        .ofRows(VectorOutlierDetector.class, "outlier detector"));
    }

    /** Returns the named columns as the channels of a stream, with NaN for a missing value. */
    private static UnlabeledData stretch(Table table, List<String> names) {
        names.forEach(name -> table.requireNumbers(
                table.column(name), "a channel holds numbers, so correct it or leave it out with --ignore"));
        return table.withColumns(names.stream()
                        .map(name -> table.column(name).withName(name).withRole(Role.FEATURE))
                        .toList())
                .unlabeledWithMissing();
    }
}
