package dev.ansatz.revenue.internal.log;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers a function's results for the first texts that it sees, since most columns repeat a few words. */
final class Memo<V> implements Function<String, V> {
    private static final int MOST = 4096;

    private final Function<String, V> function;
    private final Map<String, V> results = new HashMap<>();

    Memo(Function<String, V> function) {
        this.function = function;
    }

    @Override
    public V apply(String text) {
        V result = results.get(text);
        if (result == null) {
            result = function.apply(text);
            if (results.size() < MOST) {
                results.put(text, result);
            }
        }
        return result;
    }
}
