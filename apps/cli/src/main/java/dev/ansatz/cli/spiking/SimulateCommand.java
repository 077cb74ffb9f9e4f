package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.FormatFlags;
import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Models;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.spiking.Network;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Segmentation;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Stdp;
import dev.ansatz.spiking.examples.ExampleNetwork;
import dev.ansatz.spiking.internal.Magnitudes;
import dev.ansatz.spiking.figures.SpikeFigures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** {@code ansatz simulate}. */
@CommandLine.Command(description = "Run a spiking network, and print each spike as time,neuron. Times are in ms.")
public final class SimulateCommand extends Command {
    @CommandLine.Option(
            names = "--synapses",
            paramLabel = "FILE",
            order = 0,
            description = "The network, as pre,post,weight,delay. Neurons are numbered from 0.")
    @Nullable
    String synapses;

    @CommandLine.Option(names = "--network", paramLabel = "MODEL", order = 1, description = "Or a saved network.")
    @Nullable
    Path network;

    @CommandLine.Option(
            names = "--example",
            paramLabel = "NAME",
            order = 2,
            description = "Or a built-in one: coincidence, band-pass, fully-connected, brunel, brunel-small or quiet.")
    @Nullable
    String example;

    @CommandLine.Option(
            names = "--image",
            paramLabel = "FILE",
            order = 3,
            description = "Or segment a picture by synchrony, and print row,column,time,region for each pixel.")
    @Nullable
    String image;

    @CommandLine.Option(
            names = "--inputs",
            paramLabel = "FILE",
            order = 4,
            description = "Forced spikes, as time,neuron, in any order.")
    @Nullable
    String inputs;

    @CommandLine.Option(
            names = "--duration",
            paramLabel = "MS",
            order = 5,
            description = "The run covers the times from 0 to just before this.")
    @Nullable
    Double duration;

    @CommandLine.Option(
            names = "--tau",
            paramLabel = "MS",
            order = 6,
            description = "Time constant of the leak, or inf (default: 10).")
    String tau = "10";

    @CommandLine.Option(
            names = "--threshold",
            paramLabel = "X",
            order = 7,
            description = "The potential at which a neuron fires (default: 1).")
    double threshold = 1;

    @CommandLine.Option(
            names = "--reset",
            paramLabel = "X",
            order = 8,
            description = "The potential after a spike (default: 0).")
    double reset;

    @CommandLine.Option(
            names = "--refractory",
            paramLabel = "MS",
            order = 9,
            description = "How long a neuron is deaf after a spike (default: 0).")
    double refractory;

    @CommandLine.Option(
            names = "--neurons",
            paramLabel = "FILE",
            order = 10,
            description = "Neurons that differ, as neuron and any of tau, threshold, reset and refractory.")
    @Nullable
    String neurons;

    @CommandLine.Option(
            names = "--stdp",
            order = 11,
            description = "Let the weights that are not negative learn by STDP, in steps that suit the threshold.")
    boolean stdp;

    @CommandLine.Mixin
    FormatFlags format = new FormatFlags();

    @CommandLine.Option(
            names = "--max-spikes",
            paramLabel = "N",
            order = 12,
            description = "The limit that ends a runaway loop (default: 10000000).")
    int maxSpikes = Magnitudes.DEFAULT_SPIKE_LIMIT;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            order = 13,
            description = "Seed of an example's wiring, and of Poisson drive (default: 0).")
    long seed;

    @CommandLine.Option(
            names = "--contrast",
            paramLabel = "X",
            order = 14,
            description = "For --image: the largest step in grey, of 255, within a region (default: 6).")
    double contrast = 6;

    @CommandLine.Option(
            names = "--block",
            paramLabel = "N",
            order = 15,
            description = "For --image: average blocks of this side first, against noise (default: 1).")
    int block = 1;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            order = 16,
            description = "Write the CSV to this file, whole or not at all.")
    @Nullable
    Path output;

    @CommandLine.Option(
            names = "--save",
            paramLabel = "MODEL",
            order = 17,
            description = "Save the network with its final weights. 'ansatz show --csv' lists them.")
    @Nullable
    Path save;

    @CommandLine.Option(
            names = "--plot",
            paramLabel = "FILE",
            order = 18,
            description = "Also draw a raster and the population rate, as .png or .svg.")
    @Nullable
    Path plot;

    @CommandLine.Option(names = "--json", order = 19, description = "Print one JSON object.")
    boolean json;

    @Override
    public void execute(Terminal terminal) {
        if (Stream.of(synapses, network, example, image)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new UsageException("give one of --synapses, --network, --example and --image; try: ansatz simulate"
                    + " --example coincidence");
        }
        refuseUnless(synapses != null, "--synapses", "--tau", "--threshold", "--reset", "--refractory", "--neurons");
        refuseUnless(image != null, "--image", "--contrast", "--block");
        refuseUnless(
                image == null, "a network, not --image", "--inputs", "--duration", "--stdp", "--max-spikes", "--save");
        PlotFile.requireKnownSuffix(plot);
        Stream.of(output, plot).filter(Objects::nonNull).forEach(outputs::claim);
        Stream.ofNullable(save).forEach(outputs::claimForModel);
        if (image != null) {
            segment(PictureFile.read(image), terminal);
        } else {
            simulate(setUp(terminal), terminal);
        }
    }

    private ExampleNetwork setUp(Terminal terminal) {
        String name = example;
        Double given = duration;
        if (given == null && name == null) {
            throw new UsageException("give the length of the run with --duration MS");
        }
        double length = given == null ? 0 : UsageException.blaming("--duration", () -> Require.positive("it", given));
        Neuron usual = usualNeuron();
        SpikingTables tables = new SpikingTables(format, terminal);
        Spikes forced = inputs == null ? Spikes.at(0) : tables.inputs(inputs);
        if (name != null) {
            ExampleNetwork builtIn = ExampleNetwork.named(
                    UsageException.blaming("--example", () -> EnumNames.parse(ExampleNetwork.Name.class, name)), seed);
            return new ExampleNetwork(
                    builtIn.network(),
                    inputs == null ? builtIn.inputs() : forced,
                    given == null ? builtIn.duration() : length);
        }
        if (synapses != null && inputs == null) {
            terminal.notice("without --inputs nothing sets the network off");
        }
        return new ExampleNetwork(
                synapses != null
                        ? tables.network(synapses, neurons, usual)
                        : Models.load(Objects.requireNonNull(network), Network.class),
                forced,
                length);
    }

    private Neuron usualNeuron() {
        if (reset >= threshold && threshold > 0) {
            throw new UsageException("--reset must be below --threshold");
        }
        double leak = UsageException.blaming("--tau", () -> SpikingTables.parseTau(tau));
        return UsageException.blaming(
                "simulate",
                () -> Neuron.defaults()
                        .withTau(leak)
                        .withThreshold(threshold)
                        .withReset(reset)
                        .withRefractory(refractory));
    }

    private void simulate(ExampleNetwork setUp, Terminal terminal) {
        Simulation simulation = setUp.simulate(seed);
        UsageException.blaming("--max-spikes", () -> simulation.limitSpikes(maxSpikes));
        if (stdp) {
            simulation.learn(Stdp.defaults());
        }
        long late = IntStream.range(0, setUp.inputs().size())
                .filter(spike -> setUp.inputs().time(spike) >= setUp.duration())
                .count();
        if (late > 0 && inputs != null) {
            terminal.notice("the run ends before " + Messages.count(late, "input spike")
                    + "; a longer --duration would take all");
        }
        long start = System.nanoTime();
        Spikes spikes = simulation.run(setUp.duration(), runFor(terminal));
        double seconds = (System.nanoTime() - start) / 1e9;
        int size = setUp.network().size();
        if (save != null) {
            Models.save(simulation.network(), save);
        }
        if (plot != null) {
            PlotFile.write(
                    List.of(
                            SpikeFigures.raster("Spikes", spikes, size, setUp.duration()),
                            SpikeFigures.rate(spikes, size, setUp.duration())),
                    plot);
        }
        Fields figures = Fields.empty()
                .with("seconds", seconds)
                .with("spikes", spikes.size())
                .with("rate", 1000.0 * spikes.size() / size / setUp.duration())
                .with("neurons", size)
                .with("synapses", setUp.network().synapseCount());
        terminal.deliver(spikes.toTable(), output, json ? figures : null);
    }

    private void segment(Picture picture, Terminal terminal) {
        Picture blocks = UsageException.blaming("--block", () -> picture.blockMeans(block));
        long start = System.nanoTime();
        Segmentation segmentation =
                UsageException.blaming("--contrast", () -> Segmentation.of(blocks, contrast, runFor(terminal)));
        double seconds = (System.nanoTime() - start) / 1e9;
        int[] regions = segmentation.regions();
        if (plot != null) {
            PlotFile.write(
                    List.of(
                            new Figure.Photo("The picture", blocks),
                            new Figure.Regions("Regions that fire together", blocks.width(), regions)),
                    plot);
        }
        List<Column> columns = new ArrayList<>(PictureFile.places(blocks, block));
        columns.add(Column.ofNumbers(
                "time", Arrays.stream(segmentation.times()).asDoubleStream().toArray()));
        columns.add(Column.ofNumbers(
                "region", Arrays.stream(regions).asDoubleStream().toArray()));
        terminal.deliver(
                Table.of(columns),
                output,
                json ? Fields.empty().with("seconds", seconds).with("regions", Groups.sizes(regions).length) : null);
    }
}
