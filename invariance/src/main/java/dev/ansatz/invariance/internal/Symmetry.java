package dev.ansatz.invariance.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.invariance.Group;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * A group that is given, or named and still waiting for the image's size.
 *
 * @param name the names joined by plus signs, or a description of the given group
 * @param given the group, if it is not named
 */
public record Symmetry(String name, Optional<Group> given) {
    private static final Map<String, Function<ImageShape, Group>> NAMED =
            new TreeMap<>(Map.of("shifts", Group::cyclicShifts, "turns", Group::quarterTurns, "flips", Group::flips));

    /** Returns a given group. */
    public static Symmetry of(Group group) {
        return new Symmetry(group.size() + " given permutations", Optional.of(group));
    }

    /** Reads names such as "turns+flips". */
    public static Symmetry parse(String names) {
        for (String name : names.split("\\+", -1)) {
            if (!NAMED.containsKey(name)) {
                throw new IllegalArgumentException(
                        Messages.quote(name) + " is not a known symmetry; " + Messages.suggest(name, NAMED.keySet()));
            }
        }
        return new Symmetry(names, Optional.empty());
    }

    /** Tells whether the group depends on the image's size. */
    public boolean needsShape() {
        return given.isEmpty();
    }

    /** Returns the group. */
    public Group on(Optional<ImageShape> shape) {
        try {
            return given.orElseGet(() -> Arrays.stream(name.split("\\+", -1))
                    .map(one -> Objects.requireNonNull(NAMED.get(one)).apply(shape.orElseThrow()))
                    .reduce(Group::with)
                    .orElseThrow());
        } catch (IllegalArgumentException unsuitable) {
            throw new DataException(String.valueOf(unsuitable.getMessage()), unsuitable);
        }
    }
}
