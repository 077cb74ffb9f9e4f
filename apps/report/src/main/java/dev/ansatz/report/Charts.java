package dev.ansatz.report;

import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.NumberText;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.internal.chartpart.Chart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.markers.Marker;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Turns figures into XChart charts of one look. */
final class Charts {
    static final int WIDTH = 560;
    static final int HEIGHT = 400;

    /** A legend with more characters than this does not fit below the plot, and goes beside it. */
    private static final int LEGEND_LINE = 72;

    private static final int LONGEST_NAME = 22;

    private Charts() {}

    static void paint(Figure figure, Graphics2D panel) {
        if (figure instanceof Figure.HeatMap map) {
            new Rasters(panel).paint(map);
        } else if (figure instanceof Figure.Images images) {
            new Rasters(panel).paint(images);
        } else if (figure instanceof Figure.Photo photo) {
            new Rasters(panel).paint(photo);
        } else if (figure instanceof Figure.Regions regions) {
            new Rasters(panel).paint(regions);
        } else if (figure instanceof Figure.Plot plot) {
            plot(plot).paint(panel, WIDTH, HEIGHT);
        } else {
            bars((Figure.Bars) figure).paint(panel, WIDTH, HEIGHT);
        }
    }

    private static XYChart plot(Figure.Plot plot) {
        XYChart chart = new XYChart(WIDTH, HEIGHT);
        label(chart, plot.title(), plot.xLabel(), plot.yLabel());
        style(
                chart.getStyler(),
                plot.series().stream()
                        .map(Figure.Series::name)
                        .filter(name -> !name.isEmpty())
                        .toList());

        for (Figure.Series series : plot.series()) {
            if (series.x().length > 0) {
                add(chart, series);
            }
        }
        DoubleSummaryStatistics across = plot.series().stream()
                .flatMapToDouble(series -> Arrays.stream(series.x()))
                .summaryStatistics();
        if (across.getMax() > across.getMin()) {
            // Given evenly spaced values alone, XChart puts its ticks on them and not on round numbers.
            chart.getStyler().setXAxisMin(across.getMin() - 0.003 * (across.getMax() - across.getMin()));
        }
        chart.getStyler().setxAxisTickLabelsFormattingFunction(Charts::tick);
        return chart;
    }

    private static void add(XYChart chart, Figure.Series series) {
        String key = "series " + chart.getSeriesMap().size();
        Color colour = Palette.colour(series.group());
        XYSeries drawn = series.style() == Figure.Style.BARS
                ? addBars(chart, key, series)
                : chart.addSeries(key, series.x(), series.y());
        drawn.setLabel(series.name().isEmpty() ? key : legendEntry(series.name()));
        drawn.setShowInLegend(!series.name().isEmpty());
        drawn.setMarker(SeriesMarkers.NONE).setLineColor(colour).setFillColor(colour);
        switch (series.style()) {
            case LINE -> drawn.setLineStyle(new BasicStroke(2, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
            case THIN -> drawn.setLineStyle(new BasicStroke(1)).setLineColor(Palette.pale(series.group()));
            case DASHED ->
                drawn.setLineStyle(
                        new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 3}, 0));
            case DOTS, MARKS ->
                drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter)
                        .setMarker(new GroupMarker(series));
            case BARS ->
                drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.PolygonArea)
                        .setLineStyle(new BasicStroke(0.4f));
        }
    }

    /** Draws bars over a numeric axis as one outline round them all, since XChart has bars only over categories. */
    private static XYSeries addBars(XYChart chart, String key, Figure.Series series) {
        double[] x = series.x();
        double halfWidth = x.length < 2 ? 0.4 : 0.36 * (x[x.length - 1] - x[0]) / (x.length - 1);
        double[] across = Arrays.stream(x)
                .flatMap(at -> DoubleStream.of(at - halfWidth, at - halfWidth, at + halfWidth, at + halfWidth))
                .toArray();
        double[] up = Arrays.stream(series.y())
                .flatMap(height -> DoubleStream.of(0, height, height, 0))
                .toArray();
        return chart.addSeries(key, across, up);
    }

    private static CategoryChart bars(Figure.Bars bars) {
        CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
        label(chart, bars.title(), bars.xLabel(), bars.yLabel());
        style(
                chart.getStyler(),
                bars.heights().size() > 1 ? List.copyOf(bars.heights().keySet()) : List.of());
        List<String> names =
                Names.distinct(bars.names().stream().map(Charts::shorten).toList(), renamed -> {});
        if (names.stream().mapToInt(String::length).max().orElse(0) * names.size() > LEGEND_LINE + 8) {
            chart.getStyler()
                    .setXAxisLabelRotation(90)
                    .setXAxisLabelAlignmentVertical(AxesChartStyler.TextAlignment.Right);
        }
        chart.getStyler().setAvailableSpaceFill(0.8).setPlotGridVerticalLinesVisible(false);
        bars.heights().forEach((name, heights) -> {
            int group = chart.getSeriesMap().size();
            chart.addSeries(
                            "series " + group,
                            names,
                            Arrays.stream(heights).boxed().toList())
                    .setFillColor(Palette.colour(group))
                    .setLabel(legendEntry(name));
        });
        return chart;
    }

    private static void label(Chart<?, ?> chart, String title, String xLabel, String yLabel) {
        chart.setTitle(title);
        chart.setXAxisTitle(Messages.printable(xLabel));
        chart.setYAxisTitle(Messages.printable(yLabel));
    }

    private static void style(AxesChartStyler styler, List<String> legend) {
        Font text = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
        styler.setChartBackgroundColor(Color.WHITE)
                .setChartTitleFont(text.deriveFont(Font.BOLD, 14))
                .setChartPadding(12);
        styler.setPlotBorderColor(Color.GRAY);
        styler.setAxisTitleFont(text)
                .setAxisTickLabelsFont(text.deriveFont(12f))
                .setAxisTicksLineVisible(false)
                .setPlotMargin(0);
        styler.setPlotGridLinesColor(new Color(0xEAEAEA)).setPlotGridLinesStroke(new BasicStroke(1));
        styler.setLocale(Locale.ROOT).setXAxisTickMarkSpacingHint(70);
        styler.setyAxisTickLabelsFormattingFunction(Charts::tick);
        styler.setLegendVisible(!legend.isEmpty())
                .setLegendFont(text.deriveFont(12f))
                .setLegendBorderColor(Color.WHITE)
                .setLegendPadding(5);
        if (legend.stream().mapToInt(name -> legendEntry(name).length() + 4).sum() <= LEGEND_LINE) {
            styler.setLegendPosition(Styler.LegendPosition.OutsideS).setLegendLayout(Styler.LegendLayout.Horizontal);
        }
    }

    private static String tick(double value) {
        return NumberText.rounded(value, 9);
    }

    /** Pads an entry of the legend, since XChart leaves no space between those of a horizontal one. */
    private static String legendEntry(String name) {
        return shorten(name) + "   ";
    }

    private static String shorten(String name) {
        return Messages.printable(name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME - 1) + "…" : name);
    }

    /** A marker with a size of its own, since XChart gives all of a chart's one size. */
    private static final class GroupMarker extends Marker {
        private final Figure.Series series;

        GroupMarker(Figure.Series series) {
            this.series = series;
        }

        @Override
        public void paint(Graphics2D graphics, double x, double y, int chartMarkerSize) {
            boolean large = series.style() == Figure.Style.MARKS;
            Shape shape = Palette.shape(series.group(), x, y, large ? 6 : 2);
            graphics.setColor(large ? Palette.colour(series.group()) : Palette.pale(series.group()));
            graphics.fill(shape);
            if (large) {
                graphics.setColor(Color.BLACK);
                graphics.setStroke(new BasicStroke(1.4f));
                graphics.draw(shape);
            }
        }
    }
}
