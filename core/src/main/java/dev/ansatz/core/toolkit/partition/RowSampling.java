package dev.ansatz.core.toolkit.partition;

import dev.ansatz.core.toolkit.partition.data.RowPartition;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Samples that come out the same wherever, and however often, a part is looked at. */
public final class RowSampling {
    /** A draw that expects this many winners is empty less than once in 10<sup>21</sup> times. */
    public static final int FEWEST = 50;

    private RowSampling() {}

    /** Returns a number from [0, 1) that looks random, and depends on the item's number alone. */
    public static double ticket(long number) {
        return new SplittableRandom(number).nextDouble();
    }

    /** Merges the winners of two parts. */
    public static <E> List<E> concat(List<E> first, List<E> second) {
        List<E> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }

    /** Joins pieces in halves, so that no row is copied more than a few times. */
    public static RowPartition join(List<RowPartition> pieces) {
        int half = pieces.size() / 2;
        return half == 0
                ? pieces.get(0)
                : join(pieces.subList(0, half)).plus(join(pieces.subList(half, pieces.size())));
    }
}
