package dev.ansatz.cli.grouping;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.Grouping;
import dev.ansatz.oscillators.Kuramoto;
import dev.ansatz.oscillators.figures.GroupFigures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code ansatz group}: reads the items, groups them with oscillators, and prints the groups. */
@CommandLine.Command(
        description = "Find groups by the synchrony of oscillators, and print a line of CSV for each item.")
public final class GroupCommand extends Command implements Dispatcher.DynamicFlags {
    /** The values of {@code --input}. */
    private enum Kind {
        POINTS,
        ELONGATED,
        AFFINITY,
        SIGNED,
        IMAGE
    }

    @CommandLine.Parameters(
            index = "0",
            paramLabel = "DATA",
            description = "A table, - for standard input, a data set, or a picture.")
    String data = "";

    @CommandLine.Option(
            names = "--input",
            paramLabel = "KIND",
            order = 0,
            description = "points (rows; the default), elongated (rows, with a walk of fixed length),"
                    + " affinity or signed (a square matrix, or links as from,to,weight), or image.")
    @Nullable
    String input;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 1,
            description = "Write to this file, whole or not at all.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--plot",
            paramLabel = "FILE",
            order = 2,
            description = "Also draw the groups and the phases, as .png, .svg or .pdf.")
    @Nullable
    Path plot;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "auto|standard|robust|none",
            order = 3,
            description = "Standardise the columns of points (default: auto, which does so if their spreads differ"
                    + " and it gives clearer groups; none with --distance or elongated).")
    String scale = "auto";

    @CommandLine.Option(
            names = "--distance",
            paramLabel = "X",
            order = 4,
            description = "For points and images: the distance up to which two items attract (default: from the"
                    + " data; 30 grey levels).")
    @Nullable
    Double distance;

    @CommandLine.Option(
            names = "--examples",
            paramLabel = "FILE",
            order = 5,
            description = "For points: learn the couplings from these rows, which have their groups under --label.")
    @Nullable
    String examples;

    @CommandLine.Option(
            names = "--block",
            paramLabel = "N",
            order = 6,
            description =
                    "For an image: the side of the blocks that are averaged (default: until about 2000 are left).")
    @Nullable
    Integer block;

    @CommandLine.Option(
            names = "--no-merge",
            order = 11,
            description = "Run only the paper's network, with a fixed number of frequencies.")
    boolean noMerge;

    @CommandLine.Option(names = "--json", order = 12, description = "Print one JSON object.")
    boolean json;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    private final OptionFlags<Kuramoto> options = OptionFlags.of(Kuramoto.defaults());

    @Override
    public void addFlags(CommandSpec spec, List<String> arguments) {
        options.addTo(spec);
    }

    @Override
    public void execute(Terminal terminal) {
        Kuramoto kuramoto = noMerge ? options.trainer().withMerging(false) : options.trainer();
        if (noMerge && options.given().contains(Map.entry("merge", "yes"))) {
            throw new UsageException("give --merge or --no-merge, not both");
        }
        Kind kind = kind();
        PlotFile.requireKnownSuffix(plot);
        Stream.of(output, plot).filter(Objects::nonNull).forEach(outputs::claim);
        Run run = runFor(terminal);
        Items items = switch (kind) {
            case IMAGE -> Items.ofPicture(PictureFile.read(data), block, distance, run);
            case AFFINITY, SIGNED ->
                new PairTable(kind == Kind.SIGNED, terminal::notice)
                        .read(reading.read(data, reading.reader(), terminal), reading.format.header != null);
            case POINTS, ELONGATED ->
                examples == null
                        ? points(kind, terminal, run)
                        : PointTable.learned(examples, data, reading, terminal, run);
        };

        long start = System.nanoTime();
        Grouping grouping = kuramoto.group(items.couplings(), run);
        double seconds = (System.nanoTime() - start) / 1e9;
        terminal.notices(grouping.notices());
        if (plot != null) {
            List<Figure> figures = new ArrayList<>(items.figures().apply(grouping.groups()));
            figures.add(GroupFigures.phases(
                    kuramoto.replay(items.couplings(), grouping), kuramoto.updates(), grouping.groups()));
            PlotFile.write(figures, plot, terminal);
        }
        new GroupOutput(output, json).print(items, grouping, seconds, terminal);
    }

    /** Returns the kind of input, and refuses the flags that do not apply to it. */
    private Kind kind() {
        String named = Objects.requireNonNullElse(input, PictureFile.isNamedLikeOne(data) ? "image" : "points");
        Kind kind = UsageException.blaming("--input", () -> EnumNames.parse(Kind.class, named));
        refuseUnless(kind == Kind.POINTS, "--input points", "--examples");
        refuseUnless(kind == Kind.IMAGE, "--input image", "--block");
        refuseUnless(
                kind == Kind.IMAGE || (kind == Kind.POINTS && examples == null),
                "images, and points without --examples",
                "--distance");
        refuseUnless(
                kind == Kind.ELONGATED || (kind == Kind.POINTS && examples == null),
                "points without --examples",
                "--scale");
        if (distance != null) {
            double given = distance;
            UsageException.blaming("--distance", () -> Require.positive("it", given));
        }
        return kind;
    }

    private Items points(Kind kind, Terminal terminal, Run run) {
        PointTable.Scale chosen =
                UsageException.blaming("--scale", () -> EnumNames.parse(PointTable.Scale.class, scale));
        Table table = reading.read(data, reading.reader(), terminal);
        if (input == null && PairTable.isHeadedAsLinks(table)) {
            throw new UsageException(
                    table.source() + " looks like a list of links; say --input affinity or signed, or else points");
        }
        PointTable points = new PointTable(table, chosen, terminal, run);
        Double limit = distance;
        if (limit != null) {
            return points.coupledAtFixedScale((rows, inner) -> Couplings.withinDistance(rows, limit, inner));
        }
        return kind == Kind.ELONGATED
                ? points.coupledAtFixedScale(Couplings::elongated)
                : points.coupledBy(chosen == PointTable.Scale.AUTO ? Couplings::points : Couplings::unscaledPoints);
    }
}
