package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Extremes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Builds what {@code ansatz show} prints about kernel prototypes: which rows each is made of. */
final class KernelRslvqDescription {
    private static final int MOST_NAMED = 5;
    private static final double MOST_OF_WEIGHT = 0.95;

    private KernelRslvqDescription() {}

    static Report of(KernelPrototypeModel model, FeatureSpace space, List<String> basisNames) {
        Matrix coefficients = model.mixes();
        List<int[]> heaviest = Arrays.stream(coefficients.toArray())
                .map(KernelRslvqDescription::heaviest)
                .toList();
        List<String> named = IntStream.range(0, coefficients.rows())
                .mapToObj(k -> Arrays.stream(heaviest.get(k))
                        .limit(MOST_NAMED)
                        .mapToObj(l ->
                                basisNames.get(l) + " (" + NumberText.rounded(100 * coefficients.get(k, l), 2) + " %)")
                        .collect(Collectors.joining(", ")))
                .toList();
        Table table = Table.of(
                Column.ofText("class", model.prototypeLabels()),
                Column.ofNumbers(
                        "rows for 95 %",
                        heaviest.stream().mapToDouble(rows -> rows.length).toArray()),
                Column.ofText("heaviest rows", named));
        return Report.titled(model.toString())
                .table("The training rows that make up each prototype (option `csv` prints all weights):", table)
                .export(Table.ofRows(
                        "label", model.prototypeLabels(), Names.distinct(basisNames, renamed -> {}), coefficients))
                .figure(
                        model.basisMap() instanceof KernelToBasisMap.ByKernel basisMap
                                        && space.names().size() == 2
                                ? places(model, space.toOriginal(basisMap.basis()), space)
                                : shares(model, heaviest))
                .build();
    }

    /** Returns the fewest rows that hold most of the weight, the heaviest first. */
    private static int[] heaviest(double[] combination) {
        int[] order = Extremes.lowest(
                Arrays.stream(combination).map(weight -> -weight).toArray(), 0, combination.length);
        int count = 0;
        for (double sum = 0; sum < MOST_OF_WEIGHT && count < order.length; count++) {
            sum += combination[order[count]];
        }
        return Arrays.copyOf(order, count);
    }

    private static Figure shares(KernelPrototypeModel model, List<int[]> heaviest) {
        List<Figure.Series> series = new ArrayList<>();
        int[] classOf = model.learned().codebook().classOf();
        for (int k = 0; k < classOf.length; k++) {
            double[] combination = model.mixes().row(k);
            double[] sums = DoubleStream.concat(
                            DoubleStream.of(0), Arrays.stream(heaviest.get(k)).mapToDouble(l -> 100 * combination[l]))
                    .toArray();
            Arrays.parallelPrefix(sums, Double::sum);
            String name =
                    k == 0 || classOf[k] != classOf[k - 1] ? model.classes().get(classOf[k]) : "";
            series.add(new Figure.Series(
                    name,
                    Figure.Style.LINE,
                    classOf[k],
                    IntStream.range(0, sums.length).asDoubleStream().toArray(),
                    sums));
        }
        return new Figure.Plot(
                "How many rows make up each prototype", "heaviest rows", "share of the prototype, %", series);
    }

    private static Figure places(KernelPrototypeModel model, Matrix basis, FeatureSpace space) {
        Matrix centres = model.mixes().times(basis);
        List<Figure.Series> series = new ArrayList<>();
        series.add(new Figure.Series(
                "basis", Figure.Style.DOTS, model.classes().size(), basis.column(0), basis.column(1)));
        for (String label : model.classes()) {
            Matrix own = centres.selectRows(IntStream.range(0, centres.rows())
                    .filter(k -> model.prototypeLabels().get(k).equals(label))
                    .toArray());
            series.add(new Figure.Series(label, Figure.Style.MARKS, series.size() - 1, own.column(0), own.column(1)));
        }
        return new Figure.Plot(
                "The basis, and each prototype's combination of its rows",
                space.names().get(0),
                space.names().get(1),
                series);
    }
}
