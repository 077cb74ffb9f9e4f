package dev.ansatz.core.toolkit.options;

import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The declaration of one option: its name, help, default and range, and its spelling as text. Instances are immutable,
 * and are kept in constants.
 *
 * <p>A setting without a default is unset until it is given a value. That is spelt {@code auto}, and usually means
 * that the solver derives the value from the data.
 *
 * @param <V> the type of its value
 */
public final class Setting<V> {
    /** The seed of a trainer's random numbers. */
    public static final Setting<Long> SEED = Setting.<Long>text(
                    "seed", "N", "Seed of every random choice.", Object::toString, NumberText::parseLong)
            .withDefault(0L);

    private static final String YES_OR_NO = "yes|no";

    private final String name;
    private final @Nullable Syntax<V> syntax;
    private final @Nullable V defaultValue;
    private final Consumer<V> check;

    /**
     * How a setting is written as text.
     *
     * @param valueLabel what stands for the value in the help, such as N
     * @param help what the option does
     * @param printer writes a value
     * @param parser reads a value, or throws an {@link IllegalArgumentException}
     * @param unset the word for no value
     * @param merge joins the old value and a new one if the option may be repeated, and is otherwise null
     * @param <V> the type of the value
     */
    public record Syntax<V>(
            String valueLabel,
            String help,
            Function<V, String> printer,
            Function<String, V> parser,
            String unset,
            @Nullable BinaryOperator<V> merge) {}

    private Setting(String name, @Nullable Syntax<V> syntax, @Nullable V defaultValue, Consumer<V> check) {
        this.name = name;
        this.syntax = syntax;
        this.defaultValue = defaultValue;
        this.check = check;
    }

    /** Declares a real number in a range, which is a check such as {@code Require::positive}. */
    public static Setting<Double> real(String name, BiConsumer<String, Double> range, String help) {
        return Setting.<Double>text(name, "X", help, NumberText::shortest, NumberText::parseReal)
                .checkedBy(value -> range.accept(name, value));
    }

    /** Declares a whole number from a minimum up. */
    public static Setting<Integer> integer(String name, int minimum, String help) {
        return Setting.<Integer>text(name, "N", help, Object::toString, NumberText::parseInteger)
                .checkedBy(value -> Require.atLeast(name, minimum, value));
    }

    /** Declares a switch. Its flag takes yes or no, and by itself means yes. */
    public static Setting<Boolean> toggle(String name, String help) {
        return text(name, YES_OR_NO, help, on -> on ? "yes" : "no", text -> {
            if (!text.matches(YES_OR_NO + "|true|false")) {
                throw new IllegalArgumentException(Messages.quote(text) + " is neither yes nor no");
            }
            return text.matches("yes|true");
        });
    }

    /** Declares a choice among the constants of an enum, which are spelt in lower case with hyphens. */
    public static <E extends Enum<E>> Setting<E> choice(String name, Class<E> type, String help) {
        return text(
                name, String.join("|", EnumNames.all(type)), help, EnumNames::of, text -> EnumNames.parse(type, text));
    }

    /** Declares a value with a syntax of its own. The value must be immutable. */
    public static <V> Setting<V> text(
            String name, String valueLabel, String help, Function<V, String> printer, Function<String, V> parser) {
        return new Setting<>(name, new Syntax<>(valueLabel, help, printer, parser, "auto", null), null, value -> {});
    }

    /** Declares a value that only Java code sets. It gets no flag, and no entry in the fit report. */
    public static <V> Setting<V> withoutFlag(String name) {
        return new Setting<>(name, null, null, value -> {});
    }

    /** Returns a copy that has this value until another is set. */
    public Setting<V> withDefault(V value) {
        return new Setting<>(name, syntax, checked(value), check);
    }

    /** Returns a copy with one more check of each value, which throws an {@link IllegalArgumentException}. */
    public Setting<V> checkedBy(Consumer<V> further) {
        return new Setting<>(name, syntax, defaultValue, check.andThen(further));
    }

    /** Returns a copy that spells "no value" with this word, such as {@code none}, in place of {@code auto}. */
    public Setting<V> whenUnset(String word) {
        return withSyntax(word, Objects.requireNonNull(syntax).merge());
    }

    /** Returns a copy whose flag may be given several times. The operator joins the old value and the new one. */
    public Setting<V> repeatable(BinaryOperator<V> merge) {
        return withSyntax(Objects.requireNonNull(syntax).unset(), merge);
    }

    /** Returns the option's name, in lower case with hyphens. */
    public String name() {
        return name;
    }

    /** Returns how the option is written, unless it has no flag. */
    public Optional<Syntax<V>> syntax() {
        return Optional.ofNullable(syntax);
    }

    /** Returns this option's value among some settings, as text. */
    public String print(Settings settings) {
        Syntax<V> written = Objects.requireNonNull(syntax);
        return settings.find(this).map(written.printer()).orElse(written.unset());
    }

    /**
     * Returns the settings with this option set from text.
     *
     * @throws IllegalArgumentException if the value is malformed or out of range
     */
    public Settings parse(String text, Settings settings) {
        Syntax<V> written = Objects.requireNonNull(syntax);
        if (defaultValue == null && text.equals(written.unset())) {
            return settings.without(this);
        }
        V value = written.parser().apply(text);
        BinaryOperator<V> merge = written.merge();
        return settings.with(
                this,
                merge == null
                        ? value
                        : settings.find(this)
                                .map(old -> merge.apply(old, value))
                                .orElse(value));
    }

    Optional<V> defaultValue() {
        return Optional.ofNullable(defaultValue);
    }

    V checked(V value) {
        check.accept(Objects.requireNonNull(value, name));
        return value;
    }

    private Setting<V> withSyntax(String unset, @Nullable BinaryOperator<V> merge) {
        Syntax<V> old = Objects.requireNonNull(syntax);
        return new Setting<>(
                name,
                new Syntax<>(old.valueLabel(), old.help(), old.printer(), old.parser(), unset, merge),
                defaultValue,
                check);
    }
}
