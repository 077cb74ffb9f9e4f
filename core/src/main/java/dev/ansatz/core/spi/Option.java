package dev.ansatz.core.spi;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.math.BigDecimal;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;

/**
 * One option of a trainer. Its flag, its help and its entry in the fit report all come from this one binding.
 *
 * @param <T> the trainer
 */
public final class Option<T> {
    private static final String AUTOMATIC = "auto";
    private static final String YES_OR_NO = "yes|no";

    private final String name;
    private final String valueLabel;
    private final String help;
    private final Function<T, String> getter;
    private final BiFunction<T, String, T> setter;

    private final boolean repeatable;

    private Option(
            String name,
            String valueLabel,
            String help,
            Function<T, String> getter,
            BiFunction<T, String, T> setter,
            boolean repeatable) {
        this.name = name;
        this.valueLabel = valueLabel;
        this.help = help;
        this.getter = getter;
        this.setter = setter;
        this.repeatable = repeatable;
    }

    /** Binds an option with a syntax of its own. The setter throws {@link IllegalArgumentException} for bad text. */
    public static <T> Option<T> text(
            String name, String valueLabel, String help, Function<T, String> getter, BiFunction<T, String, T> setter) {
        return new Option<>(name, valueLabel, help, getter, setter, false);
    }

    /** Like {@link #text}, for a flag that may be given several times. The setter adds each value to the others. */
    public static <T> Option<T> repeatable(
            String name, String valueLabel, String help, Function<T, String> getter, BiFunction<T, String, T> setter) {
        return new Option<>(name, valueLabel, help, getter, setter, true);
    }

    /** Binds a real number. */
    public static <T> Option<T> real(
            String name, String help, ToDoubleFunction<T> getter, BiFunction<T, Double, T> setter) {
        return optionalReal(name, help, trainer -> OptionalDouble.of(getter.applyAsDouble(trainer)), setter);
    }

    /** Binds a real number that the trainer derives from the data unless it is set. */
    public static <T> Option<T> optionalReal(
            String name, String help, Function<T, OptionalDouble> getter, BiFunction<T, Double, T> setter) {
        return text(
                name,
                "X",
                help,
                trainer -> getter.apply(trainer).stream()
                        .mapToObj(NumberText::shortest)
                        .findFirst()
                        .orElse(AUTOMATIC),
                (trainer, value) -> setter.apply(trainer, parseReal(value)));
    }

    /** Binds a whole number. */
    public static <T> Option<T> integer(
            String name, String help, ToIntFunction<T> getter, BiFunction<T, Integer, T> setter) {
        return optionalInteger(name, help, trainer -> OptionalInt.of(getter.applyAsInt(trainer)), setter);
    }

    /** Binds a whole number that the trainer derives from the data unless it is set. */
    public static <T> Option<T> optionalInteger(
            String name, String help, Function<T, OptionalInt> getter, BiFunction<T, Integer, T> setter) {
        return text(
                name,
                "N",
                help,
                trainer -> getter.apply(trainer).stream()
                        .mapToObj(Integer::toString)
                        .findFirst()
                        .orElse(AUTOMATIC),
                (trainer, value) -> setter.apply(trainer, parseInteger(value)));
    }

    /** Binds a switch. Its flag takes yes or no, and by itself means yes. */
    public static <T> Option<T> toggle(
            String name, String help, Predicate<T> getter, BiFunction<T, Boolean, T> setter) {
        return text(name, YES_OR_NO, help, trainer -> getter.test(trainer) ? "yes" : "no", (trainer, value) -> {
            if (!value.matches(YES_OR_NO)) {
                throw new IllegalArgumentException(Messages.quote(value) + " is neither yes nor no");
            }
            return setter.apply(trainer, value.equals("yes"));
        });
    }

    /** Binds the seed of the trainer's random numbers. */
    public static <T> Option<T> seed(ToLongFunction<T> getter, BiFunction<T, Long, T> setter) {
        return text(
                "seed",
                "N",
                "Seed of every random choice.",
                trainer -> Long.toString(getter.applyAsLong(trainer)),
                (trainer, value) -> setter.apply(trainer, parse(value, Long::valueOf, "a whole number")));
    }

    /** Binds an enum, whose constants are spelt in lower case with hyphens. */
    public static <T, E extends Enum<E>> Option<T> choice(
            String name, String help, Class<E> type, Function<T, E> getter, BiFunction<T, E, T> setter) {
        return text(
                name,
                String.join("|", EnumNames.all(type)),
                help,
                trainer -> EnumNames.of(getter.apply(trainer)),
                (trainer, value) -> setter.apply(trainer, EnumNames.parse(type, value)));
    }

    /** Reads a real number in a setter, with a message for the user if it is none. */
    public static double parseReal(String value) {
        return parse(value, text -> new BigDecimal(text).doubleValue(), "a number");
    }

    /** Reads a whole number in a setter, with a message for the user if it is none. */
    public static int parseInteger(String value) {
        return parse(value, Integer::valueOf, "a whole number");
    }

    /** Returns the same option of a trainer that wraps this one's. */
    public <W> Option<W> within(Function<W, T> unwrap, Function<T, W> wrap) {
        return new Option<>(
                name,
                valueLabel,
                help,
                unwrap.andThen(getter),
                (outer, value) -> wrap.apply(setter.apply(unwrap.apply(outer), value)),
                repeatable);
    }

    /** Returns the name of the flag, without its hyphens in front. */
    public String name() {
        return name;
    }

    /** Returns what stands for the value in the help. */
    public String valueLabel() {
        return valueLabel;
    }

    /** Returns the help. */
    public String help() {
        return help;
    }

    /** Tells whether the flag may stand without a value, and then means yes. */
    public boolean isToggle() {
        return valueLabel.equals(YES_OR_NO);
    }

    /** Tells whether the flag may be given several times. */
    public boolean isRepeatable() {
        return repeatable;
    }

    /** Returns the option's value in a trainer. */
    public String valueIn(T trainer) {
        return getter.apply(trainer);
    }

    /**
     * Returns the trainer with the option set.
     *
     * @throws IllegalArgumentException if the value is malformed or out of range
     */
    public T applyTo(T trainer, String value) {
        // A default such as "auto" is a fine thing to say, although no setter takes it.
        return value.equals(valueIn(trainer)) ? trainer : setter.apply(trainer, value);
    }

    private static <N> N parse(String value, Function<String, N> parser, String expected) {
        try {
            return parser.apply(value.strip());
        } catch (NumberFormatException malformed) {
            throw new IllegalArgumentException(Messages.quote(value) + " is not " + expected, malformed);
        }
    }
}
