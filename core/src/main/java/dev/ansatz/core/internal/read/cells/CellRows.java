package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.io.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of a file that are not blank. */
public interface CellRows {
    /** Returns the next record, which is valid until the next call, or null at the end. */
    @Nullable
    CellRow next() throws IOException;

    /** Returns records that are already in memory. */
    static CellRows of(List<CellRow> lines) {
        Iterator<CellRow> remaining = lines.iterator();
        return () -> remaining.hasNext() ? remaining.next() : null;
    }

    /** Returns these records, then the others. */
    default CellRows followedBy(CellRows others) {
        return () -> {
            CellRow line = next();
            return line != null ? line : others.next();
        };
    }

    /** Returns copies of all lines that are left, if the heap holds them. */
    default List<CellRow> all(Source source) throws IOException {
        List<CellRow> all = new ArrayList<>();
        double bytes = 0;
        for (CellRow line = next(); line != null; line = next()) {
            all.add(line.copy());
            bytes += 128 + 2.0 * line.length() + 4.0 * line.count();
            Limits.requireRoom(source.name(), bytes, source.shareRead());
        }
        return all;
    }
}
