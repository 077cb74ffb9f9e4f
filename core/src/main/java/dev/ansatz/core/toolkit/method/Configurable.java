package dev.ansatz.core.toolkit.method;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Option;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The base class of an immutable trainer with options. A subclass declares a {@link Setting} for each, lists them in
 * its constructor, and wraps {@link #with} and {@link #get} in methods such as {@code withRank} and {@code rank}. The
 * flags, their help and the entries of the fit report all come from that list.
 *
 * @param <T> the subclass itself
 */
public abstract class Configurable<T extends Configurable<T>> {
    private final String methodName;
    private final Settings settings;
    private final Function<Settings, T> constructor;
    private final List<Setting<?>> declared;

    /**
     * Creates a trainer.
     *
     * @param methodName the method's name, in lower case with hyphens
     * @param settings the values so far; {@link Settings#NONE} for the defaults
     * @param constructor makes a trainer of the same class with other values
     * @param declared every setting of the trainer, in the order of the help
     */
    protected Configurable(
            String methodName, Settings settings, Function<Settings, T> constructor, List<Setting<?>> declared) {
        this.methodName = methodName;
        this.settings = settings;
        this.constructor = constructor;
        this.declared = List.copyOf(declared);
        Set<String> names = new HashSet<>();
        for (Setting<?> setting : declared) {
            if (!names.add(setting.name())) {
                throw new IllegalArgumentException(methodName + " has two settings called " + setting.name());
            }
        }
    }

    /** Returns the method's name on the command line and in fit reports. */
    public final String methodName() {
        return methodName;
    }

    /** Returns the options that can be set from text. */
    public final List<Option<T>> options() {
        return declared.stream()
                .flatMap(setting -> setting.syntax().map(syntax -> bind(setting, syntax)).stream())
                .toList();
    }

    /** Starts the report of a fit, with the method's name and these options. */
    public final FitReport startReport() {
        Map<String, String> values = new LinkedHashMap<>();
        declared.stream()
                .filter(setting -> setting.syntax().isPresent())
                .forEach(setting -> values.put(setting.name(), setting.print(settings)));
        return FitReport.of(methodName, values);
    }

    /** Returns a copy with one option set, or throws an {@link IllegalArgumentException} if it is out of range. */
    protected final <V> T with(Setting<V> setting, V value) {
        return constructor.apply(settings.with(listed(setting), value));
    }

    /** Returns a copy in which an option is back at its default, or unset. */
    protected final T without(Setting<?> setting) {
        return constructor.apply(settings.without(listed(setting)));
    }

    /** Returns the value of an option that has a default. */
    protected final <V> V get(Setting<V> setting) {
        return settings.get(listed(setting));
    }

    /** Returns the value of an option, unless it is unset. */
    protected final <V> Optional<V> find(Setting<V> setting) {
        return settings.find(listed(setting));
    }

    /** Like {@link #find}, for a real number. */
    protected final OptionalDouble findReal(Setting<Double> setting) {
        return find(setting).map(OptionalDouble::of).orElse(OptionalDouble.empty());
    }

    /** Like {@link #find}, for a whole number. */
    protected final OptionalInt findInteger(Setting<Integer> setting) {
        return find(setting).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    /**
     * Checks that the trainer lists a setting. One that was left off would work in Java, but have no flag and be
     * missing from the report.
     */
    private <V> Setting<V> listed(Setting<V> setting) {
        if (!declared.contains(setting)) {
            throw new IllegalStateException(methodName + " does not list its setting " + setting.name());
        }
        return setting;
    }

    private Option<T> bind(Setting<?> setting, Setting.Syntax<?> syntax) {
        Function<T, String> getter = trainer -> setting.print(settingsOf(trainer));
        BiFunction<T, String, T> setter =
                (trainer, text) -> constructor.apply(setting.parse(text, settingsOf(trainer)));
        return syntax.merge() == null
                ? Option.text(setting.name(), syntax.valueLabel(), syntax.help(), getter, setter)
                : Option.repeatable(setting.name(), syntax.valueLabel(), syntax.help(), getter, setter);
    }

    private static Settings settingsOf(Configurable<?> trainer) {
        return trainer.settings;
    }
}
