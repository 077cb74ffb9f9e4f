package dev.ansatz.cli;

import dev.ansatz.cli.internal.flags.FormatFlags;
import dev.ansatz.core.DataException;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.read.Heading;
import dev.ansatz.core.internal.read.Names;
import dev.ansatz.core.internal.read.ReadOptions;
import dev.ansatz.core.internal.read.Records;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.model.Models;
import dev.ansatz.reservoir.FaultModel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import picocli.CommandLine;

/** {@code ansatz faults watch}. */
@CommandLine.Command(
        description = "Follow a stream, and print step,score,prediction for each window as soon as it ends.")
final class FaultsWatchCommand extends Command {
    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model from 'ansatz faults fit'.")
    String modelFile = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "STREAM",
            description = "A text file with a row for each step, or - for standard input.")
    String stream = "";

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    @Override
    void execute(Terminal terminal) {
        if (!(Models.load(Path.of(modelFile), Model.class) instanceof FaultModel model)) {
            throw new ModelFileException(modelFile + " holds no model of a stream; make one with: ansatz faults fit");
        }
        ReadOptions options = format.options().with(copy -> {
            copy.expectedNames = model.featureNames();
            copy.live = stream.equals("-");
        });
        if (stream.equals("-")) {
            Records.read(terminal.in(), "standard input", 0, options, records -> follow(model, records, terminal));
        } else {
            Records.read(Path.of(stream), options, records -> follow(model, records, terminal));
        }
    }

    private static void follow(FaultModel model, Records records, Terminal terminal) {
        terminal.notices(records.heading().notices());
        int[] columns = model.featureNames().stream()
                .mapToInt(name -> columnOf(name, records.heading()))
                .toArray();
        records.settleDecimals(columns);
        FaultModel.Monitor monitor = model.newMonitor();
        terminal.print("step,score,prediction\n");
        boolean judged = false;
        while (records.next()) {
            Optional<FaultModel.Verdict> verdict = monitor.observe(Arrays.stream(columns)
                    .mapToDouble(column -> valueOf(records, column))
                    .toArray());
            verdict.ifPresent(found -> terminal.print(found.step() + "," + Words.number(found.score()) + ","
                    + (found.alarm() ? OutlierDetector.OUTLIER : OutlierDetector.INLIER) + "\n"));
            judged |= verdict.isPresent();
        }
        if (!judged) {
            terminal.notice("the stream ended before its first window, which follows 100 steps of warming up");
        }
    }

    private static int columnOf(String name, Heading heading) {
        int column = Names.matcher(heading.names()).applyAsInt(name);
        if (column < 0) {
            throw new DataException(heading.source() + " has no column " + Words.quote(name)
                    + ", which the model needs; it has " + Words.list(heading.names()));
        }
        return column;
    }

    private static double valueOf(Records records, int column) {
        if (records.isGap(column)) {
            throw records.error(column, "a stream may have no gaps; fill them in, as with the last value");
        }
        return records.amount(column);
    }
}
