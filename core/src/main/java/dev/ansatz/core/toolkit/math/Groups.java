package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.DataException;
import dev.ansatz.core.toolkit.Messages;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiPredicate;

/** Compares and splits clusterings, each given as a label for every item. */
public final class Groups {
    private Groups() {}

    /** Returns the same clustering, numbered from 0 by first occurrence. */
    public static int[] renumbered(int[] labels) {
        Map<Integer, Integer> numbers = new HashMap<>();
        return Arrays.stream(labels)
                .map(label -> numbers.computeIfAbsent(label, unseen -> numbers.size()))
                .toArray();
    }

    /** Returns the size of each group, for labels from 0. */
    public static int[] sizes(int[] labels) {
        int[] sizes = new int[Arrays.stream(labels).max().orElse(-1) + 1];
        for (int label : labels) {
            sizes[label]++;
        }
        return sizes;
    }

    /** Splits the groups of an image's pixels into 4-connected components, numbered from 0. */
    public static int[] pieces(int[] labels, int width) {
        return pieces(labels.length, width, (one, other) -> labels[one] == labels[other]);
    }

    /** Numbers the connected components of an image, in which neighbours are linked if they pass a test. */
    public static int[] pieces(int pixels, int width, BiPredicate<Integer, Integer> linked) {
        int[] pieces = new int[pixels];
        Arrays.fill(pieces, -1);
        Deque<Integer> open = new ArrayDeque<>();
        int count = 0;
        for (int seed = 0; seed < pixels; seed++) {
            if (pieces[seed] < 0) {
                pieces[seed] = count++;
                open.push(seed);
            }
            while (!open.isEmpty()) {
                int pixel = open.pop();
                int left = pixel % width > 0 ? pixel - 1 : -1;
                int right = pixel % width < width - 1 ? pixel + 1 : -1;
                for (int next : new int[] {left, right, pixel - width, pixel + width}) {
                    if (next >= 0 && next < pixels && pieces[next] < 0 && linked.test(pixel, next)) {
                        pieces[next] = pieces[pixel];
                        open.push(next);
                    }
                }
            }
        }
        return pieces;
    }

    /** Returns the share of items that agree when the groups of two clusterings are best matched one to one. */
    public static double agreement(int[] one, int[] other) {
        return (double) Assignment.largestSum(counts(one, other)) / one.length;
    }

    /** Returns the adjusted Rand index: 1 for equal clusterings, about 0 by chance. Hubert and Arabie (1985). */
    public static double adjustedRandIndex(int[] one, int[] other) {
        double inBoth =
                Arrays.stream(counts(one, other)).mapToDouble(Groups::pairs).sum();
        double inOne = pairs(sizes(renumbered(one)));
        double inOther = pairs(sizes(renumbered(other)));
        double byChance = inOne * inOther / Math.max(1, pairs(one.length));
        double most = (inOne + inOther) / 2;
        return most == byChance ? 1 : (inBoth - byChance) / (most - byChance);
    }

    private static double pairs(int... sizes) {
        return Arrays.stream(sizes).mapToDouble(size -> size * (size - 1.0) / 2).sum();
    }

    /** Returns the contingency table, with no more rows than columns. */
    private static int[][] counts(int[] one, int[] other) {
        if (one.length != other.length) {
            throw new DataException("there are " + Messages.count(other.length, "label") + " for "
                    + Messages.count(one.length, "item") + "; give one for each");
        }
        int[] rows = renumbered(one);
        int[] columns = renumbered(other);
        if (sizes(rows).length > sizes(columns).length) {
            return counts(other, one);
        }
        int[][] counts = new int[sizes(rows).length][sizes(columns).length];
        for (int item = 0; item < rows.length; item++) {
            counts[rows[item]][columns[item]]++;
        }
        return counts;
    }
}
