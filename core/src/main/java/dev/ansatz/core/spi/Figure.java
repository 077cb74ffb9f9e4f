package dev.ansatz.core.spi;

import dev.ansatz.core.data.Picture;
import dev.ansatz.core.linalg.Matrix;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The content of a picture. How it looks is up to whoever draws it. */
public sealed interface Figure {
    /** Returns what the picture shows. */
    String title();

    /** How a series is drawn. */
    enum Style {
        /** A solid line. */
        LINE,
        /** A thin, dashed line, for what the solid ones are compared with. */
        DASHED,
        /** A fine, pale line, for many curves. */
        THIN,
        /** Small, pale dots, for many rows of data. */
        DOTS,
        /** Large marks, for a few important points. */
        MARKS,
        /** A bar from zero at each x. */
        BARS,
        /** A pale area, such as an interval around a line. The points are its outline. */
        BAND
    }

    /**
     * Points or a curve. The arrays are not copied.
     *
     * @param name the entry in the legend, or "" for none
     * @param style how it is drawn
     * @param group series of one group, counted from 0, share a colour and a shape; those of −1 are grey
     * @param x the horizontal coordinates
     * @param y the vertical coordinates; NaN breaks a line
     */
    record Series(String name, Style style, int group, double[] x, double[] y) {
        /** Returns a dashed, grey line that belongs to no group, such as a threshold or the result of chance. */
        public static Series reference(String name, double[] x, double[] y) {
            return new Series(name, Style.DASHED, -1, x, y);
        }

        /** Returns the pale area between two curves. */
        public static Series band(String name, int group, double[] x, double[] low, double[] high) {
            double[] outlineX = new double[2 * x.length];
            double[] outlineY = new double[2 * x.length];
            Arrays.setAll(outlineX, i -> x[i < x.length ? i : outlineX.length - 1 - i]);
            Arrays.setAll(outlineY, i -> i < x.length ? low[i] : high[outlineY.length - 1 - i]);
            return new Series(name, Style.BAND, group, outlineX, outlineY);
        }
    }

    /** How values are placed along an axis. */
    enum Scale {
        /** Evenly, over the range of the values. */
        LINEAR,
        /** By their logarithm. Values that are not positive are left out. */
        LOG,
        /** Evenly, as shares. Two such axes make a square, as for a ROC curve. */
        UNIT
    }

    /**
     * An axis of a {@link Plot}.
     *
     * @param scale how values are placed
     * @param names what stands at 0, 1, 2 and so on in place of numbers, or none
     * @param covered values that the axis reaches even if the series do not
     */
    record Axis(Scale scale, List<String> names, List<Double> covered) {
        /** Numbers, over the range of the values. */
        public static final Axis LINEAR = new Axis(Scale.LINEAR, List.of(), List.of());
        /** Positive numbers, by their logarithm. */
        public static final Axis LOG = new Axis(Scale.LOG, List.of(), List.of());
        /** Shares, from 0 to 1. */
        public static final Axis UNIT = new Axis(Scale.UNIT, List.of(), List.of(0.0, 1.0));

        /** Returns an axis with these names at 0, 1, 2 and so on. */
        public static Axis named(List<String> names) {
            return new Axis(Scale.LINEAR, List.copyOf(names), List.of());
        }

        /** Returns a linear axis that reaches at least from one value to another. */
        public static Axis covering(double low, double high) {
            return new Axis(Scale.LINEAR, List.of(), List.of(low, high));
        }
    }

    /**
     * Lines and points over two axes.
     *
     * @param title what the picture shows
     * @param xLabel the horizontal axis
     * @param yLabel the vertical axis
     * @param series what is drawn, the later on top
     * @param xAxis how the horizontal coordinates are placed
     * @param yAxis how the vertical coordinates are placed
     */
    record Plot(String title, String xLabel, String yLabel, List<Series> series, Axis xAxis, Axis yAxis)
            implements Figure {
        /**
         * Makes a plot with linear axes. If its series run through the unit square, as a ROC curve does, it is square.
         */
        public Plot(String title, String xLabel, String yLabel, List<Series> series) {
            this(title, xLabel, yLabel, series, Axis.LINEAR, Axis.LINEAR);
        }

        /** Returns this plot over other axes. */
        public Plot withAxes(Axis x, Axis y) {
            return new Plot(title, xLabel, yLabel, series, x, y);
        }
    }

    /**
     * A group of bars for each of some names.
     *
     * @param title what the picture shows
     * @param xLabel what the names are
     * @param yLabel what the heights are
     * @param names the names
     * @param heights for each entry of the legend, in order, a height for each name
     */
    record Bars(String title, String xLabel, String yLabel, List<String> names, Map<String, double[]> heights)
            implements Figure {}

    /**
     * A mark and an interval for each name of a {@link Ranges}. The arrays are not copied, and NaN leaves a part out.
     *
     * @param name the entry in the legend, or "" for none
     * @param group estimates of one group, counted from 0, share a colour, a shape and a line
     * @param low where each interval starts
     * @param value where each mark is
     * @param high where each interval ends
     */
    record Estimates(String name, int group, double[] low, double[] value, double[] high) {}

    /**
     * Marks with intervals, for each of some names, over one axis of values.
     *
     * @param title what the picture shows
     * @param valueLabel what the values are
     * @param names the names, the most important first
     * @param estimates what is drawn for them
     * @param reference a value that gets a line through all names, or NaN
     */
    record Ranges(String title, String valueLabel, List<String> names, List<Estimates> estimates, double reference)
            implements Figure {}

    /**
     * A matrix as shades. Negative values have another colour than positive ones.
     *
     * @param title what the picture shows
     * @param xLabel what the columns are
     * @param yLabel what the rows are
     * @param columnNames a different name for each column
     * @param rowNames a different name for each row, from the top
     * @param values the values
     */
    record HeatMap(
            String title, String xLabel, String yLabel, List<String> columnNames, List<String> rowNames, Matrix values)
            implements Figure {}

    /**
     * Small images of one size, each shaded from its own largest value: positive in one colour, negative in another.
     *
     * @param title what the picture shows
     * @param images at least one
     * @param perLine how many stand side by side
     */
    record Images(String title, List<Matrix> images, int perLine) implements Figure {}

    /**
     * A picture in its own greys or colours.
     *
     * @param title what it shows
     * @param picture the picture
     */
    record Photo(String title, Picture picture) implements Figure {}

    /**
     * The pixels of a picture, in the colours of their groups. The array is not copied.
     *
     * @param title what the picture shows
     * @param width the pixels in a row
     * @param groups each pixel's group in reading order, counted from 0; −1 leaves it blank
     */
    record Regions(String title, int width, int[] groups) implements Figure {}
}
