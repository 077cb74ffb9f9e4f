package dev.ansatz.invariance.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Tables;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.invariance.Group;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The value of option {@code symmetry}: an explicit group, or named transformations that become a group once the image
 * shape is known.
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

    /** Reads a group's generators from the file of this name, if there is one, and else the text as names. */
    public static Symmetry ofFileOrNames(String text) {
        return Files.isRegularFile(Path.of(text))
                ? of(group(Tables.reader()
                        .withHeader(false)
                        .withDecimal('.')
                        .read(Path.of(text))
                        .unlabeled()
                        .features()))
                : parse(text);
    }

    /** Returns the group that the rows generate, or throws if one is not a permutation. */
    static Group group(Matrix rows) {
        return Group.of(Arrays.stream(rows.toArray())
                .map(row -> Arrays.stream(row)
                        .mapToInt(place -> place == Math.rint(place) ? (int) place : -1)
                        .toArray())
                .toArray(int[][]::new));
    }
}
