package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.spiking.Segmentation;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Stdp;
import dev.ansatz.spiking.examples.ExampleNetwork;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code ansatz simulate}: runs a spiking network, or segments a picture with one. */
@CommandLine.Command(description = "Run a spiking network, and print each spike as time,neuron. Times are in ms.")
public final class SimulateCommand extends Command implements Dispatcher.DynamicFlags {

    @CommandLine.Option(
            names = "--image",
            paramLabel = "FILE",
            order = 3,
            description = "Or segment a picture by synchrony, and print row,column,time,region for each pixel.")
    @Nullable
    String image;

    @CommandLine.Option(
            names = "--stdp",
            order = 11,
            description = "Let the weights that are not negative learn by STDP, in steps that suit the threshold.")
    boolean stdp;

    @CommandLine.Mixin
    NetworkFlags source = new NetworkFlags();

    @CommandLine.Option(
            names = "--max-spikes",
            paramLabel = "N",
            order = 12,
            description = "The limit that ends a runaway loop (default: 10000000).")
    @Nullable
    Integer maxSpikes;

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
            description = "Also draw a raster and the population rate, as .png, .svg or .pdf.")
    @Nullable
    Path plot;

    @CommandLine.Option(names = "--json", order = 19, description = "Print one JSON object.")
    boolean json;

    @Override
    public void addFlags(CommandSpec spec, List<String> arguments) {
        source.neuronOptions.addTo(spec);
    }

    @Override
    public void execute(Terminal terminal) {
        if (Stream.of(source.synapses, source.network, source.example, image)
                        .filter(Objects::nonNull)
                        .count()
                != 1) {
            throw new UsageException("give one of --synapses, --network, --example and --image; try: ansatz simulate"
                    + " --example coincidence");
        }
        refuseUnless(
                source.synapses != null, "--synapses", "--tau", "--threshold", "--reset", "--refractory", "--neurons");
        refuseUnless(image != null, "--image", "--contrast", "--block");
        refuseUnless(
                image == null, "a network, not --image", "--inputs", "--duration", "--stdp", "--max-spikes", "--save");
        PlotFile.requireKnownSuffix(plot);
        Stream.of(output, plot).filter(Objects::nonNull).forEach(outputs::claim);
        Stream.ofNullable(save).forEach(outputs::claimForModel);
        if (image != null) {
            segment(PictureFile.read(image), terminal);
        } else {
            simulate(source.read(seed, terminal), terminal);
        }
    }

    private void simulate(ExampleNetwork scenario, Terminal terminal) {
        Simulation simulation = scenario.simulate(seed);
        UsageException.applying(simulation, "--max-spikes", maxSpikes, Simulation::limitSpikes);
        if (stdp) {
            simulation.learn(Stdp.defaults());
        }
        long late = IntStream.range(0, scenario.inputs().size())
                .filter(spike -> scenario.inputs().time(spike) >= scenario.duration())
                .count();
        if (late > 0 && source.inputs != null) {
            terminal.notice("the run ends before " + Messages.count(late, "input spike")
                    + "; a longer --duration would take all");
        }
        long start = System.nanoTime();
        Spikes spikes = simulation.run(scenario.duration(), runFor(terminal));
        double seconds = (System.nanoTime() - start) / 1e9;
        if (save != null) {
            ModelFile.save(simulation.network(), save, terminal);
        }
        new SimulationOutput(output, plot, json).printSpikes(scenario, spikes, seconds, terminal);
    }

    private void segment(Picture picture, Terminal terminal) {
        Picture blocks = UsageException.blaming("--block", () -> picture.blockMeans(block));
        long start = System.nanoTime();
        Segmentation segmentation =
                UsageException.blaming("--contrast", () -> Segmentation.of(blocks, contrast, runFor(terminal)));
        double seconds = (System.nanoTime() - start) / 1e9;
        new SimulationOutput(output, plot, json).printRegions(blocks, block, segmentation, seconds, terminal);
    }
}
