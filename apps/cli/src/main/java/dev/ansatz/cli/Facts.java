package dev.ansatz.cli;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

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

    /** Adds numbers, or arrays of them, under their keys in words. */
    void addAll(Fields fields) {
        fields.entries().forEach((key, value) -> {
            DoubleStream numbers =
                    value instanceof double[] array ? Arrays.stream(array) : DoubleStream.of(fields.number(key));
            add(
                    key.replaceAll("(?=[A-Z])", " ").toLowerCase(Locale.ROOT),
                    numbers.mapToObj(number -> NumberText.rounded(number, 4)).collect(Collectors.joining(", ")));
        });
    }

    /** Adds how often each combination of tuned options was chosen, if any were tuned. */
    void addChoices(List<Map<String, String>> choices) {
        List<String> chosen = choices.stream().map(LearningCommand::describe).toList();
        if (!chosen.isEmpty()) {
            add(
                    "chosen",
                    chosen.stream()
                            .distinct()
                            .map(choice ->
                                    choice + " (" + Messages.count(Collections.frequency(chosen, choice), "time") + ")")
                            .collect(Collectors.joining(", ")));
        }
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
