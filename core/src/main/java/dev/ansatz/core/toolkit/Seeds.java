package dev.ansatz.core.toolkit;

import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Random numbers that depend on a seed and a task, never on a thread. */
public final class Seeds {
    private Seeds() {}

    /** Returns the generator of one task among those that share a seed. */
    public static SplittableRandom stream(long seed, long task) {
        long mixedSeed = new SplittableRandom(seed).nextLong();
        return new SplittableRandom(mixedSeed + task).split();
    }

    /** Returns 0 to size − 1 in random order. */
    public static int[] permutation(int size, SplittableRandom random) {
        int[] order = IntStream.range(0, size).toArray();
        for (int i = size - 1; i > 0; i--) {
            int other = random.nextInt(i + 1);
            int held = order[i];
            order[i] = order[other];
            order[other] = held;
        }
        return order;
    }

    /** Returns at most {@code count} different indices below {@code size}, in rising order. */
    public static int[] sample(int size, int count, SplittableRandom random) {
        // Floyd's algorithm draws only as many numbers as it returns.
        BitSet chosen = new BitSet();
        for (int bound = Math.max(0, size - count); bound < size; bound++) {
            int index = random.nextInt(bound + 1);
            chosen.set(chosen.get(index) ? bound : index);
        }
        return chosen.stream().toArray();
    }
}
