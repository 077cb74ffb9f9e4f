package dev.ansatz.core.toolkit.options;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The values of the options that have been set. Instances are immutable. A copy carries every value along, so setting
 * one option cannot reset another. They can be serialised if their values can.
 */
public final class Settings implements Serializable {
    /** No option is set, so each has its default. */
    public static final Settings NONE = new Settings(Map.of());

    private final Map<String, Object> values;

    private Settings(Map<String, Object> values) {
        this.values = Map.copyOf(values);
    }

    /**
     * Returns a copy with one option set.
     *
     * @throws IllegalArgumentException if the value is out of range
     */
    public <V> Settings with(Setting<V> setting, V value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(setting.name(), setting.checked(value));
        return new Settings(changed);
    }

    /** Returns a copy in which an option is back at its default, or unset. */
    public Settings without(Setting<?> setting) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.remove(setting.name());
        return new Settings(changed);
    }

    /** Returns an option's value or else its default, if it has either. */
    @SuppressWarnings("unchecked") // Only with() stores a value, and one of its setting's type.
    public <V> Optional<V> find(Setting<V> setting) {
        return Optional.ofNullable((V) values.get(setting.name())).or(setting::defaultValue);
    }

    /** Like {@link #find}, for an option that has a default. */
    public <V> V get(Setting<V> setting) {
        return find(setting)
                .orElseThrow(() -> new IllegalStateException(
                        setting.name() + " is unset; read it with find, or declare it withDefault"));
    }
}
