package dev.ansatz.cli;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.recipe.Recipe;
import dev.ansatz.core.internal.recipe.WrongCall;
import dev.ansatz.core.learn.VectorOutlierDetector;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.reservoir.Distance;
import dev.ansatz.reservoir.FaultDetection;
import dev.ansatz.reservoir.FaultModel;
import dev.ansatz.reservoir.Forecaster;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz faults fit}. */
@CommandLine.Command(description = "Learn what is normal for a stream with a row for each step.")
final class FaultsFitCommand extends Command {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "NORMAL",
            description = "A stretch without faults. Its second half sets the threshold, unless --second is given.")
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
            description = "A second normal stretch, for the threshold.")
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
            description = "The steps of a window (default: 200).")
    int window = 200;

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
            description = "Any outlier detector, with its options after colons (default: svdd:nu=0.05).")
    String detector = "svdd:nu=0.05";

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
            description = "The share of the second stretch that lies above the threshold (default: 0.01).")
    double falseAlarms = 0.01;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    @Override
    void execute(Terminal terminal) {
        FaultDetection plain = FaultDetection.using(
                Recipe.parse("--detector", detector, 0).ofRows(VectorOutlierDetector.class, "outlier detector"));
        FaultDetection detection = WrongCall.blaming(
                "faults fit",
                () -> plain.withWindow(window, stride)
                        .withInputs(inputs.size())
                        .withFalseAlarms(falseAlarms)
                        .withDistance(Words.parseConstant(Distance.class, distance)));
        outputs.claimForModel(output);
        Table table = PipelineTrainer.of(Input.SEQUENCES, Forecaster.defaults())
                .withMissing(Missing.REFUSE)
                .screen(reading.read(data, reading.reader(), terminal));
        terminal.notices(table.notices());
        List<String> names = Stream.concat(inputs.stream().map(table::column), table.columns(Role.FEATURE).stream())
                .map(Column::name)
                .distinct()
                .toList();
        UnlabeledData all = stretch(table, names);
        Split<UnlabeledData> stretches = second == null
                ? all.split(
                        IntStream.range(0, all.size() / 2).toArray(),
                        IntStream.range(all.size() / 2, all.size()).toArray())
                : new Split<>(all, stretch(reading.readLike(table, second, reading.reader(), terminal), names));

        FaultModel model = detection.fit(stretches.train(), stretches.test(), runFor(terminal));
        terminal.notices(model.report().notices());
        Models.save(model, output);
        Facts facts =
                new Facts("faults on " + Words.count(stretches.train().size(), "step") + " of " + Words.list(names));
        facts.add(
                "threshold",
                Words.rounded(model.threshold(), 4) + ", from "
                        + Words.count(stretches.test().size(), "further step"));
        facts.add("saved to", output.toString());
        terminal.print(facts.toString());
    }

    private static UnlabeledData stretch(Table table, List<String> names) {
        return table.withColumns(names.stream()
                        .map(name -> table.column(name).withName(name).withRole(Role.FEATURE))
                        .toList())
                .unlabeled();
    }
}
