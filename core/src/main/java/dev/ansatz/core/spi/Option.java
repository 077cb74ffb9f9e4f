package dev.ansatz.core.spi;

import dev.ansatz.core.toolkit.NumberText;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;

/**
 * One option of a trainer. Its flag, its help and its entry in the fit report all come from this one binding.
 *
 * @param <T> the trainer
 */
public final class Option<T> {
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
        return text(
                name,
                "X",
                help,
                trainer -> NumberText.shortest(getter.applyAsDouble(trainer)),
                (trainer, value) -> setter.apply(trainer, NumberText.parseReal(value)));
    }

    /** Binds a whole number. */
    public static <T> Option<T> integer(
            String name, String help, ToIntFunction<T> getter, BiFunction<T, Integer, T> setter) {
        return text(
                name,
                "N",
                help,
                trainer -> Integer.toString(getter.applyAsInt(trainer)),
                (trainer, value) -> setter.apply(trainer, NumberText.parseInteger(value)));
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

    /** Tells whether the value is labelled {@code yes|no}. Such a flag may stand by itself, and then means yes. */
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
        // The current value is always accepted, since it may be a word such as "auto" that the setter cannot parse.
        return value.equals(valueIn(trainer)) ? trainer : setter.apply(trainer, value);
    }
}
