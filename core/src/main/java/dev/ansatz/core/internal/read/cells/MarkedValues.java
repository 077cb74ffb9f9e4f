package dev.ansatz.core.internal.read.cells;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Applies the user's markers for "missing" to a finished batch, for the formats that store their values typed. */
public final class MarkedValues {
    private final Set<String> texts;
    private final double[] numbers;

    public MarkedValues(List<String> markers) {
        this.texts = Set.copyOf(markers);
        // A file of 32-bit floats holds the nearest float to a marker such as -99.9.
        this.numbers = markers.stream()
                .mapToDouble(NumberSyntax::parseMachineWritten)
                .flatMap(value ->
                        value == Math.rint(value) ? DoubleStream.of(value) : DoubleStream.of(value, (float) value))
                .toArray();
    }

    /** Returns the batch with a missing value in place of each marker. */
    public RowBatch asMissing(RowBatch batch) {
        return new RowBatch(
                batch.heading(), batch.columns().stream().map(this::asMissing).toList(), batch.lines());
    }

    private Cells asMissing(Cells cells) {
        int rows = cells.numbers().size();
        BitSet marked = new BitSet();
        IntStream.range(0, rows).filter(row -> isMarker(cells, row)).forEach(marked::set);
        if (marked.isEmpty()) {
            return cells;
        }
        String[] spelt = new String[cells.texts().length];
        Arrays.setAll(spelt, row -> marked.get(row) ? "" : cells.text(row));
        DoubleList values = DoubleList.of(
                rows, row -> marked.get(row) ? Double.NaN : cells.numbers().get(row));
        return new Cells(values, spelt, cells.kind(), cells.trailingZeros(), cells.markerWords());
    }

    private boolean isMarker(Cells cells, int row) {
        double value = cells.numbers().get(row);
        for (double number : numbers) {
            if (value == number) {
                return true;
            }
        }
        return cells.texts().length > 0 && texts.contains(cells.text(row));
    }
}
