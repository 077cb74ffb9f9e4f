package dev.ansatz.cli;

import dev.ansatz.core.internal.Words;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** A heading with named values aligned below it. */
final class Facts {
    private final String heading;
    private final Map<String, String> values = new LinkedHashMap<>();

    Facts(String heading) {
        this.heading = heading;
    }

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f %%", 100 * share);
    }

    void add(String name, String value) {
        values.put(name, value);
    }

    @Override
    public String toString() {
        int width = values.keySet().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder text = new StringBuilder(Words.printable(heading)).append('\n');
        values.forEach((name, value) -> text.append("  ")
                .append(name)
                .append(" ".repeat(width - name.length() + 2))
                .append(Words.printable(value))
                .append('\n'));
        return text.toString();
    }
}
