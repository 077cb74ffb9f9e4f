package dev.ansatz.cli.grouping;

import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.cli.flags.ReadingFlags;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Preprocessing;
import dev.ansatz.core.model.Preprocessor;
import dev.ansatz.core.model.ScreenedTable;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.Grouping;
import dev.ansatz.oscillators.Kuramoto;
import dev.ansatz.oscillators.figures.GroupFigures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz group}. */
@CommandLine.Command(
        description = "Find groups by the synchrony of oscillators, and print a line of CSV for each item.")
public final class GroupCommand extends Command {
    private static final int USUAL_BLOCKS = 2000;
    private static final double UNEVEN_SPREAD = 10;

    private enum Scale {
        AUTO,
        STANDARD,
        ROBUST,
        NONE
    }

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
            description = "Also draw the groups and the phases, as .png or .svg.")
    @Nullable
    Path plot;

    @CommandLine.Option(
            names = "--scale",
            paramLabel = "auto|standard|none",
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
            names = "--max-groups",
            paramLabel = "N",
            order = 7,
            description = "The most groups that can come out (default: no limit; 10 with --no-merge).")
    @Nullable
    Integer maxGroups;

    @CommandLine.Option(
            names = "--updates",
            paramLabel = "N",
            order = 8,
            description = "The most updates of each network (default: 30).")
    int updates = 30;

    @CommandLine.Option(
            names = "--restarts",
            paramLabel = "N",
            order = 9,
            description = "Random starts that compete (default: 5).")
    int restarts = 5;

    @CommandLine.Option(names = "--merge", order = 10, description = "Let whole groups merge and split (the default).")
    boolean merge;

    @CommandLine.Option(
            names = "--no-merge",
            order = 10,
            description = "Run only the paper's network, with a fixed number of frequencies.")
    boolean noMerge;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 11,
            description = "Seed of the starts (default: 0).")
    long seed;

    @CommandLine.Option(names = "--json", order = 12, description = "Print one JSON object.")
    boolean json;

    @CommandLine.Mixin
    ReadingFlags reading = new ReadingFlags();

    @Override
    public void execute(Terminal terminal) {
        Kuramoto kuramoto = UsageException.blaming(
                "group",
                () -> (maxGroups == null
                                ? Kuramoto.defaults()
                                : Kuramoto.defaults().withMaxGroups(maxGroups))
                        .withUpdates(updates)
                        .withRestarts(restarts)
                        .withMerging(!noMerge)
                        .withSeed(seed));
        if (merge && noMerge) {
            throw new UsageException("give --merge or --no-merge, not both");
        }
        Kind kind = kind();
        PlotFile.requireKnownSuffix(plot);
        Stream.of(output, plot).filter(Objects::nonNull).forEach(outputs::claim);
        Run run = runFor(terminal);
        Items items = switch (kind) {
            case IMAGE -> image(run);
            case AFFINITY, SIGNED ->
                new PairTable(kind == Kind.SIGNED, terminal::notice)
                        .read(reading.read(data, reading.reader(), terminal), reading.format.header != null);
            case POINTS, ELONGATED -> examples == null ? points(kind, run, terminal) : learned(examples, run, terminal);
        };

        long start = System.nanoTime();
        Grouping grouping = kuramoto.group(items.couplings(), run);
        double seconds = (System.nanoTime() - start) / 1e9;
        terminal.notices(grouping.notices());
        if (plot != null) {
            List<Figure> figures = new ArrayList<>(items.figures().apply(grouping.groups()));
            figures.add(GroupFigures.phases(kuramoto.replay(items.couplings(), grouping), updates, grouping.groups()));
            PlotFile.write(figures, plot);
        }
        print(items, grouping, seconds, terminal);
    }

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

    private Items image(Run run) {
        Picture picture = PictureFile.read(data);
        int usual =
                (int) Math.max(1, Math.round(Math.sqrt((double) picture.pixels().rows() / USUAL_BLOCKS)));
        int side = UsageException.blaming(
                "--block", () -> Require.atLeast("it", 1, Objects.requireNonNullElse(block, usual)));
        Double limit = distance;
        return Items.ofBlocks(
                picture,
                side,
                blocks -> limit == null
                        ? Couplings.tones(blocks, run)
                        : Couplings.withinDistance(
                                blocks.pixels(),
                                limit * Math.sqrt(blocks.pixels().columns()),
                                run));
    }

    private Items points(Kind kind, Run run, Terminal terminal) {
        Scale chosen = UsageException.blaming("--scale", () -> EnumNames.parse(Scale.class, scale));
        boolean automatic = chosen == Scale.AUTO;
        Scaling scaling = automatic ? Scaling.NONE : Scaling.valueOf(chosen.name());
        Table table = reading.read(data, reading.reader(), terminal);
        if (input == null && PairTable.isHeadedAsLinks(table)) {
            throw new UsageException(
                    table.source() + " looks like a list of links; say --input affinity or signed, or else points");
        }
        Preprocessor preprocessor = Preprocessor.of(Input.UNLABELED).withScaling(scaling);
        ScreenedTable screened = withoutCategories(preprocessor.screen(table));
        Preprocessing preprocessing = preprocessor.fit(screened, run);
        terminal.notices(preprocessing.report().notices());
        UnlabeledData rows = preprocessing.apply(screened.table(), run);
        Matrix points = rows.features();
        Couplings couplings;
        if (kind == Kind.POINTS && distance == null) {
            couplings = automatic ? Couplings.points(points, run) : Couplings.unscaledPoints(points, run);
        } else {
            noticeUnevenSpreads(rows, terminal);
            couplings = distance == null
                    ? Couplings.elongated(points, run)
                    : Couplings.withinDistance(points, distance, run);
        }
        return Items.ofRows(table, couplings, groups -> List.of(GroupFigures.points("Groups", rows, groups)));
    }

    /**
     * Rows of different categories are never neighbours, so beside measurements a category would dictate the groups.
     */
    private static ScreenedTable withoutCategories(ScreenedTable given) {
        Table screened = given.table();
        List<Column> features = screened.columns(Role.FEATURE);
        List<String> categories = features.stream()
                .filter(column -> column.isText() && !column.isKept())
                .map(Column::name)
                .toList();
        if (categories.isEmpty() || features.stream().allMatch(Column::isText)) {
            return given;
        }
        screened = screened.withNotice("the text in " + Messages.list(categories)
                + " is set aside, since its values would simply become the groups (--keep uses a column)");
        for (String name : categories) {
            screened = screened.withRole(name, Role.IGNORED);
        }
        return given.changedTo(screened);
    }

    /** The examples go through a pipeline, so that the rows are matched by name and prepared as the examples were. */
    private Items learned(String examplesName, Run run, Terminal terminal) {
        Table known = reading.read(examplesName, reading.reader(), terminal);
        if (known.columns(Role.LABEL).isEmpty()) {
            throw new UsageException(
                    "--examples needs --label, to name the column of " + known.source() + " that holds the groups");
        }
        Preprocessing preparation =
                Preprocessor.of(Input.LABELED).withScaling(Scaling.NONE).fit(known, run);
        terminal.notices(preparation.report().notices());
        List<Table> whole = new ArrayList<>();
        reading.forEachBatch(data, preparation.configure(reading.reader()), true, terminal, whole::add);
        UnlabeledData rows = preparation.apply(whole.get(0), run);
        Couplings couplings =
                Couplings.learned(preparation.apply(known, run).withLabels(known.labels()), rows.features(), run);
        return Items.ofRows(whole.get(0), couplings, groups -> List.of(GroupFigures.points("Groups", rows, groups)));
    }

    private static void noticeUnevenSpreads(UnlabeledData rows, Terminal terminal) {
        double[] spreads = IntStream.range(0, rows.features().columns())
                .mapToDouble(j ->
                        Statistics.standardDeviation(rows.features().column(j)).orElse(0))
                .toArray();
        int widest = IntStream.range(0, spreads.length)
                .boxed()
                .max(Comparator.comparingDouble(j -> spreads[j]))
                .orElseThrow();
        double second = IntStream.range(0, spreads.length)
                .filter(j -> j != widest)
                .mapToDouble(j -> spreads[j])
                .max()
                .orElse(0);
        if (second > 0 && spreads[widest] > UNEVEN_SPREAD * second) {
            terminal.notice("column " + Messages.quote(rows.space().names().get(widest))
                    + " varies far more than the others and decides the groups; consider --scale"
                    + " standard, or --id if it names the rows");
        }
    }

    private void print(Items items, Grouping grouping, double seconds, Terminal terminal) {
        Fields figures = Fields.empty()
                .with("count", grouping.count())
                .with("cohesion", grouping.cohesion())
                .with("order", grouping.order())
                .with("seconds", seconds);
        if (items.truth().isPresent()) {
            Map<String, Integer> numbers = new HashMap<>();
            int[] truth = items.truth().get().stream()
                    .mapToInt(label -> numbers.computeIfAbsent(label, unseen -> numbers.size()))
                    .toArray();
            double quality = grouping.quality(truth);
            double index = Groups.adjustedRandIndex(grouping.groups(), truth);
            figures = figures.with("quality", quality).with("adjustedRandIndex", index);
            terminal.notice(Messages.count(grouping.count(), "group") + "; against the labels, the quality is "
                    + NumberText.rounded(quality, 3) + " and the adjusted Rand index " + NumberText.rounded(index, 3));
        } else if (output != null && !json) {
            terminal.notice(Messages.count(grouping.count(), "group") + ", written to " + output);
        }
        List<Column> columns = new ArrayList<>(List.of(Column.ofNumbers(
                "group", Arrays.stream(grouping.groups()).asDoubleStream().toArray())));
        columns.addAll(
                0,
                items.names().stream()
                        .map(name -> Names.fold(name.name()).equals("group") ? name.withName("id") : name)
                        .toList());
        if (items.names().size() == 1) {
            figures = figures.with("items", items.names().get(0).texts());
        }
        terminal.deliver(Table.of(columns), output, json ? figures.with("groups", grouping.groups()) : null);
    }
}
