package dev.ansatz.cli.streams;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import dev.ansatz.reservoir.Distance;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.reservoir.FaultModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz faults fit}. */
@CommandLine.Command(description = "Learn what is normal for a stream with a row for each step.")
final class FaultsFitCommand extends Command {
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
            names = "--window",
            paramLabel = "N",
            order = 3,
            description = "The steps of a window (default: 200, or an eighth of a shorter NORMAL).")
    @Nullable
    Integer window;

    @CommandLine.Option(
            names = "--stride",
            paramLabel = "N",
            order = 4,
            description = "The steps from one window to the next (default: 10).")
    int stride = 10;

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
            names = "--distance",
            paramLabel = "sampled|uniform",
            order = 6,
            description = "Over which states two read-outs are compared (default: sampled).")
    String distance = "sampled";

    @CommandLine.Option(
            names = "--false-alarms",
            paramLabel = "SHARE",
            order = 7,
            description = "The share of normal windows whose dynamics may raise an alarm (default: 0.01).")
    double falseAlarms = 0.01;

    @CommandLine.Option(
            names = "--no-range-check",
            order = 8,
            description = "Judge the dynamics alone, for a stream whose level may go anywhere.")
    boolean noRangeCheck;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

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
        Models.save(model, output);
        Facts facts = new Facts("faults on " + Messages.count(all.size(), "step") + " of " + Messages.list(names));
        facts.add("windows", model.report().options().get("window") + " steps, one every " + stride);
        facts.add("threshold", NumberText.rounded(model.threshold(), 4));
        facts.add("saved to", output.toString());
        terminal.print(facts.toString());
    }

    private FaultDetection detection() {
        FaultDetection plain = detector == null
                ? FaultDetection.defaults()
                : FaultDetection.using(ConfiguredMethod.parse("--detector", detector, 0)
                        .ofRows(VectorOutlierDetector.class, "outlier detector"));
        return UsageException.blaming(
                "faults fit",
                () -> (window == null ? plain.withStride(stride) : plain.withWindow(window, stride))
                        .withInputs(inputs.size())
                        .withFalseAlarms(falseAlarms)
                        .withRangeCheck(!noRangeCheck)
                        .withDistance(EnumNames.parse(Distance.class, distance)));
    }

    private static UnlabeledData stretch(Table table, List<String> names) {
        names.forEach(name -> table.requireNumbers(
                table.column(name), "a channel holds numbers, so correct it or leave it out with --ignore"));
        return table.withColumns(names.stream()
                        .map(name -> table.column(name).withName(name).withRole(Role.FEATURE))
                        .toList())
                .unlabeledWithMissing();
    }
}
