package dev.ansatz.cli.transfer;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Alignment;
import dev.ansatz.transfer.Clouds;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code ansatz align}: fits the map from a target table onto a source table, and saves it. */
@CommandLine.Command(description = "Map a target table onto a source table, without knowing which row goes with which.")
public final class AlignCommand extends Command implements Dispatcher.DynamicFlags {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "SOURCE",
            description = "The table that has the labels, if any (--label).")
    String sourceName = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "TARGET",
            description = "The table to map, with any columns and rows.")
    String targetName = "";

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "MODEL",
            order = 0,
            description = "The model file to write. 'ansatz predict' applies it to target rows.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--pairs",
            paramLabel = "FILE",
            order = 1,
            description = "Known pairs: a source row and a target row on each line, by --id or by number from 1.")
    @Nullable
    Path pairs;

    @CommandLine.Option(
            names = "--target-label",
            paramLabel = "COLUMN",
            order = 2,
            description = "Labels of all target rows, or of a few, to guide the map.")
    @Nullable
    String targetLabel;

    @CommandLine.Option(names = "--json", order = 11, description = "Print one JSON object.")
    boolean json;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    private final OptionFlags<Aligner> options = OptionFlags.of(Aligner.defaults());

    @Override
    public void addFlags(CommandSpec spec, List<String> arguments) {
        options.addTo(spec);
    }

    @Override
    public void execute(Terminal terminal) {
        Aligner aligner = options.trainer();
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claimForModel(output);
        }
        Split<Table> tables = reading.readBoth(sourceName, targetName, terminal);
        TableAlignment job = new TableAlignment(tables.train(), tables.test(), targetLabel, terminal::notice);
        List<Clouds.Pair> known = pairs == null
                ? List.of()
                : PairsFile.read(pairs, tables.train(), tables.test(), reading.format.charset());
        long start = System.nanoTime();
        Pipeline pipeline = job.fit(aligner, known, run);
        double seconds = (System.nanoTime() - start) / 1e9;

        terminal.notices(pipeline.report().notices());
        ModelFile.save(pipeline, output, terminal);
        print(pipeline.model(Alignment.class), tables.train(), tables.test(), seconds, terminal);
    }

    private void print(Alignment alignment, Table source, Table target, double seconds, Terminal terminal) {
        Fields figures = Fields.empty()
                .with("dimensions", alignment.source().columns())
                .with("relativeMismatch", alignment.relativeMismatch())
                .with("seconds", seconds);
        String used = Objects.requireNonNull(alignment.report().options().get("scale"));
        if (json) {
            terminal.printJson(figures.with("scale", used)
                    .with("iterations", alignment.report().iterations())
                    .with("converged", alignment.report().converged())
                    .with("objective", alignment.report().objective()));
        } else {
            Facts facts = new Facts(Messages.count(target.size(), "row") + " of " + target.source() + " onto "
                    + source.size() + " of " + source.source());
            facts.add("scale", used);
            facts.addAll(figures);
            terminal.print(facts.toString());
        }
    }
}
