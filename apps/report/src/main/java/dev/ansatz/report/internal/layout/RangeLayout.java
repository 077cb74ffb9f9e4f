package dev.ansatz.report.internal.layout;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lays out {@link Figure.Ranges}: a row for each name, and within it a line for each group. */
final class RangeLayout {
    private static final double LANE = 8;

    private RangeLayout() {}

    /**
     * How one {@link Figure.Estimates} looks beside the others of its group.
     *
     * @param group its group
     * @param band the thickness of its interval, or 0 for a whisker
     * @param large whether its mark stands out from the others on its line
     */
    private record Look(int group, double band, boolean large) {
        static Look of(Figure.Estimates estimates, List<Figure.Estimates> all) {
            List<Figure.Estimates> mates = all.stream()
                    .filter(other -> other.group() == estimates.group())
                    .toList();
            List<Figure.Estimates> intervals =
                    mates.stream().filter(other -> any(other.low())).toList();
            boolean whisker = mates.size() == 1 && any(estimates.value());
            double band = whisker ? 0 : intervals.size() > 1 && intervals.indexOf(estimates) == 0 ? 2 : 5.5;
            return new Look(estimates.group(), band, !intervals.isEmpty() && !any(estimates.low()));
        }

        List<Mark> marks(double low, double value, double high, double y) {
            List<Mark> marks = new ArrayList<>();
            if (!Double.isNaN(low + high)) {
                List<Shape> lines = new ArrayList<>(List.of(new Line2D.Double(low, y, high, y)));
                for (double end : new double[] {low, high}) {
                    if (band == 0 || Math.abs(high - low) < 1) {
                        lines.add(
                                band == 0
                                        ? new Line2D.Double(end, y - 2.5, end, y + 2.5)
                                        : new Line2D.Double(end - 1, y, end + 1, y));
                    }
                }
                marks.add(new Mark.Shapes(
                        lines,
                        band == 0 ? Ink.line(Palette.colour(group), 1.3) : Ink.line(Palette.pale(group, 0.4), band)));
            }
            if (!Double.isNaN(value)) {
                marks.add(
                        band > 0 && !Double.isNaN(low + high)
                                ? new Mark.Shapes(
                                        List.of(new Line2D.Double(value, y - 3.5, value, y + 3.5)),
                                        Ink.line(Palette.colour(group), 1.5))
                                : new Mark.Shapes(
                                        List.of(Palette.shape(group, value, y, 3.3)),
                                        large ? Palette.outlined(group) : Ink.fill(Palette.colour(group))));
            }
            return marks;
        }
    }

    static void draw(Figure.Ranges ranges, Panel panel) {
        List<Figure.Estimates> all = ranges.estimates();
        List<Integer> groups =
                all.stream().map(Figure.Estimates::group).distinct().toList();
        int lanes = groupsShareRows(ranges) ? groups.size() : 1;
        double markHeight = (lanes + 1) * Math.min(LANE, 160.0 / lanes);
        int shown = Math.min(ranges.names().size(), NamedRows.capacity(markHeight));
        if (shown < ranges.names().size()) {
            panel.note("The first " + shown + " of " + ranges.names().size());
        }
        legend(all).draw(panel);
        Extent extent = Extent.of(Stream.concat(
                all.stream()
                        .flatMap(each -> Stream.of(each.low(), each.value(), each.high()))
                        .map(values -> Arrays.copyOf(values, shown)),
                Stream.of(new double[] {ranges.reference()})));
        NamedRows rows = NamedRows.draw(
                panel,
                ranges.names().subList(0, shown),
                markHeight,
                ranges.valueLabel(),
                Ticks.linear(extent.padded()));
        if (Double.isFinite(ranges.reference())) {
            double x = rows.x(ranges.reference());
            panel.line(x, rows.area().getY(), x, rows.area().getMaxY(), Palette.AXIS.dashed(List.of(4, 3)));
        }
        double spacing = lanes == 1 ? 0 : Math.min(1.6 * LANE, rows.pitch() / (lanes + 1));
        for (Figure.Estimates each : all) {
            Look look = Look.of(each, all);
            double offset = (groups.indexOf(each.group()) - (groups.size() - 1) / 2.0) * spacing;
            for (int row = 0; row < shown; row++) {
                look.marks(
                                rows.x(each.low()[row]),
                                rows.x(each.value()[row]),
                                rows.x(each.high()[row]),
                                rows.y(row) + offset)
                        .forEach(panel::add);
            }
        }
    }

    /** Tells whether any name has marks of two groups. If not, each mark is level with its name. */
    private static boolean groupsShareRows(Figure.Ranges ranges) {
        return IntStream.range(0, ranges.names().size())
                .anyMatch(row -> ranges.estimates().stream()
                                .filter(each -> !Double.isNaN(each.value()[row]) || !Double.isNaN(each.low()[row]))
                                .map(Figure.Estimates::group)
                                .distinct()
                                .count()
                        > 1);
    }

    private static Legend legend(List<Figure.Estimates> all) {
        Legend legend = new Legend(Legend.LONG);
        for (Figure.Estimates each : all) {
            double reach = any(each.low()) ? Legend.LONG / 2 - 2 : Double.NaN;
            legend.add(
                    each.name(),
                    each.group(),
                    (x, y) -> Look.of(each, all).marks(x - reach, any(each.value()) ? x : Double.NaN, x + reach, y));
        }
        return legend;
    }

    private static boolean any(double[] values) {
        return Arrays.stream(values).anyMatch(value -> !Double.isNaN(value));
    }
}
