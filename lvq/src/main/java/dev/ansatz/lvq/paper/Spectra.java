package dev.ansatz.lvq.paper;

import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.lvq.LvqModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Draws figures over the 100 Tecator channels, which span 850 to 1050 nm. The classes are "high" and "low", in that
 * order.
 */
final class Spectra {
    private static final double[] WAVELENGTHS = IntStream.range(0, 100)
            .mapToDouble(channel -> 850 + 200.0 * channel / 99)
            .toArray();
    private static final String WAVELENGTH = "wavelength, nm";
    private static final String ABSORBANCE = "absorbance";

    private Spectra() {}

    static Figure meansAndDeviations(LabeledData data) {
        List<Figure.Series> series = new ArrayList<>();
        for (String label : data.classes()) {
            int group = data.classes().indexOf(label);
            Matrix rows = data.features().selectRows(data.rowsByClass().get(group));
            double[] mean = Matrices.meanRow(rows.view());
            series.add(new Figure.Series(label + " fat", Figure.Style.LINE, group, WAVELENGTHS, mean));
            for (int side : new int[] {-1, 1}) {
                double[] edge = channels(j -> mean[j]
                        + side * Statistics.standardDeviation(rows.column(j)).orElseThrow());
                series.add(new Figure.Series("", Figure.Style.DASHED, group, WAVELENGTHS, edge));
            }
        }
        return new Figure.Plot("Class means ± one standard deviation", WAVELENGTH, ABSORBANCE, series);
    }

    static Figure prototypes(String title, LvqModel model, LvqModel classMeans) {
        List<Figure.Series> series = new ArrayList<>();
        for (int c = 0; c < model.classes().size(); c++) {
            String label = model.classes().get(c);
            series.add(new Figure.Series(
                    label + " fat",
                    Figure.Style.LINE,
                    c,
                    WAVELENGTHS,
                    model.prototypes().row(c)));
            series.add(new Figure.Series(
                    "mean of " + label,
                    Figure.Style.DASHED,
                    c,
                    WAVELENGTHS,
                    classMeans.prototypes().row(c)));
        }
        return new Figure.Plot(title, WAVELENGTH, ABSORBANCE, series);
    }

    static Figure difference(String title, LvqModel model) {
        double[] difference =
                channels(j -> model.prototypes().get(0, j) - model.prototypes().get(1, j));
        return new Figure.Plot(
                title + ": high minus low",
                WAVELENGTH,
                "difference in absorbance",
                List.of(new Figure.Series("", Figure.Style.LINE, 2, WAVELENGTHS, difference)));
    }

    static Figure relevances(double[] relevances) {
        return new Figure.Plot(
                "Relevances of GMLVQ",
                WAVELENGTH,
                "share of the distance",
                List.of(new Figure.Series("", Figure.Style.BARS, 0, WAVELENGTHS, relevances)));
    }

    private static double[] channels(IntToDoubleFunction value) {
        return IntStream.range(0, WAVELENGTHS.length).mapToDouble(value).toArray();
    }
}
