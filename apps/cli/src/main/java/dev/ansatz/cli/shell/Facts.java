package dev.ansatz.cli.shell;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** A heading with named values aligned below it. */
public final class Facts {
    private final String heading;
    private final Map<String, String> values = new LinkedHashMap<>();

    /** Starts with the heading. */
    public Facts(String heading) {
        this.heading = heading;
    }

    /** Returns a share as a percentage. */
    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f %%", 100 * share);
    }

    /** Adds a line. */
    public void add(String name, String value) {
        values.put(name, value);
    }

    /** Adds values of any type under their keys in words, with numbers rounded. */
    public void addAll(Fields fields) {
        fields.entries()
                .forEach((key, value) -> add(key.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT), text(value)));
    }

    /** Returns options as NAME=VALUE, with spaces between them. */
    public static String assignments(Map<String, String> options) {
        return options.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + entry.getValue())
                .collect(Collectors.joining(" "));
    }

    private static String text(Object value) {
        if (value instanceof Number number) {
            return NumberText.rounded(number.doubleValue(), 4);
        }
        if (value instanceof OptionalDouble number) {
            return number.isPresent() ? text(number.getAsDouble()) : "none";
        }
        if (value instanceof double[] numbers) {
            return text(Arrays.stream(numbers).boxed().toList());
        }
        if (value instanceof int[] numbers) {
            return text(Arrays.stream(numbers).boxed().toList());
        }
        if (value instanceof List<?> items) {
            return items.stream().map(Facts::text).collect(Collectors.joining(", "));
        }
        if (value instanceof Fields fields) {
            return text(fields.entries().entrySet().stream()
                    .map(entry -> entry.getKey() + "=" + text(entry.getValue()))
                    .toList());
        }
        return value.toString();
    }

    @Override
    public String toString() {
        int width = values.keySet().stream().mapToInt(String::length).max().orElse(0);
        StringBuilder text = new StringBuilder(Messages.printable(heading)).append('\n');
        values.forEach((name, value) -> text.append("  ")
                .append(name)
                .append(" ".repeat(width - name.length() + 2))
                .append(Messages.printable(value))
                .append('\n'));
        return text.toString();
    }
}
