package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.NumberSyntax;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Removes the "# " that NumPy's {@code savetxt} puts before a header. */
final class NumpyHeader {
    private NumpyHeader() {}

    /** Removes the mark from the first line, if that then has a word for each value of the next, which has a number. */
    static void uncomment(List<CellRow> sample) {
        if (sample.size() < 2) {
            return;
        }
        CellRow first = sample.get(0);
        CellRow next = sample.get(1);
        List<String> names = new ArrayList<>(
                IntStream.range(0, first.count()).mapToObj(first::text).toList());
        if (names.get(0).equals("#") && names.size() == next.count() + 1) {
            names.remove(0);
        } else if (names.get(0).startsWith("# ") && names.size() == next.count()) {
            names.set(0, names.get(0).substring(2));
        } else {
            return;
        }
        boolean wordsOverNumbers = Arrays.stream(first.filled()).noneMatch(cell -> NumberSyntax.isNumber(first, cell))
                && Arrays.stream(next.filled()).anyMatch(cell -> NumberSyntax.isNumber(next, cell));
        if (wordsOverNumbers && !names.contains("")) {
            first.begin(first.number());
            names.forEach(first::add);
        }
    }
}
