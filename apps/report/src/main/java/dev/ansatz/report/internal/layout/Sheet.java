package dev.ansatz.report.internal.layout;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.report.internal.canvas.Canvas;
import dev.ansatz.report.internal.canvas.Mark;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Arranges figures in two columns without gaps. Figures side by side get one height, a tall one has two beside it, and
 * one that is left over takes the whole width.
 */
public final class Sheet {
    /** The width of a figure, which prints as 89 mm, a journal's column. */
    static final double COLUMN = 420;

    /** A figure that is this much taller than its two neighbours stands beside both. */
    private static final double TALL = 1.5;

    /** The height that may stay blank below the shorter of two columns. */
    private static final double MOST_BLANK = 100;

    private final List<Figure> figures;
    private final List<Canvas> natural;
    private final List<Mark> marks = new ArrayList<>();
    private double top;

    private Sheet(List<Figure> figures) {
        this.figures = figures;
        this.natural = IntStream.range(0, figures.size())
                .mapToObj(index -> panel(index, COLUMN, 0))
                .toList();
    }

    /** Lays out at least one figure. Several get the letters (a), (b) and so on. */
    public static Canvas of(List<Figure> figures) {
        Sheet sheet = new Sheet(figures);
        if (figures.size() == 1) {
            return sheet.natural.get(0);
        }
        for (int next = 0; next < figures.size(); ) {
            next += sheet.band(next);
        }
        String title = sheet.natural.stream().map(Canvas::title).collect(Collectors.joining("; "));
        return new Canvas(title, 2 * COLUMN, sheet.top, List.copyOf(sheet.marks));
    }

    /** Places the next figures across the sheet, and returns how many. */
    private int band(int first) {
        int remaining = figures.size() - first;
        if (remaining == 1
                || (remaining % 2 == 1
                        && stretches(first)
                        && !stretches(figures.size() - 1)
                        && tall(first).isEmpty())) {
            across(first);
            return 1;
        }
        OptionalInt tall = tall(first);
        if (tall.isPresent()) {
            List<Integer> alone = List.of(tall.getAsInt());
            List<Integer> others = IntStream.range(first, first + 3)
                    .filter(index -> !alone.contains(index))
                    .boxed()
                    .toList();
            columns(alone.contains(first) ? alone : others, alone.contains(first) ? others : alone);
            return 3;
        }
        columns(List.of(first), List.of(first + 1));
        return 2;
    }

    /** Returns the one of the next three figures that is much taller than the other two. */
    private OptionalInt tall(int first) {
        if (figures.size() - first < 3) {
            return OptionalInt.empty();
        }
        double all = height(List.of(first, first + 1, first + 2));
        return IntStream.range(first, first + 3)
                .filter(index -> natural.get(index).height()
                        > TALL * (all - natural.get(index).height()) / 2)
                .findFirst();
    }

    /** Tells whether a figure can fill any width, which a picture cannot. */
    private boolean stretches(int index) {
        Figure figure = figures.get(index);
        return figure instanceof Figure.Plot || figure instanceof Figure.Bars || figure instanceof Figure.Ranges;
    }

    private void across(int index) {
        Canvas wide = panel(index, 2 * COLUMN, 0);
        marks.add(new Mark.Inset(wide, 0, top));
        top += wide.height();
    }

    /** Places figures side by side, or each across the sheet if one column would stay much shorter. */
    private void columns(List<Integer> left, List<Integer> right) {
        double height = Math.max(height(left), height(right));
        List<Mark.Inset> insets = new ArrayList<>(column(left, 0, height));
        insets.addAll(column(right, COLUMN, height));
        double blank = 2 * height
                - insets.stream().mapToDouble(inset -> inset.canvas().height()).sum();
        List<Integer> all =
                Stream.concat(left.stream(), right.stream()).sorted().toList();
        if (blank > MOST_BLANK && all.stream().allMatch(this::stretches)) {
            all.forEach(this::across);
        } else {
            marks.addAll(insets);
            top += height;
        }
    }

    private List<Mark.Inset> column(List<Integer> indices, double x, double height) {
        double extra = (height - height(indices)) / indices.size();
        List<Mark.Inset> insets = new ArrayList<>();
        double y = top;
        for (int index : indices) {
            double wanted = natural.get(index).height() + extra;
            insets.add(new Mark.Inset(extra == 0 ? natural.get(index) : stretched(index, Math.floor(wanted)), x, y));
            y += wanted;
        }
        return insets;
    }

    /** Lays out a figure anew, at most this high. A layout can overshoot, since it guesses the room below its body. */
    private Canvas stretched(int index, double height) {
        Canvas canvas = panel(index, COLUMN, height);
        if (canvas.height() > height) {
            canvas = panel(index, COLUMN, 2 * height - canvas.height());
        }
        return canvas.height() > height ? natural.get(index) : canvas;
    }

    private double height(List<Integer> indices) {
        return indices.stream()
                .mapToDouble(index -> natural.get(index).height())
                .sum();
    }

    private Canvas panel(int index, double width, double height) {
        Figure figure = figures.get(index);
        String letter = figures.size() > 1 && figures.size() <= 26 ? "(" + (char) ('a' + index) + ") " : "";
        Panel panel = new Panel(letter + figure.title(), width, height);
        if (figure instanceof Figure.Plot plot) {
            PlotLayout.draw(plot, panel);
        } else if (figure instanceof Figure.Bars bars) {
            BarLayout.draw(bars, panel);
        } else if (figure instanceof Figure.Ranges ranges) {
            RangeLayout.draw(ranges, panel);
        } else if (figure instanceof Figure.HeatMap map) {
            HeatMapLayout.draw(map, panel);
        } else if (figure instanceof Figure.Images images) {
            PictureLayout.draw(images, panel);
        } else if (figure instanceof Figure.Photo photo) {
            PictureLayout.draw(photo, panel);
        } else {
            PictureLayout.draw((Figure.Regions) figure, panel);
        }
        return panel.finish();
    }
}
