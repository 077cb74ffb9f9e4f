package dev.ansatz.core.internal.read;

import java.io.IOException;
import java.util.ArrayList;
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

    /** Returns copies of all lines that are left, if the heap holds them. */
    default List<Line> all(Source source) throws IOException {
        List<Line> all = new ArrayList<>();
        double bytes = 0;
        for (Line line = next(); line != null; line = next()) {
            all.add(line.copy());
            bytes += 128 + 2.0 * line.length() + 4.0 * line.count();
            Limits.requireRoom(source.name(), bytes, source.shareRead());
        }
        return all;
    }
}
