package dev.ansatz.oscillators.figures;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.oscillators.Couplings;
import dev.ansatz.oscillators.OscillatorNetwork;
import dev.ansatz.oscillators.internal.OscillatorState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws groups, their couplings, and the phases of their oscillators. */
public final class GroupFigures {
    private static final int MOST_CURVES = 150;
    private static final int MOST_CELLS = 120;
    private static final int MOST_SAMPLED = 6000;
    private static final int MOST_NAMED = 12;

    private GroupFigures() {}

    /** Draws points by group: on their own axes if there are one or two, and else on the two principal ones. */
    public static Figure points(String title, UnlabeledData data, int[] groups) {
        List<String> names = data.space().names();
        if (names.size() > 2 && data.size() > 2) {
            Matrix scores = Pca.defaults().withComponents(2).fit(data).transform(data.features(), Run.defaults());
            double[] second = scores.columns() > 1 ? scores.column(1) : new double[groups.length];
            return scatter(title, "first principal axis", "second principal axis", scores.column(0), second, groups);
        }
        Matrix rows = data.space().toOriginal(data.features());
        return names.size() == 1
                ? scatter(
                        title,
                        names.get(0),
                        "row",
                        rows.column(0),
                        IntStream.rangeClosed(1, groups.length).asDoubleStream().toArray(),
                        groups)
                : scatter(title, names.get(0), names.get(1), rows.column(0), rows.column(1), groups);
    }

    /** Draws the couplings of some of the items, sorted by group. Of many, a cell is the mean of a block. */
    public static Figure couplings(Couplings couplings, int[] groups) {
        int[] order = Arrays.stream(Seeds.sample(groups.length, MOST_SAMPLED, Seeds.stream(0, 0)))
                .boxed()
                .sorted(Comparator.comparingInt(item -> groups[item]))
                .mapToInt(item -> item)
                .toArray();
        int cells = Math.min(MOST_CELLS, order.length);
        IntFunction<int[]> items =
                cell -> Arrays.copyOfRange(order, cell * order.length / cells, (cell + 1) * order.length / cells);
        Matrix means = Matrix.of(cells, cells, (row, column) -> {
            int[] others = items.apply(column);
            return Arrays.stream(items.apply(row))
                    .mapToDouble(m -> Arrays.stream(others)
                            .mapToDouble(n -> couplings.get(m, n))
                            .average()
                            .orElseThrow())
                    .average()
                    .orElseThrow();
        });
        List<String> firsts = IntStream.range(0, cells)
                .mapToObj(cell -> Integer.toString(cell * order.length / cells))
                .toList();
        return new Figure.HeatMap(
                "Couplings of " + order.length + " items: positive ones attract",
                "items, sorted by group",
                "items, sorted by group",
                firsts,
                firsts,
                means);
    }

    /** Steps a network, and draws the phases of some items in the colours of their groups. */
    public static Figure phases(OscillatorNetwork network, int updates, int[] groups) {
        int[] shown = Seeds.sample(groups.length, MOST_CURVES, Seeds.stream(0, 0));
        double[][] turns = new double[shown.length][updates + 1];
        for (int update = 0; update <= updates; update++) {
            double[] phases = network.phases();
            for (int i = 0; i < shown.length; i++) {
                turns[i][update] = phases[shown[i]] / OscillatorState.TWO_PI;
            }
            network.update();
        }
        List<Figure.Series> curves = IntStream.range(0, shown.length)
                .mapToObj(i -> curve(turns[i], groups[shown[i]]))
                .toList();
        return new Figure.Plot("Phases, coloured by group", "update", "phase, in turns", curves);
    }

    /** Draws each group's points in its colour. */
    public static Figure scatter(String title, String xLabel, String yLabel, double[] x, double[] y, int[] groups) {
        int count = Groups.sizes(groups).length;
        List<Figure.Series> series = IntStream.range(0, count)
                .mapToObj(group -> {
                    int[] members = IntStream.range(0, groups.length)
                            .filter(item -> groups[item] == group)
                            .toArray();
                    return new Figure.Series(
                            count <= MOST_NAMED ? "group " + group : "",
                            Figure.Style.DOTS,
                            group,
                            Arrays.stream(members).mapToDouble(item -> x[item]).toArray(),
                            Arrays.stream(members).mapToDouble(item -> y[item]).toArray());
                })
                .toList();
        return new Figure.Plot(title, xLabel, yLabel, series);
    }

    /** Returns one item's phase as a line, which breaks where the phase wraps round. */
    private static Figure.Series curve(double[] turns, int group) {
        DoubleStream.Builder x = DoubleStream.builder();
        DoubleStream.Builder y = DoubleStream.builder();
        for (int update = 0; update < turns.length; update++) {
            if (update > 0 && Math.abs(turns[update] - turns[update - 1]) > 0.5) {
                x.add(update);
                y.add(Double.NaN);
            }
            x.add(update);
            y.add(turns[update]);
        }
        return new Figure.Series(
                "", Figure.Style.THIN, group, x.build().toArray(), y.build().toArray());
    }
}
