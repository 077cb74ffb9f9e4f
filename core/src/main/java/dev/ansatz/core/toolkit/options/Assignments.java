package dev.ansatz.core.toolkit.options;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes the values of options such as "a=1,b=2" or "depth:10". */
public final class Assignments {
    private Assignments() {}

    /** Splits a text at its first equals sign. An error quotes {@code form} as the expected syntax. */
    public static Map.Entry<String, String> split(String text, String form) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2) {
            throw new IllegalArgumentException(Messages.quote(text) + " is not of the form " + form);
        }
        return Map.entry(parts[0], parts[1]);
    }

    /** Writes each name with its number. */
    public static String join(Map<String, ? extends Number> values, char sign) {
        return values.entrySet().stream()
                .map(entry -> entry.getKey()
                        + sign
                        + NumberText.shortest(entry.getValue().doubleValue()))
                .collect(Collectors.joining(","));
    }

    /**
     * Reads names with their values. A name may hold commas and the sign itself, as in "&lt;=50K=2".
     *
     * @param form the expected syntax, which an error quotes
     */
    public static <N> Map<String, N> parse(String text, char sign, String form, Function<String, N> parser) {
        Map<String, N> values = new LinkedHashMap<>();
        Matcher entry =
                Pattern.compile("(.+?)" + sign + "([^" + sign + ",]+)(?:,|$)").matcher(text);
        int end = 0;
        for (; entry.find() && entry.start() == end; end = entry.end()) {
            if (values.put(entry.group(1).strip(), parser.apply(entry.group(2))) != null) {
                throw new IllegalArgumentException(Messages.quote(entry.group(1)) + " is named twice");
            }
        }
        if (end < text.length() || values.isEmpty()) {
            throw new IllegalArgumentException(Messages.quote(text) + " is not of the form " + form);
        }
        return values;
    }
}
