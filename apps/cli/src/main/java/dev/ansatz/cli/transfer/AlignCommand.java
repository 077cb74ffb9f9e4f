package dev.ansatz.cli.transfer;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.model.Preprocessing;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.transfer.Aligner;
import dev.ansatz.transfer.Alignment;
import dev.ansatz.transfer.Clouds;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz align}. */
@CommandLine.Command(description = "Map a target table onto a source table, without knowing which row goes with which.")
public final class AlignCommand extends Command {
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
            description = "Labels of all target rows, or of a few, to steer the map.")
    @Nullable
    String targetLabel;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "auto|none|standard|rows",
            order = 3,
            description = "Take both tables as they are, standardise their columns, or scale their rows to length 1"
                    + " (default: auto, which tries the others if the first leaves doubt).")
    String scale = "auto";

    @CommandLine.Option(
            names = "--dimensions",
            paramLabel = "N",
            order = 4,
            description = "Most dimensions of the shared space (default: 16).")
    int dimensions = 16;

    @CommandLine.Option(
            names = "--restarts",
            paramLabel = "N",
            order = 5,
            description = "Searches that compete (default: 3).")
    int searches = 3;

    @CommandLine.Option(
            names = "--affine-start",
            order = 6,
            description = "Also try to undo a linear distortion or loud irrelevant columns; for few dimensions.")
    boolean affineStart;

    @CommandLine.Option(names = "--kernel-form", order = 7, description = "Let the map bend.")
    boolean kernelForm;

    @CommandLine.Option(
            names = "--algorithm",
            paramLabel = "search|paper",
            order = 8,
            description = "Ours, or the paper's as printed (default: search).")
    String algorithm = "search";

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 9,
            description = "Seed of every random choice (default: 0).")
    long seed;

    @CommandLine.Option(names = "--json", order = 10, description = "Print one JSON object.")
    boolean json;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    @Override
    public void execute(Terminal terminal) {
        Aligner.Scale scaling = UsageException.blaming("--scale", () -> EnumNames.parse(Aligner.Scale.class, scale));
        Aligner aligner = UsageException.blaming(
                "align",
                () -> Aligner.defaults()
                        .withScale(scaling)
                        .withDimensions(dimensions)
                        .withRestarts(searches)
                        .withAffineStart(affineStart)
                        .withKernelForm(kernelForm)
                        .withSeed(seed)
                        .withAlgorithm(EnumNames.parse(Aligner.Algorithm.class, algorithm)));
        Run run = runFor(terminal);
        if (output != null) {
            outputs.claimForModel(output);
        }
        Split<Table> tables = reading.readBoth(sourceName, targetName, terminal);
        Table source = tables.train();
        Table target = withoutLabels(tables.test(), source, terminal);
        if (source.columns(Role.LABEL).isEmpty()) {
            terminal.notice("without --label, every column of both tables is a feature, and no label is transferred");
        }
        long start = System.nanoTime();
        Preprocessing ofSource =
                Preprocessor.of(Input.UNLABELED).withScaling(Scaling.NONE).fit(source, run);
        terminal.notices(ofSource.report().notices());
        UnlabeledData sourceRows = ofSource.apply(source, run);
        Pipeline pipeline = PipelineTrainer.of(
                        Input.UNLABELED,
                        (targetRows, inner) -> aligner.fit(clouds(source, sourceRows, target, targetRows), inner))
                .withScaling(Scaling.NONE)
                .fit(target, run);
        double seconds = (System.nanoTime() - start) / 1e9;

        terminal.notices(pipeline.report().notices());
        if (output == null) {
            terminal.notice("the model is not saved; name a file with -o");
        } else {
            Models.save(pipeline, output);
            terminal.notice("the model file holds the source's " + Messages.count(sourceRows.size(), "row")
                    + " in the shared space, with any ids and labels, which matching needs;"
                    + " share it only as you would share the source");
        }
        print(pipeline.model(Alignment.class), source, target, seconds, terminal);
    }

    private void print(Alignment alignment, Table source, Table target, double seconds, Terminal terminal) {
        Fields figures = Fields.empty()
                .with("dimensions", alignment.source().columns())
                .with("relativeMismatch", alignment.relativeMismatch())
                .with("seconds", seconds);
        String used = alignment.report().options().getOrDefault("scale", scale);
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

    /** Labels of the target are never features, and steer the map only if that is asked for. */
    private Table withoutLabels(Table target, Table source, Terminal terminal) {
        Table result = targetLabel == null ? target : target.withRole(targetLabel, Role.IGNORED);
        Set<String> labelNames = Stream.of(source, target)
                .flatMap(table -> table.columns(Role.LABEL).stream())
                .map(label -> Names.fold(label.name()))
                .collect(Collectors.toSet());
        for (Column column : result.columns()) {
            if (labelNames.contains(Names.fold(column.name()))
                    && (column.role() == Role.FEATURE || column.role() == Role.LABEL)) {
                terminal.notice("column " + Messages.quote(column.name()) + " of " + target.source()
                        + " is not used (--target-label would use it)");
                result = result.withRole(column.name(), Role.IGNORED);
            }
        }
        return result;
    }

    private Clouds clouds(Table source, UnlabeledData sourceRows, Table target, UnlabeledData targetRows) {
        Clouds clouds = source.columns(Role.LABEL).isEmpty()
                ? Clouds.of(sourceRows, targetRows)
                : Clouds.of(sourceRows.withLabels(source.labels()), targetRows);
        for (Column id : source.columns(Role.ID)) {
            clouds = clouds.withSourceNames(id.texts());
        }
        if (targetLabel != null) {
            clouds = clouds.withTargetLabels(
                    Names.respelled(target.column(targetLabel).texts(), ClassOrder.of(clouds.sourceLabels())));
        }
        return pairs == null
                ? clouds
                : clouds.withPairs(PairsFile.read(pairs, source, target, reading.format.charset()));
    }
}
