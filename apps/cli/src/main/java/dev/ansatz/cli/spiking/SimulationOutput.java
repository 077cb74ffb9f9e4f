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
import dev.ansatz.spiking.Segmentation;
import dev.ansatz.spiking.Spikes;
import dev.ansatz.spiking.examples.ExampleNetwork;
import dev.ansatz.spiking.figures.SpikeFigures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Prints and draws the result of a simulation.
 *
 * @param output the file for the CSV, or null for standard output
 * @param plot the file for the figures, if they are wanted
 * @param json whether one JSON object is printed
 */
record SimulationOutput(@Nullable Path output, @Nullable Path plot, boolean json) {
    /** Prints the spikes of a run that took so many seconds. */
    void printSpikes(ExampleNetwork scenario, Spikes spikes, double seconds, Terminal terminal) {
        int size = scenario.network().size();
        if (plot != null) {
            PlotFile.write(
                    List.of(
                            SpikeFigures.raster("Spikes", spikes, size, scenario.duration()),
                            SpikeFigures.rate(spikes, size, scenario.duration())),
                    plot,
                    terminal);
        }
        Fields figures = Fields.empty()
                .with("seconds", seconds)
                .with("spikes", spikes.size())
                .with("rate", 1000.0 * spikes.size() / size / scenario.duration())
                .with("neurons", size)
                .with("synapses", scenario.network().synapseCount());
        terminal.deliver(spikes.toTable(), output, json ? figures : null);
    }

    /** Prints the firing time and the region of each block of a picture. A block is {@code block} pixels wide. */
    void printRegions(Picture blocks, int block, Segmentation segmentation, double seconds, Terminal terminal) {
        int[] regions = segmentation.regions();
        if (plot != null) {
            PlotFile.write(
                    List.of(
                            new Figure.Photo("The picture", blocks),
                            new Figure.Regions("Regions that fire together", blocks.width(), regions)),
                    plot,
                    terminal);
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
