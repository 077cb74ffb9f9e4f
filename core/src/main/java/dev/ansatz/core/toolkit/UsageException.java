package dev.ansatz.core.toolkit;

import dev.ansatz.core.DataException;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An option was given wrongly, as opposed to the data being bad. The command line ends with status 2 for it.
 */
public final class UsageException extends IllegalArgumentException {
    /** Creates the exception. */
    public UsageException(String message) {
        super(message);
    }

    /** Applies a value to a builder, unless it is null. An error begins with the origin, such as the flag. */
    public static <T, V> T applying(T builder, String origin, @Nullable V value, BiFunction<T, V, T> setter) {
        return value == null ? builder : blaming(origin, () -> setter.apply(builder, value));
    }

    /** Runs code that takes a user's value. If that is out of range, the error begins with the value's origin. */
    public static <T> T blaming(String origin, Supplier<T> application) {
        try {
            return application.get();
        } catch (DataException | UsageException complete) {
            throw complete;
        } catch (IllegalArgumentException outOfRange) {
            throw new UsageException(origin + ": " + outOfRange.getMessage());
        }
    }
}
