package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Assignments;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * The value of option {@code class-weights}.
 *
 * @param mode how the weights are chosen
 * @param given the weight of each named class; empty unless the mode is {@code GIVEN}
 */
public record ClassWeighting(Mode mode, Map<String, Double> given) {
    /** How the weights are chosen. */
    public enum Mode {
        AUTO,
        BALANCED,
        GIVEN
    }

    public ClassWeighting {
        given.forEach((label, weight) -> Require.positive("the weight of " + Messages.quote(label), weight));
        given = Collections.unmodifiableMap(new TreeMap<>(given));
    }

    public static ClassWeighting parse(String text) {
        return switch (text) {
            case "auto" -> new ClassWeighting(Mode.AUTO, Map.of());
            case "balanced" -> new ClassWeighting(Mode.BALANCED, Map.of());
            case "none" -> new ClassWeighting(Mode.GIVEN, Map.of());
            default ->
                new ClassWeighting(
                        Mode.GIVEN, Assignments.parse(text, '=', "LABEL=VALUE,LABEL=VALUE", NumberText::parseReal));
        };
    }

    @Override
    public String toString() {
        if (mode != Mode.GIVEN) {
            return EnumNames.of(mode);
        }
        return given.isEmpty() ? "none" : Assignments.join(given, '=');
    }
}
