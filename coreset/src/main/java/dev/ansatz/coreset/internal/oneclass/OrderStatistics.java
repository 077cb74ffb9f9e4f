package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/**
 * Finds exact order statistics of partitioned numbers, by radix selection. Each pass counts the numbers by their next
 * leading bits and keeps one bin, until the candidates are few enough to be brought together.
 */
public final class OrderStatistics {
    private static final int BITS_A_PASS = 12;
    private static final int FEW = 1 << 15;

    /** The numbers whose keys begin with the same bits. */
    private record Bin(long prefix, int bits) implements Serializable {
        boolean holds(long key) {
            return bits == 0 || key >>> (Long.SIZE - bits) == prefix;
        }

        int nextBits() {
            return Math.min(BITS_A_PASS, Long.SIZE - bits);
        }

        double[] counts(double[] values) {
            double[] counts = new double[1 << nextBits()];
            for (double value : values) {
                long key = key(value);
                if (holds(key)) {
                    counts[(int) (key << bits >>> (Long.SIZE - nextBits()))]++;
                }
            }
            return counts;
        }

        double[] members(double[] values) {
            return Arrays.stream(values).filter(value -> holds(key(value))).toArray();
        }
    }

    private OrderStatistics() {}

    /** Returns the number that would stand at an index if all {@code size} of them were sorted. */
    public static double of(Partitions<double[]> numbers, int size, int index) {
        Bin bin = new Bin(0, 0);
        int candidates = size;
        int rank = index;
        while (candidates > FEW && bin.bits() < Long.SIZE) {
            double[] counts = numbers.sum(bin::counts);
            int next = 0;
            while (rank >= counts[next]) {
                rank -= (int) counts[next++];
            }
            candidates = (int) counts[next];
            bin = new Bin(bin.prefix() << bin.nextBits() | next, bin.bits() + bin.nextBits());
        }
        if (bin.bits() == Long.SIZE) {
            return Double.longBitsToDouble(bin.prefix() < 0 ? bin.prefix() ^ Long.MIN_VALUE : ~bin.prefix());
        }
        double[] members = numbers.reduce(
                bin::members,
                (first, second) -> DoubleStream.concat(Arrays.stream(first), Arrays.stream(second))
                        .toArray());
        return Statistics.ranked(members, rank);
    }

    /** Returns bits whose order as unsigned numbers is that of the values. */
    private static long key(double value) {
        long bits = Double.doubleToRawLongBits(value);
        return bits < 0 ? ~bits : bits ^ Long.MIN_VALUE;
    }
}
