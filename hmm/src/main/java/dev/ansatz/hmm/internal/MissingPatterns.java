package dev.ansatz.hmm.internal;

import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers a result for each pattern of missing values, such as the factorised covariance matrix of the features that
 * are there. Threads may share it.
 *
 * @param <V> the result
 */
public final class MissingPatterns<V> {
    /** Further patterns are computed each time, which bounds the memory. */
    private static final int MOST_PATTERNS = 256;

    private final Function<int[], V> compute;
    private final Map<BitSet, V> known = new ConcurrentHashMap<>();

    /** Takes the function from the indices of the observed features to the result. */
    public MissingPatterns(Function<int[], V> compute) {
        this.compute = compute;
    }

    /** Returns the result for the observation that starts here, in which NaN marks a missing value. */
    public V of(double[] values, int from, int dimension) {
        BitSet observed = new BitSet(dimension);
        for (int j = 0; j < dimension; j++) {
            observed.set(j, !Double.isNaN(values[from + j]));
        }
        V result = known.get(observed);
        if (result == null) {
            result = compute.apply(observed.stream().toArray());
            if (known.size() < MOST_PATTERNS) {
                known.put(observed, result);
            }
        }
        return result;
    }
}
