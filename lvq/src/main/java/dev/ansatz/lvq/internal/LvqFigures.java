package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Builds the figures that {@code ansatz show} draws of an LVQ model. */
final class LvqFigures {
    private static final int MOST_BARS = 48;
    private static final int MOST_NAMES = 16;

    private final PrototypeModel model;
    private final FeatureSpace space;
    private final List<String> names;
    private final int[] classOf;

    LvqFigures(PrototypeModel model, FeatureSpace space) {
        this.model = model;
        this.space = space;
        this.names = model.featureNames();
        this.classOf = model.learned().codebook().classOf();
    }

    List<Figure> all(Optional<PlottedRows> rows) {
        List<Figure> figures = new ArrayList<>();
        Optional<SpectralAxis> axis = SpectralAxis.of(names);
        if (axis.isPresent()) {
            figures.add(curves(axis.get(), "Prototypes", "value", false));
            figures.add(curves(axis.get(), "Prototypes minus their mean", "difference", true));
        } else if (names.size() > 2 || model.dataSummary().isEmpty()) {
            figures.add(profiles());
        }
        model.relevances().ifPresent(relevances -> figures.addAll(new RelevanceFigures(model, relevances, axis).all()));
        model.dataSummary()
                .ifPresent(dataSummary -> figures.add(new ProjectionPlot(model, dataSummary, space).draw(rows)));
        return figures;
    }

    private Figure curves(SpectralAxis along, String title, String yLabel, boolean centred) {
        double[] axis = along.values();
        Matrix prototypes = space.toOriginal(model.prototypes());
        double[] origin = centred ? Matrices.meanRow(prototypes.view()) : new double[axis.length];
        Matrix shown = Matrix.wrap(Matrices.centred(prototypes.view(), origin, 1));
        List<Figure.Series> series = new ArrayList<>();
        if (!centred && model.dataSummary().isPresent() && model.classes().size() <= 3) {
            Matrix means = space.toOriginal(model.dataSummary().get().classMeans());
            IntStream.range(0, means.rows())
                    .forEach(c -> series.add(new Figure.Series(
                            "mean of " + model.classes().get(c), Figure.Style.DASHED, c, axis, means.row(c))));
        }
        Set<Integer> inLegend = new HashSet<>();
        for (int k = 0; k < classOf.length; k++) {
            String name = inLegend.add(classOf[k]) ? model.classes().get(classOf[k]) : "";
            series.add(new Figure.Series(name, Figure.Style.LINE, classOf[k], axis, shown.row(k)));
        }
        return new Figure.Plot(title, along.label(), yLabel, series);
    }

    /**
     * Draws bars for the features in which the prototypes differ most. The values stay scaled, so that features of
     * different units can share an axis.
     */
    private Figure profiles() {
        Matrix prototypes = model.prototypes();
        double[] mean = model.dataSummary().map(DataSummary::mean).orElseGet(() -> Matrices.meanRow(prototypes.view()));
        double[] spread = IntStream.range(0, names.size())
                .mapToDouble(
                        j -> Statistics.standardDeviation(prototypes.column(j)).orElse(0))
                .toArray();
        int[] shown = RelevanceFigures.largest(spread, Math.min(MOST_NAMES, Math.max(3, MOST_BARS / classOf.length)));
        List<String> legend = model.prototypeNames();
        Map<String, double[]> heights = new LinkedHashMap<>();
        IntStream.range(0, classOf.length)
                .forEach(k -> heights.put(
                        legend.get(k),
                        Arrays.stream(shown)
                                .mapToDouble(j -> prototypes.get(k, j) - mean[j])
                                .toArray()));
        boolean scaled = Arrays.stream(shown).anyMatch(j -> space.unit(j) != 1);
        return new Figure.Bars(
                "Where the prototypes differ most",
                "feature",
                scaled ? "from the mean, in sd" : "from the mean",
                namesOf(shown),
                heights);
    }

    private List<String> namesOf(int[] features) {
        return Arrays.stream(features).mapToObj(names::get).toList();
    }
}
