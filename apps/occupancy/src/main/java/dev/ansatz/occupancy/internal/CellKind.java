package dev.ansatz.occupancy.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.EnumNames;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Provides the model kind {@code cell-classifier}: its format, and what {@code ansatz show} prints. */
public final class CellKind implements ModelKind<CellModel> {
    @Override
    public ModelFormat<CellModel> format() {
        return CellFormat.FORMAT;
    }

    @Override
    public String command() {
        return "occupancy option `model`";
    }

    @Override
    public Report describe(CellModel model, FeatureSpace space) {
        List<String> windows = List.of(
                "....................",
                "####################",
                "........###.........",
                "#.##.###.####.######",
                "......________......",
                "____________________");
        long[] neighbourhoods = windows.stream()
                .flatMapToLong(text -> IntStream.range(0, CellWindow.NEIGHBOURHOOD)
                        .mapToLong(cell -> parse(List.of(windows.get(0), text, text.replace('#', '_'))
                                .get(cell % 3))))
                .toArray();
        Table table = Table.of(
                Column.ofText("window", windows),
                Column.ofText(
                        "class",
                        Stream.of(model.classify(neighbourhoods))
                                .map(EnumNames::of)
                                .toList()));
        return Report.titled("A classifier of cells")
                .table(
                        "What it makes of a line of cells that were free (.), hit (#) or unseen (_), with"
                                + " their shadow behind them:",
                        table)
                .export(table)
                .build();
    }

    static long parse(String window) {
        return window.chars()
                .mapToLong(symbol -> "_.#".indexOf(symbol))
                .reduce(0, (earlier, symbol) -> (earlier << 2) | symbol);
    }
}
