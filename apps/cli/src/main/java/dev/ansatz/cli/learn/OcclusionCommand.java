package dev.ansatz.cli.learn;

import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.competition.Occlusion;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** {@code ansatz occlusion}: scores a transformer's features on images with missing pixels. */
@CommandLine.Command(
        description =
                "Score any transformer's features on images that lose pixels, and print a line of CSV for each level.")
public final class OcclusionCommand extends Command {
    @CommandLine.Parameters(
            index = "0",
            paramLabel = "METHOD",
            description = "A transformer, with any options after colons: pcbc:components=100.")
    String method = "";

    @CommandLine.Parameters(
            index = "1",
            paramLabel = "TRAIN",
            description = "Labelled images, a row each: a file or a data set.")
    String train = "";

    @CommandLine.Parameters(index = "2", paramLabel = "TEST", description = "Others to test on.")
    String test = "";

    @CommandLine.Option(
            names = "--levels",
            paramLabel = "SHARES",
            split = ",",
            hideParamSyntax = true,
            order = 0,
            description = "The shares of pixels to drop (default: 0,0.2,0.4,0.6).")
    List<Double> levels = new ArrayList<>();

    @CommandLine.Option(
            names = "--stage",
            paramLabel = "original|shrunk|whitened",
            order = 1,
            description = "Which pixels are dropped (default: shrunk).")
    String stage = "shrunk";

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 2,
            description = "Seed of the masks and of the method (default: 0).")
    long seed;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    @Override
    public void execute(Terminal terminal) {
        Trainer<UnlabeledData, VectorTransformer> trainer = ConfiguredMethod.parse("METHOD", method, seed)
                .ofRows(VectorTransformer.class, "transformer that learns without labels");
        Occlusion staged = UsageException.blaming(
                "--stage",
                () -> Occlusion.defaults().withSeed(seed).withStage(EnumNames.parse(Occlusion.Stage.class, stage)));
        Occlusion occlusion = levels.isEmpty()
                ? staged
                : UsageException.blaming(
                        "--levels",
                        () -> staged.withLevels(
                                levels.stream().mapToDouble(level -> level).toArray()));
        Table known = reading.read(train, reading.reader(), terminal);
        Table unseen = reading.read(test, reading.reader(), terminal);
        if (known.hasHeader() && unseen.hasHeader()) {
            unseen = unseen.withColumns(Stream.concat(
                            known.columns(Role.FEATURE).stream()
                                    .map(Column::name)
                                    .map(unseen::column),
                            unseen.columns(Role.LABEL).stream())
                    .toList());
        }
        double[] accuracies = occlusion.accuracies(trainer, known.labeled(), unseen.labeled(), runFor(terminal));
        Column shares = Column.ofNumbers(
                "occlusion",
                occlusion.levels().stream().mapToDouble(level -> level).toArray());
        terminal.deliver(Table.of(shares, Column.ofNumbers("accuracy", accuracies)), null, null);
    }
}
