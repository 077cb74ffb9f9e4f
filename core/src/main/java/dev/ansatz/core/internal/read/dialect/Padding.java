package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.List;

/** Makes all lines as long as the longest, with missing values at their ends. */
final class Padding {
    private Padding() {}

    static CellRows of(Source source, CellRows lines) throws IOException {
        List<CellRow> all = lines.all(source);
        int width = all.stream().mapToInt(CellRow::used).max().orElse(0);
        Limits.requireRoom(source.name(), (double) Double.BYTES * width * all.size(), 1);
        CellRows remaining = CellRows.of(all);
        return () -> {
            CellRow line = remaining.next();
            while (line != null && line.count() < width) {
                line.add("");
            }
            return line;
        };
    }
}
