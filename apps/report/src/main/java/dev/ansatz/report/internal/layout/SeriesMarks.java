package dev.ansatz.report.internal.layout;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Ink;
import dev.ansatz.report.internal.canvas.Mark;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the series of a plot into marks, without the points that no reader could tell apart. */
final class SeriesMarks {
    /** Points within one cell of this size look like one. */
    private static final double CELL = 0.4;

    /** So many pale dots on one another are opaque. */
    private static final int LAYERS = 3;

    /** Lines with no more points than this show each as a symbol. */
    private static final int FEW = 12;

    /** A line that turns more often than this is too jagged for dashes. */
    private static final int MOST_TURNS = 20;

    /** A long line is drawn in pieces, since one path that crosses itself very often is slow to paint. */
    private static final int PIECE = 2000;

    private final List<Figure.Series> series;
    private final boolean sparse;
    private final boolean patterned;
    private final List<Integer> barGroups;
    private final double dotRadius;
    private int corners;

    SeriesMarks(List<Figure.Series> series) {
        this.series = series;
        this.sparse = styled(Figure.Style.LINE)
                .allMatch(each -> each.x().length <= FEW
                        && IntStream.range(1, each.x().length).allMatch(i -> each.x()[i] != each.x()[i - 1]));
        // Dashes tell smooth lines apart in grey, unless dashes mark what each is compared with.
        this.patterned = !sparse
                && styled(Figure.Style.LINE)
                                .filter(each -> !each.name().isEmpty())
                                .count()
                        > 1
                && styled(Figure.Style.DASHED)
                                .map(Figure.Series::group)
                                .distinct()
                                .count()
                        <= 1
                && styled(Figure.Style.LINE).allMatch(each -> isSmooth(each.y()));
        this.barGroups =
                styled(Figure.Style.BARS).map(Figure.Series::group).distinct().toList();
        long dots = styled(Figure.Style.DOTS).mapToLong(each -> each.x().length).sum();
        this.dotRadius = dots <= 300 ? 2.4 : dots <= 3000 ? 1.7 : 1.1;
    }

    private Stream<Figure.Series> styled(Figure.Style style) {
        return series.stream().filter(each -> each.style() == style);
    }

    /** Returns about how many corners the marks of {@link #draw} have. */
    int corners() {
        return corners;
    }

    /** Returns the least distance between two bars of a series. */
    double barSpacing() {
        return styled(Figure.Style.BARS)
                .flatMapToDouble(each ->
                        IntStream.range(1, each.x().length).mapToDouble(i -> Math.abs(each.x()[i] - each.x()[i - 1])))
                .filter(distance -> distance > 0 && Double.isFinite(distance))
                .min()
                .orElse(1);
    }

    Legend legend() {
        boolean lines = series.stream()
                .anyMatch(each -> !each.name().isEmpty() && ink(each).fill() == null);
        Legend legend = new Legend(lines ? Legend.LONG : Legend.SHORT);
        series.forEach(each -> legend.add(each.name(), each.group(), (x, y) -> sample(each, x, y)));
        return legend;
    }

    private List<Mark> sample(Figure.Series each, double x, double y) {
        Shape shape = switch (each.style()) {
            case LINE, DASHED, THIN -> new Line2D.Double(x - Legend.LONG / 2, y, x + Legend.LONG / 2, y);
            case DOTS -> Palette.shape(each.group(), x, y, 3);
            case MARKS -> Palette.shape(each.group(), x, y, 4.5);
            case BARS, BAND -> BarLayout.box(x - 5, y - 5, x + 5, y + 5);
        };
        Mark sample = new Mark.Shapes(List.of(shape), ink(each));
        return hasSymbols(each)
                ? List.of(
                        sample,
                        new Mark.Shapes(
                                List.of(Palette.shape(each.group(), x, y, 2.8)),
                                Ink.fill(Palette.colour(each.group()))))
                : List.of(sample);
    }

    private boolean hasSymbols(Figure.Series each) {
        return sparse && each.style() == Figure.Style.LINE;
    }

    private static boolean isSmooth(double[] y) {
        return Arrays.stream(y).allMatch(Double::isFinite)
                && IntStream.range(2, y.length)
                                .filter(i -> (y[i] - y[i - 1]) * (y[i - 1] - y[i - 2]) < 0)
                                .count()
                        <= MOST_TURNS;
    }

    private Ink ink(Figure.Series each) {
        int group = each.group();
        return switch (each.style()) {
            case LINE ->
                Ink.line(Palette.colour(group), each.x().length > 400 ? 1.2 : 1.7)
                        .dashed(patterned ? Palette.dashes(group) : List.of());
            case DASHED -> Ink.line(Palette.colour(group), 1.1).dashed(List.of(4, 3));
            case THIN -> Ink.line(Palette.pale(group, 0.45), 0.8);
            case DOTS -> Ink.fill(Palette.pale(group, 0.55));
            case MARKS -> Palette.outlined(group);
            case BARS -> Ink.fill(Palette.colour(group));
            case BAND -> Ink.fill(Palette.pale(group, 0.3));
        };
    }

    List<Mark> draw(Axes axes) {
        List<Mark> marks = new ArrayList<>();
        for (Figure.Series each : series) {
            double[] x = Arrays.stream(each.x()).map(axes::x).toArray();
            double[] y = Arrays.stream(each.y()).map(axes::y).toArray();
            IntPredicate drawn = i -> i >= 0 && i < x.length && Double.isFinite(x[i] + y[i]);
            List<Shape> shapes = switch (each.style()) {
                case LINE, DASHED, THIN -> lines(x, y);
                case DOTS -> symbols(each.group(), x, y, dotRadius, drawn);
                case MARKS -> symbols(each.group(), x, y, x.length > 40 ? 3 : 4.5, drawn);
                case BARS -> bars(each.group(), x, y, axes);
                case BAND -> List.of(outline(x, y, drawn));
            };
            if (each.style() == Figure.Style.MARKS
                    && styled(Figure.Style.DOTS).findAny().isPresent()) {
                // A white edge keeps a mark visible among the dots of its own colour.
                marks.add(new Mark.Shapes(shapes, Ink.line(Color.WHITE, 4)));
            }
            marks.add(new Mark.Shapes(shapes, ink(each)));
            if (ink(each).fill() == null) {
                // A point without a neighbour would not show as a line.
                boolean all = hasSymbols(each);
                List<Shape> points = symbols(
                        each.group(),
                        x,
                        y,
                        all ? 2.8 : each.style() == Figure.Style.THIN ? 0.6 : 1.5,
                        i -> drawn.test(i) && (all || !(drawn.test(i - 1) || drawn.test(i + 1))));
                if (!points.isEmpty()) {
                    marks.add(new Mark.Shapes(points, Ink.fill(Palette.colour(each.group()))));
                }
            }
        }
        return marks;
    }

    private List<Shape> symbols(int group, double[] x, double[] y, double radius, IntPredicate drawn) {
        List<Shape> shapes = new ArrayList<>();
        Map<Long, Integer> taken = new HashMap<>();
        double cell = x.length > 20_000 ? 2 * CELL : CELL;
        for (int i = 0; i < x.length; i++) {
            if (drawn.test(i)
                    && taken.merge(Math.round(x[i] / cell) * 100_003 + Math.round(y[i] / cell), 1, Integer::sum)
                            <= LAYERS) {
                shapes.add(Palette.shape(group, x[i], y[i], radius));
            }
        }
        corners += 4 * shapes.size();
        return shapes;
    }

    /** Of the successive points within one column of cells, keeps the first, the lowest, the highest and the last. */
    private List<Shape> lines(double[] x, double[] y) {
        List<Shape> pieces = new ArrayList<>();
        Path2D path = null;
        int length = 0;
        for (int from = 0, to = 1; from < x.length; from = to, to++) {
            if (!Double.isFinite(x[from] + y[from])) {
                path = null;
                continue;
            }
            int lowest = from;
            int highest = from;
            for (; to < x.length && Double.isFinite(y[to]) && Math.abs(x[to] - x[from]) < CELL; to++) {
                lowest = y[to] < y[lowest] ? to : lowest;
                highest = y[to] > y[highest] ? to : highest;
            }
            if (path == null || length > PIECE) {
                int start = path == null ? from : from - 1;
                path = new Path2D.Float();
                path.moveTo(x[start], y[start]);
                pieces.add(path);
                length = 0;
            }
            int previous = -1;
            for (int i : new int[] {from, Math.min(lowest, highest), Math.max(lowest, highest), to - 1}) {
                if (i != previous) {
                    path.lineTo(x[i], y[i]);
                    length++;
                    corners++;
                }
                previous = i;
            }
        }
        return pieces;
    }

    private Shape outline(double[] x, double[] y, IntPredicate drawn) {
        Path2D path = new Path2D.Float();
        IntStream.range(0, x.length).filter(drawn).forEach(i -> {
            if (path.getCurrentPoint() == null) {
                path.moveTo(x[i], y[i]);
            } else {
                path.lineTo(x[i], y[i]);
            }
        });
        corners += x.length;
        return path;
    }

    private List<Shape> bars(int group, double[] x, double[] y, Axes axes) {
        double low = axes.across().low();
        double pitch = (axes.x(low + barSpacing()) - axes.x(low)) / barGroups.size();
        // Gaps between thin bars would show as stripes.
        double width = pitch < 4 ? pitch + CELL / 2 : 0.8 * pitch;
        double offset = (barGroups.indexOf(group) - barGroups.size() / 2.0) * width;
        double base = Math.max(axes.area().getY(), Math.min(axes.area().getMaxY(), axes.y(0)));
        corners += 4 * x.length;
        return IntStream.range(0, x.length)
                .filter(i -> Double.isFinite(x[i] + y[i]))
                .mapToObj(i -> BarLayout.box(x[i] + offset, base, x[i] + offset + width, y[i]))
                .toList();
    }
}
