package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Computes mean first passage times by taking one state after another out of the chain. That never subtracts, so it
 * stays accurate for very slow chains, and gives ∞ where a target may be missed. Sheskin (1995), <cite>Computing mean
 * first passage times for a Markov chain</cite>.
 */
public final class PassageTimes {
    private PassageTimes() {}

    /** Returns the mean time from each row's state to each column's, for transitions that each take this long. */
    public static Matrix of(Matrix transitions, double duration) {
        return Matrix.of(IntStream.range(0, transitions.rows())
                        .mapToObj(target -> to(target, transitions, duration))
                        .toArray(double[][]::new))
                .transposed();
    }

    private static double[] to(int target, Matrix transitions, double duration) {
        int states = transitions.rows();
        // The target comes first, so it is the state that remains.
        int[] order = IntStream.range(0, states)
                .map(i -> i == 0 ? target : i == target ? 0 : i)
                .toArray();
        double[][] chances = transitions.select(order, order).toArray();
        double[] times = DoubleStream.generate(() -> duration).limit(states).toArray();
        for (int last = states - 1; last > 0; last--) {
            double leaving = Arrays.stream(chances[last], 0, last).sum();
            times[last] /= leaving;
            for (int j = 0; j < last && leaving > 0; j++) {
                chances[last][j] /= leaving;
            }
            for (int i = 1; i < last; i++) {
                if (chances[i][last] > 0) {
                    times[i] += chances[i][last] * times[last];
                    Arithmetic.scalar().addScaled(chances[i][last], chances[last], 0, chances[i], 0, last);
                }
            }
        }
        double[] result = new double[states];
        for (int i = 1; i < states; i++) {
            for (int j = 1; j < i; j++) {
                times[i] += chances[i][j] > 0 ? chances[i][j] * times[j] : 0;
            }
            result[order[i]] = times[i];
        }
        return result;
    }
}
