package dev.ansatz.hmm.internal.kinetics;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.hmm.ChapmanKolmogorov;
import dev.ansatz.hmm.KineticsEstimate;
import dev.ansatz.hmm.KineticsResult;
import dev.ansatz.hmm.internal.HmmDescription;
import dev.ansatz.hmm.internal.HmmFigures;
import dev.ansatz.hmm.internal.KineticsTables;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Turns the result of an analysis into tables for reading, one long table for CSV, JSON keys and figures.
 *
 * @param result the result
 * @param units converts its times
 */
public record KineticsReport(KineticsResult result, KineticsTables units) {
    /** An interval of a probability that is wider than this makes the test weak. */
    private static final double WIDE = 0.3;

    /** One line of the long table. NaN stands where a column does not apply. */
    private record Line(String quantity, int lag, double index, double to, KineticsEstimate.Quantity value) {}

    /** Returns the report. */
    public Report build() {
        Report.Builder report =
                Report.titled("The kinetics of " + Messages.count(result.model().states(), "state") + ", at a lag of "
                        + lagInWords(result.model().lag()));
        List<ChapmanKolmogorov.Point> points = result.test().points();
        ChapmanKolmogorov.Verdict verdict = result.test().verdict();
        report.note(inWords(verdict, points))
                .detail("timeStep", units.timeStep())
                .detail("unit", units.unit());
        addScan(report);
        HmmDescription.addEmissions(report, result.model());
        units.addTo(report, "state", result.kinetics());
        report.detail(
                "chapmanKolmogorov",
                Fields.empty()
                        .with("verdict", EnumNames.of(verdict))
                        .with(
                                "points",
                                points.stream()
                                        .map(point -> Fields.empty()
                                                .with("lag", point.lag())
                                                .with("from", point.from())
                                                .with("to", point.to())
                                                .with("predicted", KineticsTables.fieldsOf(point.predicted()))
                                                .with("estimated", KineticsTables.fieldsOf(point.estimated())))
                                        .toList()));
        KineticsFigures figures = new KineticsFigures(units);
        report.figure(figures.timescales(result.scan(), result.model().lag()));
        HmmFigures.emissions(result.model()).stream().limit(1).forEach(report::figure);
        figures.test(result.kinetics(), points).forEach(report::figure);
        return report.detail("notices", result.notices())
                .export(longTable(points))
                .build();
    }

    private String inWords(ChapmanKolmogorov.Verdict verdict, List<ChapmanKolmogorov.Point> points) {
        String opening = "The Chapman-Kolmogorov test is " + EnumNames.of(verdict);
        if (points.isEmpty()) {
            return opening + ".";
        }
        String outcome = verdict == ChapmanKolmogorov.Verdict.UNDECIDED
                ? ", since there are no intervals"
                : ": "
                        + points.stream()
                                .filter(ChapmanKolmogorov.Point::disagrees)
                                .count() + " of " + points.size()
                        + " predicted probabilities disagree with their estimates";
        double widest = points.stream()
                .mapToDouble(
                        point -> point.estimated().high() - point.estimated().low())
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        String weak = widest > WIDE
                ? " Some intervals are " + NumberText.rounded(widest, 2)
                        + " wide, so the data could show only gross errors there."
                : "";
        return opening + outcome + ". Up to a lag of "
                + lagInWords(points.get(points.size() - 1).lag()) + ", the largest difference is "
                + NumberText.rounded(
                        points.stream()
                                .mapToDouble(ChapmanKolmogorov.Point::difference)
                                .max()
                                .orElseThrow(),
                        2)
                + "."
                + (verdict == ChapmanKolmogorov.Verdict.FAILED ? " Try a longer lag, or more states." : weak);
    }

    private String lagInWords(int lag) {
        return Messages.count(lag, "row")
                + (units.unit().equals("rows")
                        ? ""
                        : " (" + NumberText.rounded(lag * units.timeStep(), 6) + " " + units.unit() + ")");
    }

    private void addScan(Report.Builder report) {
        List<KineticsEstimate> scan = result.scan();
        List<List<KineticsEstimate.Quantity>> times =
                scan.stream().map(one -> units.inTime(one.timescales())).toList();
        List<Column> columns = new ArrayList<>(List.of(Column.ofNumbers(
                "lag in rows", scan.stream().mapToDouble(KineticsEstimate::lag).toArray())));
        IntStream.range(0, result.model().states() - 1)
                .forEach(k -> columns.add(KineticsTables.column(
                        "process " + (k + 1),
                        times.stream().map(atLag -> atLag.get(k)).toList())));
        report.table(
                        "Implied time scales in " + units.unit()
                                + (result.kinetics().samples().isEmpty() ? ":" : ", with 95 % intervals:"),
                        Table.of(columns))
                .detail(
                        "scan",
                        IntStream.range(0, scan.size())
                                .mapToObj(i -> Fields.empty()
                                        .with("lag", scan.get(i).lag())
                                        .with("timescales", KineticsTables.fieldsOf(times.get(i))))
                                .toList());
    }

    private Table longTable(List<ChapmanKolmogorov.Point> points) {
        List<Line> lines = new ArrayList<>();
        result.scan().forEach(one -> addEach(lines, "timescale", one.lag(), 1, units.inTime(one.timescales())));
        KineticsEstimate kinetics = result.kinetics();
        addEach(lines, "weight", kinetics.lag(), 0, kinetics.weights());
        addEach(lines, "lifetime", kinetics.lag(), 0, units.inTime(kinetics.lifetimes()));
        for (int from = 0; from < kinetics.states(); from++) {
            for (int to = 0; to < kinetics.states(); to++) {
                if (from != to) {
                    lines.add(new Line(
                            "passage-time", kinetics.lag(), from, to, units.inTime(kinetics.passageTime(from, to))));
                }
            }
        }
        points.forEach(
                point -> lines.add(new Line("predicted", point.lag(), point.from(), point.to(), point.predicted())));
        points.forEach(
                point -> lines.add(new Line("estimated", point.lag(), point.from(), point.to(), point.estimated())));
        return Table.of(
                Column.ofText("quantity", lines.stream().map(Line::quantity).toList()),
                column("lag", lines, Line::lag),
                column("index", lines, Line::index),
                column("to", lines, Line::to),
                column("value", lines, line -> line.value().value()),
                column("low", lines, line -> line.value().low()),
                column("high", lines, line -> line.value().high()));
    }

    private static void addEach(
            List<Line> lines, String quantity, int lag, int first, List<KineticsEstimate.Quantity> values) {
        IntStream.range(0, values.size())
                .forEach(i -> lines.add(new Line(quantity, lag, first + i, Double.NaN, values.get(i))));
    }

    private static Column column(String name, List<Line> lines, ToDoubleFunction<Line> value) {
        return Column.ofNumbers(name, lines.stream().mapToDouble(value).toArray());
    }
}
