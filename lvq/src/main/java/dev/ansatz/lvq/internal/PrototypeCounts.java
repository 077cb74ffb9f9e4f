package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Assignments;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The value of option {@code prototypes}: one count for all classes, or a count for each.
 *
 * @param perClass the count of every class, if the map is empty
 * @param byClass the count of each label
 */
public record PrototypeCounts(int perClass, Map<String, Integer> byClass) {
    public PrototypeCounts {
        Require.atLeast("prototypes", 1, perClass);
        byClass.forEach((label, count) -> Require.atLeast("prototypes of " + Messages.quote(label), 1, count));
        byClass = Collections.unmodifiableMap(new TreeMap<>(byClass));
    }

    public static PrototypeCounts parse(String text) {
        return text.contains("=")
                ? new PrototypeCounts(
                        1, Assignments.parse(text, '=', "LABEL=VALUE,LABEL=VALUE", NumberText::parseInteger))
                : new PrototypeCounts(NumberText.parseInteger(text), Map.of());
    }

    @Override
    public String toString() {
        return byClass.isEmpty() ? Integer.toString(perClass) : Assignments.join(byClass, '=');
    }
}
