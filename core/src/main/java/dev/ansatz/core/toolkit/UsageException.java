package dev.ansatz.core.toolkit;

import dev.ansatz.core.DataException;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The command was typed wrongly, as opposed to being given bad data. It ends with status 2. */
public final class UsageException extends IllegalArgumentException {
    public UsageException(String message) {
        super(message);
    }

    /** Applies a flag to a builder, if the flag was given. */
    public static <T, V> T applying(T builder, String flag, @Nullable V value, BiFunction<T, V, T> setter) {
        return value == null ? builder : blaming(flag, () -> setter.apply(builder, value));
    }

    /** Applies a flag's value, and blames the flag if it is out of range. */
    public static <T> T blaming(String flag, Supplier<T> application) {
        try {
            return application.get();
        } catch (DataException | UsageException complete) {
            throw complete;
        } catch (IllegalArgumentException outOfRange) {
            throw new UsageException(flag + ": " + outOfRange.getMessage());
        }
    }
}
