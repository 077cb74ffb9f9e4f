package dev.ansatz.core.internal.read;

import java.io.IOException;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The records of a file that are not blank. */
interface Lines {
    /** Returns the next record, which is good until the next call, or null at the end. */
    @Nullable
    Line next() throws IOException;

    /** Returns records that are already in memory. */
    static Lines of(List<Line> lines) {
        Iterator<Line> remaining = lines.iterator();
        return () -> remaining.hasNext() ? remaining.next() : null;
    }

    /** Returns these records, then the others. */
    default Lines followedBy(Lines others) {
        return () -> {
            Line line = next();
            return line != null ? line : others.next();
        };
    }
}
