package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.OptionFlags;
import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.cli.shell.Command;
import dev.ansatz.cli.shell.Dispatcher;
import dev.ansatz.cli.shell.ModelFile;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.spiking.DelayLearning;
import dev.ansatz.spiking.Neuron;
import dev.ansatz.spiking.Recorder;
import dev.ansatz.spiking.Segmentation;
import dev.ansatz.spiking.Segmenter;
import dev.ansatz.spiking.Simulation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.Stdp;
import dev.ansatz.spiking.examples.ExampleNetwork;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** {@code ansatz simulate}: runs a spiking network, or segments a picture with one. */
@CommandLine.Command(description = "Run a spiking network, and print each spike as time,neuron. Times are in ms.")
public final class SimulateCommand extends Command implements Dispatcher.DynamicFlags {
    /** Membranes have time constants of up to about 100 ms, so a value up to this was probably meant in seconds. */
    private static final double LONGEST_TAU_IN_SECONDS = 0.1;

    @CommandLine.Option(
            names = "--image",
            paramLabel = "FILE",
            order = 3,
            description = "Or find the objects in a picture by synchrony, and print row,column,time,region,object.")
    @Nullable
    String image;

    @CommandLine.Mixin
    NetworkFlags source = new NetworkFlags();

    @CommandLine.Mixin
    LearningFlags learning = new LearningFlags();

    @CommandLine.Mixin
    RecordingFlags recording = new RecordingFlags();

    private final OptionFlags<Segmenter> imageOptions = OptionFlags.of(Segmenter.defaults());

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
            order = 12,
            description = "Seed of an example's wiring, of initial potentials and of Poisson drive (default: 0).")
    long seed;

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
            description = "Save the network with its final weights and delays. 'ansatz show --csv' lists them.")
    @Nullable
    Path save;

    @CommandLine.Option(
            names = "--plot",
            paramLabel = "FILE",
            order = 18,
            description = "Also draw a raster, the population rate and any potentials, as .png, .svg or .pdf.")
    @Nullable
    Path plot;

    @CommandLine.Option(names = "--json", order = 19, description = "Print one JSON object.")
    boolean json;

    @Override
    public void addFlags(CommandSpec spec, List<String> arguments) {
        Stream.of(source.own.neuronOptions, learning.stdpOptions, learning.delayOptions, imageOptions)
                .forEach(options -> options.addTo(spec));
    }

    @Override
    public void execute(Terminal terminal) {
        refuseStrayFlags();
        PlotFile.requireKnownSuffix(plot);
        Stream.of(output, plot, recording.file).filter(Objects::nonNull).forEach(outputs::claim);
        Stream.ofNullable(save).forEach(outputs::claimForModel);
        if (image != null) {
            segment(PictureFile.read(image), terminal);
        } else {
            simulate(source.read(seed, terminal), terminal);
        }
    }

    private void refuseStrayFlags() {
        boolean wired = source.own.synapses != null;
        long sources = Stream.of(source.own.synapses, source.network, source.example, image)
                .filter(Objects::nonNull)
                .count();
        if (sources > 1 || (sources == 0 && !source.own.describeNeurons())) {
            throw new UsageException("give one of --synapses, --network, --example and --image, or describe a neuron;"
                    + " try: ansatz simulate --current 1.5 --duration 100");
        }
        String own = "--synapses, or for neurons without any";
        refuseUnless(wired || sources == 0, own, flagsOf(Neuron.defaults()));
        refuseUnless(wired || sources == 0, own, "--neurons", "--size", "--start", "--drive");
        refuseUnless(wired, "--synapses", "--weight", "--delay");
        refuseUnless(image != null, "--image", flagsOf(Segmenter.defaults()));
        String network = "a network, not --image";
        refuseUnless(image == null, network, "--inputs", "--duration", "--max-spikes", "--save", "--columns");
        refuseUnless(image == null, network, "--stdp", "--learn-delays", "--mute", "--record", "--potentials");
        refuseUnless(learning.stdp, "--stdp", flagsOf(Stdp.defaults()));
        refuseUnless(learning.delays, "--learn-delays", flagsOf(DelayLearning.defaults()));
        refuseUnless(recording.file != null || plot != null, "--potentials FILE or --plot FILE", "--record");
        refuseUnless(recording.areGiven(), "--record or --potentials", "--interval");
    }

    private static String[] flagsOf(Configurable<?> settings) {
        return settings.options().stream()
                .map(Option::name)
                .map(name -> "--" + name)
                .toArray(String[]::new);
    }

    private void simulate(ExampleNetwork scenario, Terminal terminal) {
        Simulation simulation = scenario.simulate(seed);
        UsageException.applying(simulation, "--max-spikes", maxSpikes, Simulation::limitSpikes);
        learning.applyTo(simulation, scenario.network().size());
        SortedMap<Integer, Recorder> potentials = recording.start(simulation, scenario);
        long late = IntStream.range(0, scenario.inputs().size())
                .filter(spike -> scenario.inputs().time(spike) >= scenario.duration())
                .count();
        if (late > 0 && source.inputs != null) {
            terminal.notice("the run ends before " + Messages.count(late, "input spike")
                    + "; a longer --duration would take all");
        }
        if (source.own.describeNeurons()) {
            noteForgottenRest(terminal);
            noteSeconds(terminal);
        }
        long start = System.nanoTime();
        Spikes spikes = simulation.run(scenario.duration(), runFor(terminal));
        double seconds = (System.nanoTime() - start) / 1e9;
        if (spikes.size() == 0 && source.network == null && source.inputs == null && source.own.drives.isEmpty()) {
            terminal.notice("no neuron fired; set the network off with --inputs, --drive, or a --current that lifts"
                    + " the potential above the threshold");
        }
        if (save != null) {
            ModelFile.save(simulation.network(), save, terminal);
        }
        recording.write(potentials, terminal);
        new SimulationOutput(output, plot, json).printSpikes(scenario, spikes, potentials, seconds, terminal);
    }

    private void noteForgottenRest(Terminal terminal) {
        OptionFlags<Neuron> options = source.own.neuronOptions;
        if (options.trainer().threshold() < 0
                && options.given().stream().noneMatch(flag -> flag.getKey().equals("rest"))) {
            terminal.notice("the resting potential is 0, above the threshold, so neurons fire by themselves; --rest"
                    + " sets it");
        }
    }

    private void noteSeconds(Terminal terminal) {
        double tau = source.own.neuronOptions.trainer().tau();
        if (tau <= LONGEST_TAU_IN_SECONDS) {
            terminal.notice("--tau is only " + NumberText.shortest(tau) + " ms; all times are in ms, not in seconds");
        }
    }

    private void segment(Picture picture, Terminal terminal) {
        Segmenter segmenter = imageOptions.trainer();
        long start = System.nanoTime();
        Segmentation found = UsageException.blaming("--block", () -> segmenter.segment(picture, runFor(terminal)));
        double seconds = (System.nanoTime() - start) / 1e9;
        terminal.notice("found " + Messages.count(found.objectCount(), "object") + ", with --block " + found.block()
                + " --contrast " + NumberText.shortest(found.contrast()));
        new SimulationOutput(output, plot, json).printObjects(picture, found, seconds, terminal);
    }
}
