package dev.ansatz.hmm.internal.kinetics;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.hmm.ChapmanKolmogorov;
import dev.ansatz.hmm.Kinetics;
import dev.ansatz.hmm.KineticsEstimate;
import dev.ansatz.hmm.internal.KineticsTables;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the implied time scales against the lag, and the Chapman-Kolmogorov test.
 *
 * @param units converts the times
 */
record KineticsFigures(KineticsTables units) {
    private static final int CURVE_POINTS = 40;
    private static final double SPREAD = 0.05;

    /** An interval is cut off at this multiple of the slowest time scale, since it may reach infinity. */
    private static final double HEADROOM = 10;

    Figure timescales(List<KineticsEstimate> scan, int chosenLag) {
        double[] lags =
                scan.stream().mapToDouble(one -> one.lag() * units.timeStep()).toArray();
        List<List<KineticsEstimate.Quantity>> times =
                scan.stream().map(one -> units.inTime(one.timescales())).toList();
        double top = HEADROOM
                * times.stream()
                        .mapToDouble(atLag -> atLag.get(0).value())
                        .filter(Double::isFinite)
                        .max()
                        .orElse(lags[0]);
        double bottom = lags[0] / HEADROOM;
        DoubleUnaryOperator shown = time -> Math.max(bottom, Math.min(top, time));
        List<Figure.Series> series = new ArrayList<>(List.of(Figure.Series.reference("the lag itself", lags, lags)));
        for (int k = 0; k < times.get(0).size(); k++) {
            int process = k;
            List<KineticsEstimate.Quantity> curve = times.stream()
                    .map(atLag -> atLag.get(process))
                    .map(one -> new KineticsEstimate.Quantity(
                            shown.applyAsDouble(one.value()),
                            shown.applyAsDouble(one.low()),
                            shown.applyAsDouble(one.high())))
                    .toList();
            series.add(
                    new Figure.Series("", Figure.Style.LINE, k, lags, each(curve, KineticsEstimate.Quantity::value)));
            series.addAll(marks("process " + (k + 1), k, lags, curve));
        }
        return new Figure.Plot(
                "Implied time scales (tested at " + NumberText.rounded(chosenLag * units.timeStep(), 6) + " "
                        + units.unit() + ")",
                "lag in " + units.unit(),
                "time scale in " + units.unit(),
                series,
                Figure.Axis.LOG,
                Figure.Axis.LOG);
    }

    /** Returns a panel for each first state: lines are the model's predictions, and marks the estimates. */
    List<Figure> test(KineticsEstimate kinetics, List<ChapmanKolmogorov.Point> points) {
        if (points.isEmpty()) {
            return List.of();
        }
        int most = points.get(points.size() - 1).lag() / kinetics.lag();
        int[] multiples = IntStream.rangeClosed(0, CURVE_POINTS)
                .map(i -> (int) ((long) most * i / CURVE_POINTS))
                .distinct()
                .toArray();
        List<Map<Kinetics, Matrix>> powers = Stream.<Map<Kinetics, Matrix>>generate(HashMap::new)
                .limit(multiples.length)
                .toList();
        double[] times = Arrays.stream(multiples)
                .mapToDouble(multiple -> units.timeStep() * multiple * kinetics.lag())
                .toArray();
        return IntStream.range(0, kinetics.states())
                .<Figure>mapToObj(from -> {
                    List<Figure.Series> series = new ArrayList<>();
                    IntStream.range(0, kinetics.states()).forEach(to -> {
                        List<KineticsEstimate.Quantity> predicted = IntStream.range(0, multiples.length)
                                .mapToObj(i -> kinetics.quantity(one -> powers.get(i)
                                        .computeIfAbsent(one, any -> one.after(multiples[i]))
                                        .get(from, to)))
                                .toList();
                        series.add(new Figure.Series(
                                "", Figure.Style.LINE, to, times, each(predicted, KineticsEstimate.Quantity::value)));
                        series.add(new Figure.Series(
                                "", Figure.Style.DASHED, to, times, each(predicted, KineticsEstimate.Quantity::low)));
                        series.add(new Figure.Series(
                                "", Figure.Style.DASHED, to, times, each(predicted, KineticsEstimate.Quantity::high)));
                        // The marks of one lag stand side by side, so that no interval hides another.
                        double aside = kinetics.states() == 2
                                ? 0
                                : SPREAD * times[times.length - 1] * ((to + 0.5) / kinetics.states() - 0.5);
                        List<ChapmanKolmogorov.Point> own = points.stream()
                                .filter(point -> point.from() == from && point.to() == to)
                                .toList();
                        series.addAll(marks(
                                "to " + to,
                                to,
                                own.stream()
                                        .mapToDouble(point -> point.lag() * units.timeStep() + aside)
                                        .toArray(),
                                own.stream()
                                        .map(ChapmanKolmogorov.Point::estimated)
                                        .toList()));
                    });
                    return new Figure.Plot(
                            "Chapman-Kolmogorov test from state " + from,
                            "time in " + units.unit() + " (lines: predicted, marks: estimated)",
                            "probability",
                            series,
                            Figure.Axis.LINEAR,
                            Figure.Axis.covering(0, 1));
                })
                .toList();
    }

    /** Returns marks with their intervals as upright bars. */
    private static List<Figure.Series> marks(
            String name, int group, double[] x, List<KineticsEstimate.Quantity> values) {
        return List.of(
                new Figure.Series(
                        "",
                        Figure.Style.LINE,
                        group,
                        Arrays.stream(x)
                                .flatMap(at -> DoubleStream.of(at, at, at))
                                .toArray(),
                        values.stream()
                                .flatMapToDouble(one -> DoubleStream.of(one.low(), one.high(), Double.NaN))
                                .toArray()),
                new Figure.Series(name, Figure.Style.MARKS, group, x, each(values, KineticsEstimate.Quantity::value)));
    }

    private static double[] each(
            List<KineticsEstimate.Quantity> values, ToDoubleFunction<KineticsEstimate.Quantity> part) {
        return values.stream().mapToDouble(part).toArray();
    }
}
