package dev.ansatz.report.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import java.awt.Color;
import java.awt.Font;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.knowm.xchart.HeatMapChart;

/** Turns a matrix into an XChart chart. */
final class HeatMaps {
    /** From white to dark blue, so that the order survives in grey. */
    private static final Color[] SHADES = {Color.WHITE, new Color(0x9ECAE1), new Color(0x3182BD), new Color(0x08306B)};

    private static final int MOST_NUMBERED = 10;

    private HeatMaps() {}

    static HeatMapChart of(Figure.HeatMap map, int width, int height) {
        Matrix values = map.values();
        List<Number[]> cells = new ArrayList<>();
        for (int row = 0; row < values.rows(); row++) {
            for (int column = 0; column < values.columns(); column++) {
                // XChart counts rows from the bottom.
                cells.add(new Number[] {column, values.rows() - 1 - row, values.get(row, column)});
            }
        }
        List<String> upwards = new ArrayList<>(map.rowNames());
        Collections.reverse(upwards);
        HeatMapChart chart = new HeatMapChart(width, height);
        chart.addSeries("values", map.columnNames(), upwards, cells);
        double largest =
                cells.stream().mapToDouble(cell -> cell[2].doubleValue()).max().orElse(0);
        boolean numbered = Math.max(values.rows(), values.columns()) <= MOST_NUMBERED;
        // Black numbers need the paler shades.
        chart.getStyler()
                .setRangeColors(numbered ? Arrays.copyOf(SHADES, SHADES.length - 1) : SHADES)
                .setMin(0)
                .setMax(largest > 0 ? largest : 1)
                .setShowValue(numbered)
                .setHeatMapValueDecimalPattern("0.###")
                .setValueFont(new Font(Font.SANS_SERIF, Font.PLAIN, 11));
        chart.getStyler().setPlotContentSize(1);
        return chart;
    }
}
