package dev.ansatz.cli.streams;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.ModelFileException;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.reservoir.FaultModel;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz faults watch}: applies a fault detector to a file, or to standard input as it comes in. */
@CommandLine.Command(
        description = "Follow a stream, and print step,score,prediction as each window ends or an alarm begins.")
final class FaultsWatchCommand extends Command {

    @CommandLine.Parameters(index = "0", paramLabel = "MODEL", description = "A model from 'ansatz faults fit'.")
    String modelFile = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "STREAM",
            description = "A text file with a row for each step, or - for standard input.")
    String stream = "";

    @CommandLine.Option(
            names = "--explain",
            order = 0,
            description = "Add the channel that is most at fault, and each channel's part in the score.")
    boolean explain;

    @CommandLine.Option(
            names = "--plot",
            paramLabel = "FILE",
            order = 1,
            description = "When the stream ends, draw its score, channels and alarms over time, as .png, .svg or .pdf.")
    @Nullable
    Path plot;

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    @Override
    public void execute(Terminal terminal) {
        PlotFile.requireKnownSuffix(plot);
        if (plot != null) {
            outputs.claim(plot);
        }
        if (!(Models.load(Path.of(modelFile), Model.class) instanceof FaultModel model)) {
            throw new ModelFileException(modelFile + " holds no model of a stream; make one with: ansatz faults fit");
        }
        ReadOptions options = format.options()
                .with(ReadOptions.EXPECTED_NAMES, model.featureNames())
                .with(ReadOptions.LIVE, stream.equals("-"));
        Optional<FaultPicture> picture = Optional.ofNullable(plot).map(file -> new FaultPicture(model));
        if (stream.equals("-")) {
            Records.read(
                    terminal.in(),
                    "standard input",
                    0,
                    options,
                    records -> VerdictPrinter.follow(model, records, explain, picture, terminal));
        } else {
            Records.read(
                    Path.of(stream),
                    options,
                    records -> VerdictPrinter.follow(model, records, explain, picture, terminal));
        }
        if (plot != null) {
            PlotFile.write(picture.orElseThrow().figures(), plot, terminal);
        }
    }
}
