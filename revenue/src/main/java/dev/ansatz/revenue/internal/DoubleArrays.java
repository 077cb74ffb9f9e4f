package dev.ansatz.revenue.internal;

import dev.ansatz.core.toolkit.Seeds;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds, sorts, selects and samples arrays that have one value for each row. */
public final class DoubleArrays {
    private DoubleArrays() {}

    /** Returns a function's values at 0, 1, ..., size − 1. */
    public static double[] of(int size, IntToDoubleFunction value) {
        return IntStream.range(0, size).mapToDouble(value).toArray();
    }

    /** Returns a value of each item. */
    public static <E> double[] of(List<E> items, ToDoubleFunction<E> value) {
        return items.stream().mapToDouble(value).toArray();
    }

    /** Returns a function of each value. */
    public static double[] map(double[] values, DoubleUnaryOperator function) {
        return Arrays.stream(values).map(function).toArray();
    }

    /** Returns the indices from the largest value down. Ties keep their order. */
    public static int[] descendingOrder(double[] values) {
        return IntStream.range(0, values.length)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -values[i]))
                .mapToInt(i -> i)
                .toArray();
    }

    /** Returns the values at these indices. */
    public static double[] pick(double[] values, int[] indices) {
        return Arrays.stream(indices).mapToDouble(i -> values[i]).toArray();
    }

    /** Writes values to these indices. */
    public static void scatter(double[] values, int[] indices, double[] target) {
        for (int i = 0; i < indices.length; i++) {
            target[indices[i]] = values[i];
        }
    }

    /** Returns the sum of the values. */
    public static double sum(double[] values) {
        return Arrays.stream(values).sum();
    }

    /** Returns the indices below a size that pass a test. */
    public static int[] indicesWhere(int size, IntPredicate test) {
        return IntStream.range(0, size).filter(test).toArray();
    }

    /** Draws at most so many indices of values that are not positive, and then at most as many of positive ones. */
    public static int[] stratifiedSample(double[] values, int perStratum, SplittableRandom random) {
        return Stream.of(false, true)
                .map(positive -> indicesWhere(values.length, i -> (values[i] > 0) == positive))
                .flatMapToInt(stratum -> Arrays.stream(Seeds.sample(stratum.length, perStratum, random))
                        .map(at -> stratum[at]))
                .toArray();
    }
}
