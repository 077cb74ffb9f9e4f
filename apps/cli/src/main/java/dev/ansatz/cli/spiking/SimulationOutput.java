package dev.ansatz.cli.spiking;

import dev.ansatz.cli.flags.PictureFile;
import dev.ansatz.cli.shell.PlotFile;
import dev.ansatz.cli.shell.Terminal;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Picture;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.spiking.Recorder;
import dev.ansatz.spiking.Segmentation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.examples.ExampleNetwork;
import dev.ansatz.spiking.figures.SpikeFigures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Prints and draws the result of a simulation.
 *
 * @param output the file for the CSV, or null for standard output
 * @param plot the file for the figures, if they are wanted
 * @param json whether one JSON object is printed
 */
record SimulationOutput(@Nullable Path output, @Nullable Path plot, boolean json) {
    /** In a smaller network the population rate only repeats the raster. */
    private static final int FEWEST_FOR_RATE = 10;

    /** Prints the spikes of a run that took so many seconds. */
    void printSpikes(
            ExampleNetwork scenario,
            Spikes spikes,
            Map<Integer, Recorder> potentials,
            double seconds,
            Terminal terminal) {
        int size = scenario.network().size();
        if (plot != null) {
            List<Figure> drawn = new ArrayList<>();
            if (!potentials.isEmpty()) {
                drawn.add(SpikeFigures.potentials(potentials));
            }
            drawn.add(SpikeFigures.raster("Spikes", spikes, size, scenario.duration()));
            if (size >= FEWEST_FOR_RATE) {
                drawn.add(SpikeFigures.rate(spikes, size, scenario.duration()));
            }
            PlotFile.write(drawn, plot, terminal);
        }
        Fields figures = Fields.empty()
                .with("seconds", seconds)
                .with("spikes", spikes.size())
                .with("rate", 1000.0 * spikes.size() / size / scenario.duration())
                .with("neurons", size)
                .with("synapses", scenario.network().synapseCount());
        terminal.deliver(spikes.toTable(), output, json ? figures : null);
    }

    /** Prints the firing time, the region and the object of each block of a picture. */
    void printObjects(Picture picture, Segmentation segmentation, double seconds, Terminal terminal) {
        Picture blocks = picture.blockMeans(segmentation.block());
        int[] regions = segmentation.regions();
        if (plot != null) {
            PlotFile.write(
                    List.of(
                            new Figure.Photo("The picture", picture),
                            SpikeFigures.objects(segmentation, blocks.width())),
                    plot,
                    terminal);
        }
        List<Column> columns = new ArrayList<>(PictureFile.places(blocks, segmentation.block()));
        columns.add(Column.ofNumbers(
                "time", Arrays.stream(segmentation.times()).asDoubleStream().toArray()));
        columns.add(Column.ofNumbers(
                "region", Arrays.stream(regions).asDoubleStream().toArray()));
        columns.add(Column.ofNumbers(
                "object", Arrays.stream(segmentation.objects()).asDoubleStream().toArray()));
        Fields figures = Fields.empty()
                .with("seconds", seconds)
                .with("objects", segmentation.objectCount())
                .with("regions", Groups.sizes(regions).length)
                .with("block", segmentation.block())
                .with("contrast", segmentation.contrast());
        terminal.deliver(Table.of(columns), output, json ? figures : null);
    }
}
