package dev.ansatz.core.toolkit.partition;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Bernoulli sampling that draws the same rows however the data is partitioned, and however often it is read. */
public final class RowSampling {
    /** The least expected size of a sample. A sample of that size is empty less than once in 10<sup>21</sup> times. */
    public static final int FEWEST = 50;

    private RowSampling() {}

    /** Returns a number from [0, 1) that looks random, and depends on the item's number alone. */
    public static double uniform(long number) {
        return new SplittableRandom(number).nextDouble();
    }

    /** Joins the samples of two partitions. */
    public static <E> List<E> concat(List<E> first, List<E> second) {
        List<E> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
