package dev.ansatz.spiking.figures;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.spiking.Recorder;
import dev.ansatz.spiking.Segmentation;
import dev.ansatz.spiking.Spikes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Draws spike rasters, population rates, potentials and the objects of a picture. */
public final class SpikeFigures {
    private static final int MOST_DOTS = 3000;
    private static final int FEW_SPIKES = 60;
    private static final int BINS = 200;
    private static final int MOST_CURVES = 6;

    private SpikeFigures() {}

    /** Draws a dot for each spike, or for those of evenly chosen neurons if there are too many. */
    public static Figure raster(String title, Spikes spikes, int neurons, double duration) {
        int stride = Math.min(neurons, 1 + spikes.size() / MOST_DOTS);
        int[] shown = IntStream.range(0, spikes.size())
                .filter(spike -> spikes.neuron(spike) % stride == 0)
                .limit(10L * MOST_DOTS)
                .toArray();
        Figure.Series dots = new Figure.Series(
                "",
                shown.length <= FEW_SPIKES ? Figure.Style.MARKS : Figure.Style.DOTS,
                0,
                Arrays.stream(shown).mapToDouble(spikes::time).toArray(),
                Arrays.stream(shown).mapToDouble(spikes::neuron).toArray());
        return new Figure.Plot(
                        title + (stride > 1 ? " (one neuron in " + stride + " is shown)" : ""),
                        "time, ms",
                        "neuron",
                        List.of(dots))
                .withAxes(
                        Figure.Axis.covering(0, duration),
                        neurons == 1 ? Figure.Axis.named(List.of("0")) : Figure.Axis.covering(0, neurons - 1));
    }

    /** Draws the recorded potentials of some neurons, or of the lowest six if there are more. */
    public static Figure potentials(Map<Integer, Recorder> byNeuron) {
        List<Figure.Series> curves = new ArrayList<>();
        new TreeMap<>(byNeuron).forEach((neuron, samples) -> {
            if (curves.size() < MOST_CURVES) {
                curves.add(new Figure.Series(
                        "neuron " + neuron, Figure.Style.LINE, curves.size(), samples.times(), samples.values()));
            }
        });
        String part =
                curves.size() < byNeuron.size() ? " (" + curves.size() + " of " + byNeuron.size() + " are shown)" : "";
        return new Figure.Plot("Membrane potential" + part, "time, ms", "potential", curves);
    }

    /** Draws each object of a segmentation in a colour. A row has this many blocks. */
    public static Figure objects(Segmentation segmentation, int width) {
        return new Figure.Regions(
                Messages.count(segmentation.objectCount(), "object"),
                width,
                Arrays.stream(segmentation.objects()).map(object -> object - 1).toArray());
    }

    /** Draws the spikes per neuron and second, over a run from time 0. */
    public static Figure rate(Spikes spikes, int neurons, double duration) {
        double bin = duration / BINS;
        double[] rates = new double[BINS];
        for (int spike = 0; spike < spikes.size(); spike++) {
            rates[Math.min(BINS - 1, (int) (spikes.time(spike) / bin))] += 1000 / bin / neurons;
        }
        double[] centres =
                IntStream.range(0, BINS).mapToDouble(i -> (i + 0.5) * bin).toArray();
        return new Figure.Plot(
                "Population rate, in bins of " + NumberText.rounded(bin, 3) + " ms",
                "time, ms",
                "rate, Hz",
                List.of(new Figure.Series("", Figure.Style.BARS, 0, centres, rates)));
    }
}
