package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.math.Extremes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Builds the figures of a learned distance: its relevances, its relevance matrix and that matrix's eigenvalues. */
final class RelevanceFigures {
    private static final int MOST_NAMES = 16;
    private static final int MOST_CELLS = 20;
    private static final int LONGEST_SPECTRUM = 256;
    private static final int MOST_EIGENVALUES = 20;

    private final PrototypeModel model;
    private final double[] relevances;
    private final Optional<SpectralAxis> axis;

    RelevanceFigures(PrototypeModel model, double[] relevances, Optional<SpectralAxis> axis) {
        this.model = model;
        this.relevances = relevances;
        this.axis = axis;
    }

    /** Returns the indices of the largest values, the largest first. */
    static int[] largest(double[] values, int count) {
        return Extremes.lowest(Arrays.stream(values).map(value -> -value).toArray(), Double.POSITIVE_INFINITY, count);
    }

    List<Figure> all() {
        List<Figure> figures = new ArrayList<>();
        figures.add(axis.map(this::spectrum).orElseGet(this::ranking));
        Metric metric = model.learned().metric();
        if (metric.isLocal()) {
            figures.add(localRelevances());
        }
        if (metric instanceof Metric.Full && relevances.length > 1) {
            figures.add(matrix());
            figures.add(eigenvalues());
        }
        return figures;
    }

    private String title(String noun) {
        return model.learned().metric().isLocal()
                ? "Mean " + noun
                : Character.toUpperCase(noun.charAt(0)) + noun.substring(1);
    }

    private Figure spectrum(SpectralAxis along) {
        return new Figure.Plot(
                title("relevances"),
                along.label(),
                "share of the distance",
                List.of(new Figure.Series("", Figure.Style.BARS, 0, along.values(), relevances)));
    }

    private Figure ranking() {
        int[] shown = largest(relevances, MOST_NAMES);
        return new Figure.Bars(
                title("relevances") + (shown.length < relevances.length ? ", the largest" : ""),
                "feature",
                "share of the distance",
                namesOf(shown),
                Map.of(
                        "relevance",
                        Arrays.stream(shown).mapToDouble(j -> relevances[j]).toArray()));
    }

    private Figure localRelevances() {
        int[] shown = featuresOfHeatMaps();
        List<double[]> local = model.localRelevances();
        return new Figure.HeatMap(
                "Relevances of each prototype",
                "prototype",
                featureLabel(shown),
                model.prototypeNames(),
                namesOf(shown),
                Matrix.of(shown.length, local.size(), (i, k) -> local.get(k)[shown[i]]));
    }

    private Figure matrix() {
        int[] shown = featuresOfHeatMaps();
        return new Figure.HeatMap(
                title("relevance matrix"),
                featureLabel(shown),
                "feature",
                namesOf(shown),
                namesOf(shown),
                Relevances.matrix(model.learned(), shown).orElseThrow());
    }

    private Figure eigenvalues() {
        double[] all = model.eigenvalues().orElseThrow();
        double[] shown = Arrays.copyOf(all, Math.min(all.length, MOST_EIGENVALUES));
        return new Figure.Bars(
                shown.length < all.length ? "The largest eigenvalues" : "Eigenvalues",
                "direction of the relevance matrix",
                "share of the distance",
                IntStream.rangeClosed(1, shown.length)
                        .mapToObj(Integer::toString)
                        .toList(),
                Map.of("eigenvalue", shown));
    }

    /** Returns all features of a short spectrum, or else the most relevant ones, in the order of the file. */
    private int[] featuresOfHeatMaps() {
        return Arrays.stream(largest(
                        relevances,
                        axis.isPresent() && relevances.length <= LONGEST_SPECTRUM ? relevances.length : MOST_CELLS))
                .sorted()
                .toArray();
    }

    private String featureLabel(int[] shown) {
        return shown.length < relevances.length ? "the " + shown.length + " most relevant features" : "feature";
    }

    private List<String> namesOf(int[] features) {
        return Arrays.stream(features).mapToObj(model.featureNames()::get).toList();
    }
}
