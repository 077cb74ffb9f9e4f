package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import java.util.List;
import java.util.stream.IntStream;

/** Plots each row of a matrix as a curve against the column number. */
final class Curves {
    private Curves() {}

    static Figure overFeatures(String title, String yLabel, List<String> names, Matrix rows) {
        double[] numbers =
                IntStream.rangeClosed(1, rows.columns()).asDoubleStream().toArray();
        return new Figure.Plot(
                title,
                "feature number",
                yLabel,
                IntStream.range(0, names.size())
                        .mapToObj(row ->
                                new Figure.Series(names.get(row), Figure.Style.LINE, row, numbers, rows.row(row)))
                        .toList());
    }
}
