package dev.ansatz.cli.occupancy;

import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Facts;
import dev.ansatz.cli.shell.OutputFiles;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.NamedFiles;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.occupancy.CarmenLog;
import dev.ansatz.occupancy.CellClass;
import dev.ansatz.occupancy.CellClassifier;
import dev.ansatz.occupancy.CellTrainer;
import dev.ansatz.occupancy.FloorPlan;
import dev.ansatz.occupancy.Laser;
import dev.ansatz.occupancy.LaserSimulator;
import dev.ansatz.occupancy.Mapper;
import dev.ansatz.occupancy.OccupancyMap;
import dev.ansatz.occupancy.Scan;
import dev.ansatz.occupancy.files.LaserLogs;
import dev.ansatz.occupancy.files.RosMetadata;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz occupancy}: maps a laser log, and writes the picture and the static map for ROS. */
@CommandLine.Command(
        description = "Turn a laser log into a map with its dynamic cells marked, and a static map for ROS.")
public final class OccupancyCommand extends Command {
    private static final int SCENES = 100;

    /** If a smaller share of the scans is used, the user is told. */
    private static final double THINNED = 0.9;

    @CommandLine.Parameters(
            index = "0",
            paramLabel = "LOG",
            description = "A CARMEN log with corrected poses, perhaps gzipped; or freiburg, intel or museum.")
    String log = "";

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 0,
            description = "The picture (default: map.png, or map-2.png and so on if that is taken). The static map goes"
                    + " beside it, as .pgm and .yaml.")
    Path output = Path.of(OutputFiles.freeStem("map", ".png", ".pgm", ".yaml") + ".png");

    @CommandLine.Option(
            names = "--cell-size",
            paramLabel = "METRES",
            order = 1,
            description = "The side of the map's cells, from 0.02 to 2 (default: 0.1).")
    double cellSize = 0.1;

    @CommandLine.Option(
            names = "--max-range",
            paramLabel = "METRES",
            order = 1,
            description = "Readings from here up mean that nothing returned (default: found from the log).")
    @Nullable
    Double longestRange;

    @CommandLine.Option(
            names = "--model",
            paramLabel = "FILE",
            order = 2,
            description = "A saved classifier, or hand-rule (default: the counts network that ships).")
    @Nullable
    String model;

    @CommandLine.Option(
            names = "--train",
            paramLabel = "RECIPE",
            order = 3,
            description = "Train on a simulation of the log's laser first: likelihood, raw-network, log-network or"
                    + " counts-network.")
    @Nullable
    String recipe;

    @CommandLine.Option(
            names = "--plan",
            paramLabel = "YAML",
            order = 4,
            description = "For --train: a ROS map to simulate on (default: a generated floor).")
    @Nullable
    Path plan;

    @CommandLine.Option(
            names = "--save",
            paramLabel = "MODEL",
            order = 5,
            description = "For --train: save the classifier.")
    @Nullable
    Path saved;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 6,
            description = "For --train: the seed (default: 0).")
    long seed;

    @CommandLine.Option(names = "--json", order = 7, description = "Print one JSON object.")
    boolean json;

    @Override
    public void execute(Terminal terminal) {
        refuseUnless(recipe != null, "--train", "--plan", "--save", "--seed");
        refuseUnless(recipe == null, "a classifier that is not trained now", "--model");
        Double given = longestRange;
        if (given != null) {
            UsageException.blaming("--max-range", () -> Require.positive("it", given));
        }
        UsageException.blaming("--cell-size", () -> new Mapper(CellClassifier.handRule(), cellSize));
        if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new UsageException("-o: the name " + Messages.quote(output.toString()) + " must end in .png");
        }
        Path yaml = besidePicture(".yaml");
        Stream.ofNullable(plan).map(file -> RosMetadata.read(file).image()).forEach(outputs::addInput);
        outputs.claim(output);
        Stream.of(yaml, besidePicture(".pgm")).forEach(outputs::claimUnnamed);
        Stream.ofNullable(saved).forEach(outputs::claimForModel);
        Run run = runFor(terminal);
        Path file = LaserLogs.named(log)
                .filter(named -> !Files.isRegularFile(Path.of(log)))
                .map(NamedFiles::file)
                .orElse(Path.of(log));
        // Training needs the log's laser before the mapping starts. A pipe cannot be read twice, so its scans are kept.
        List<Scan> kept = new ArrayList<>();
        Optional<CarmenLog> piped = recipe != null && Files.exists(file) && !Files.isRegularFile(file)
                ? Optional.of(read(file, kept::add, run))
                : Optional.empty();
        Mapper mapper = new Mapper(
                classifier(
                        () -> piped.orElseGet(() -> read(file, scan -> {}, run)).laser(), run),
                cellSize);

        long start = System.nanoTime();
        kept.forEach(mapper::add);
        CarmenLog read = piped.orElseGet(() -> read(file, mapper::add, run));
        terminal.notices(read.notices());
        if (mapper.scansUsed() < THINNED * read.scans()) {
            terminal.notice("the laser is fast, so " + mapper.scansUsed() + " of its " + read.scans()
                    + " scans are used: a passer-by shows only in scans that lie some tenths of a second apart");
        }
        OccupancyMap map = mapper.map();
        double seconds = (System.nanoTime() - start) / 1e9;

        map.writeRos(yaml);
        MapImage.write(map, output);
        print(read, map, seconds, terminal);
    }

    private Path besidePicture(String suffix) {
        return Path.of(output.toString().replaceFirst("(?i)\\.png$", suffix));
    }

    private CarmenLog read(Path file, Consumer<Scan> scans, Run run) {
        Double given = longestRange;
        return given == null ? CarmenLog.read(file, scans, run) : CarmenLog.read(file, given, scans, run);
    }

    private CellClassifier classifier(Supplier<Laser> laser, Run run) {
        String name = recipe;
        if (name != null) {
            CellTrainer trainer = UsageException.blaming(
                    "--train",
                    () -> CellTrainer.defaults()
                            .withSeed(seed)
                            .withRecipe(EnumNames.parse(CellTrainer.Recipe.class, name)));
            CellClassifier trained = trainer.fit(
                    LaserSimulator.moving()
                            .withSeed(seed)
                            .withLaser(laser.get())
                            .scenes(plan == null ? FloorPlan.generated(seed) : FloorPlan.read(plan), SCENES, run),
                    run);
            Stream.ofNullable(saved).forEach(target -> Models.save(trained, target));
            return trained;
        }
        return model == null
                ? CellClassifier.pretrained()
                : model.equals("hand-rule")
                        ? CellClassifier.handRule()
                        : Models.load(Path.of(model), CellClassifier.class);
    }

    private void print(CarmenLog read, OccupancyMap map, double seconds, Terminal terminal) {
        Map<CellClass, Integer> cells = new EnumMap<>(CellClass.class);
        IntStream.range(0, map.width() * map.height())
                .forEach(cell -> cells.merge(map.classOf(cell % map.width(), cell / map.width()), 1, Integer::sum));
        Fields figures = Fields.empty()
                .with("scans", read.scans())
                .with("logSeconds", read.seconds())
                .with("beams", read.laser().beams())
                .with(
                        "fieldOfView",
                        Math.round(100 * Math.toDegrees(read.laser().fieldOfView())) / 100.0)
                .with("maxRange", read.laser().maxRange())
                .with("seconds", seconds)
                .with("width", map.width())
                .with("height", map.height());
        for (CellClass kind : CellClass.values()) {
            figures = figures.with(EnumNames.of(kind), cells.getOrDefault(kind, 0));
        }
        if (json) {
            terminal.printJson(figures.with("cellSize", cellSize).with("picture", output.toString()));
        } else {
            Facts facts =
                    new Facts("the map of " + log + ", in cells of " + NumberText.shortest(map.resolution()) + " m");
            facts.addAll(figures);
            facts.add("written to", output + ", " + besidePicture(".pgm") + ", " + besidePicture(".yaml"));
            terminal.print(facts.toString());
        }
    }
}
