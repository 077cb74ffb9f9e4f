package dev.ansatz.report;

import dev.ansatz.core.spi.Chart;
import dev.ansatz.core.toolkit.EnumNames;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns a page's charts into HTML and inline SVG. Places are percentages, so text keeps its size at any width. */
final class HtmlCharts {
    static final String STYLE = """
            figure { margin: 1rem 0; font-size: 14px; line-height: 1.3; }
            figcaption { font-weight: 600; }
            svg { overflow: visible; font-size: 12px; fill: #444; }
            .legend { display: flex; flex-wrap: wrap; gap: 0.2rem 1.2rem; margin: 0.4rem 0 0.8rem; color: #444; }
            .legend svg { width: 30px; height: 14px; margin-right: 6px; vertical-align: middle; }
            .row { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 6fr); gap: 0 1.5rem;
                   padding-right: 1.5rem; border-bottom: 1px solid #eee; break-inside: avoid; }
            .row > div { padding: 0.25rem 0; }
            .row > svg { width: 100%; height: 100%; min-height: 24px; contain: size; }
            .row bdi, .panel bdi { font-weight: 600; }
            .row small, .panel small { display: block; font-size: 13px; color: #555; }
            .tag { color: var(--colour); background: var(--tint); border: 1px solid; border-radius: 4px;
                   padding: 0 0.3rem; margin-right: 0.4rem; font-size: 12px; font-weight: 600; white-space: nowrap; }
            .grid { stroke: #e4e4e4; }
            .reference { stroke: #1a1a1a; stroke-width: 1.5; }
            .interval { stroke: var(--colour); stroke-width: 8; opacity: 0.4; }
            .estimate { fill: var(--colour); stroke: var(--colour); stroke-width: 1.5; }
            .open .estimate { fill: #fff; }
            .mark { fill: none; stroke: #1a1a1a; stroke-width: 2; }
            .panels { display: grid; grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr)); gap: 1rem 2rem; }
            .panel { display: flex; flex-direction: column; justify-content: space-between; break-inside: avoid; }
            .plot { padding: 14px 14px 22px; }
            .plot > svg { display: block; width: 100%; height: 120px; }
            polyline { fill: none; vector-effect: non-scaling-stroke; }
            .known, .expected { stroke: #0065a0; stroke-width: 2.5; }
            .expected { stroke-width: 2; stroke-dasharray: 5 4; }
            .target { stroke: #b23c00; stroke-width: 1.5; }
            @media (max-width: 40rem) {
              .row { grid-template-columns: minmax(0, 1fr); padding: 0; }
              .row > div { padding-bottom: 0; }
              .row > svg { width: calc(100% - 2.5rem); margin: 0 1.25rem; }
            }
            """;

    /** The outlines of a row's further values: an upright stroke and a cross. */
    private static final List<String> MARKS = List.of("M0-11V11", "M-4-4 4 4M-4 4 4-4");

    private static final String CIRCLE = "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
    private static final String ARROW = "M0-6 10 0 0 6 3 0Z";

    private HtmlCharts() {}

    static String of(Chart chart) {
        return chart instanceof Chart.Intervals intervals ? intervals(intervals) : curves((Chart.Curves) chart);
    }

    private static String intervals(Chart.Intervals chart) {
        StringBuilder legend = new StringBuilder(key(
                "<g class=\"neutral\">" + horizontal("interval", 0, 1, 0.5) + symbol("estimate", CIRCLE, 0.5) + "</g>",
                chart.estimate()));
        for (int mark = 0; mark < chart.marks().size(); mark++) {
            legend.append(
                    key(symbol("mark", MARKS.get(mark), 0.5), chart.marks().get(mark)));
        }
        chart.references().forEach(line -> legend.append(key(vertical("reference", 0.5), line.label())));
        if (chart.rows().stream().anyMatch(row -> chart.axis().share(row.value()) > 1)) {
            legend.append(key("<g class=\"neutral\">" + symbol("estimate", ARROW, 0.3) + "</g>", "beyond the axis"));
        }
        String axis = "<div class=\"row\"><div></div><svg>" + labelsAcross(chart.axis(), 0) + "</svg></div>\n";
        String rows = chart.rows().stream().map(row -> row(chart, row)).collect(Collectors.joining());
        return figure(
                chart.title(), legend.toString(), axis + rows + (chart.rows().size() > 8 ? axis : ""));
    }

    private static String row(Chart.Intervals chart, Chart.Row row) {
        Chart.Axis axis = chart.axis();
        StringBuilder drawn = new StringBuilder();
        axis.ticks().forEach(tick -> drawn.append(vertical("grid", axis.share(tick.value()))));
        chart.references().forEach(line -> drawn.append(vertical("reference", axis.share(line.value()))));
        drawn.append(horizontal("interval", axis.share(row.low()), axis.share(row.high()), 0.5));
        String shape = switch (row.status()) {
            case GOOD -> "M0-6 6 5H-6Z";
            case BAD -> "M-5-5H5V5H-5Z";
            case OPEN, NEUTRAL -> CIRCLE;
        };
        double at = axis.share(row.value());
        drawn.append(symbol("estimate", at > 1 ? ARROW : shape, at));
        for (int mark = 0; mark < row.marks().size(); mark++) {
            drawn.append(symbol("mark", MARKS.get(mark), axis.share(row.marks().get(mark))));
        }
        return "<div class=\"row " + EnumNames.of(row.status()) + "\"><div>"
                + (row.tag().isEmpty() ? "" : "<span class=\"tag\">" + Html.escape(row.tag()) + "</span>")
                + Html.name(row.name()) + Html.element("small", "", row.detail())
                + "</div><svg aria-hidden=\"true\">" + drawn + "</svg></div>\n";
    }

    private static String curves(Chart.Curves chart) {
        String legend = key(horizontal("known", 0, 1, 0.5), chart.known())
                + key(horizontal("expected", 0, 1, 0.5), chart.expected())
                + (chart.curves().stream().allMatch(curve -> Double.isNaN(curve.target()))
                        ? ""
                        : key(horizontal("target", 0, 1, 0.5), chart.target()));
        return figure(
                chart.title(),
                legend,
                "<div class=\"panels\">\n"
                        + chart.curves().stream()
                                .map(curve -> panel(chart, curve))
                                .collect(Collectors.joining())
                        + "</div>\n");
    }

    private static String panel(Chart.Curves chart, Chart.Curve curve) {
        StringBuilder drawn = new StringBuilder(labelsAcross(chart.x(), 1));
        for (Chart.Tick tick : chart.y().ticks()) {
            double y = 1 - chart.y().share(tick.value());
            drawn.append(horizontal("grid", 0, 1, y))
                    .append(Html.element(
                            "text", " x=\"-6\" dy=\"4\" y=\"" + percent(y) + "%\" text-anchor=\"end\"", tick.label()));
        }
        if (!Double.isNaN(curve.target())) {
            drawn.append(horizontal("target", 0, 1, 1 - chart.y().share(curve.target())));
        }
        int longest = chart.y().ticks().stream()
                .mapToInt(tick -> tick.label().length())
                .max()
                .orElseThrow();
        return "<div class=\"panel\"><div>" + Html.name(curve.name()) + Html.element("small", "", curve.detail())
                + "</div><div class=\"plot\" style=\"padding-left: " + (longest + 1) + "ch\"><svg aria-hidden=\"true\">"
                + drawn
                + "<svg viewBox=\"0 0 100 100\" preserveAspectRatio=\"none\">"
                + line("known", chart, curve, 0, curve.known())
                + line("expected", chart, curve, curve.known(), curve.values().length)
                + "</svg></svg></div></div>\n";
    }

    /** Draws a curve from one place to another, both included. At 0 its height is 0. */
    private static String line(String style, Chart.Curves chart, Chart.Curve curve, int from, int to) {
        return IntStream.rangeClosed(from, to)
                .mapToObj(x -> percent(chart.x().share(x)) + ","
                        + percent(1 - chart.y().share(x == 0 ? 0 : curve.values()[x - 1])))
                .collect(Collectors.joining(" ", "<polyline class=\"" + style + "\" points=\"", "\"/>"));
    }

    private static String figure(String title, String legend, String content) {
        return "<figure>" + Html.element("figcaption", "", title) + "<div class=\"legend\">" + legend + "</div>\n"
                + content + "</figure>\n";
    }

    private static String key(String drawn, String text) {
        return "<span><svg aria-hidden=\"true\">" + drawn + "</svg>" + Html.escape(text) + "</span>";
    }

    private static String labelsAcross(Chart.Axis axis, double y) {
        return axis.ticks().stream()
                .map(tick -> Html.element(
                        "text",
                        " x=\"" + percent(axis.share(tick.value())) + "%\" y=\"" + percent(y)
                                + "%\" dy=\"17\" text-anchor=\"middle\"",
                        tick.label()))
                .collect(Collectors.joining());
    }

    private static String symbol(String style, String outline, double x) {
        return "<svg x=\"" + percent(x) + "%\" y=\"50%\"><path class=\"" + style + "\" d=\"" + outline + "\"/></svg>";
    }

    private static String horizontal(String style, double from, double to, double y) {
        return "<line class=\"" + style + "\" x1=\"" + percent(from) + "%\" x2=\"" + percent(to) + "%\" y1=\""
                + percent(y) + "%\" y2=\"" + percent(y) + "%\"/>";
    }

    private static String vertical(String style, double x) {
        return "<line class=\"" + style + "\" x1=\"" + percent(x) + "%\" x2=\"" + percent(x) + "%\" y2=\"100%\"/>";
    }

    /** Formats a share of the chart's width or height. What lies outside is drawn on the edge. */
    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * Math.max(0, Math.min(1, share)));
    }
}
