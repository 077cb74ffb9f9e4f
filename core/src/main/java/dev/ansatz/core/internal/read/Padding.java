package dev.ansatz.core.internal.read;

import java.io.IOException;
import java.util.List;

/** Makes all lines as long as the longest, with gaps at their ends. */
final class Padding {
    private Padding() {}

    static Lines of(Source source, Lines lines) throws IOException {
        List<Line> all = lines.all(source);
        int width = all.stream().mapToInt(Line::used).max().orElse(0);
        Limits.requireRoom(source.name(), (double) Double.BYTES * width * all.size(), 1);
        Lines remaining = Lines.of(all);
        return () -> {
            Line line = remaining.next();
            while (line != null && line.count() < width) {
                line.add("");
            }
            return line;
        };
    }
}
