package dev.ansatz.core.toolkit;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Spells enum constants as options and files do: in lower case, with hyphens. */
public final class EnumNames {
    private EnumNames() {}

    /** Returns a constant's spelling. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the spelling of each constant of an enum. */
    public static <E extends Enum<E>> List<String> all(Class<E> type) {
        return Arrays.stream(type.getEnumConstants()).map(EnumNames::of).toList();
    }

    /** Returns the constant of this spelling, or throws an {@link IllegalArgumentException} with the nearest one. */
    public static <E extends Enum<E>> E parse(Class<E> type, String text) {
        int index = all(type).indexOf(Names.fold(text));
        if (index < 0) {
            throw new IllegalArgumentException(
                    Messages.quote(text) + " is not known; " + Messages.suggest(text, all(type)));
        }
        return type.getEnumConstants()[index];
    }
}
