package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.toolkit.Memory;
import java.util.Arrays;

/** For one query, the k nearest rows so far in each of some groups, the nearest first. */
final class NearestRows {
    private final int k;
    private final double[] distances;
    private final int[] indices;

    NearestRows(int groups, int k) {
        this.k = k;
        distances = new double[Memory.requireMatrix(groups, k)];
        indices = new int[distances.length];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
    }

    /** Takes a stored row, if it is among its group's nearest. Rows must come in their order. */
    void consider(int index, int group, double distance) {
        int first = group * k;
        int place = first + k - 1;
        if (distance < distances[place]) {
            for (; place > first && distances[place - 1] > distance; place--) {
                distances[place] = distances[place - 1];
                indices[place] = indices[place - 1];
            }
            distances[place] = distance;
            indices[place] = index;
        }
    }

    /** Returns the distance from which a row of no group would be taken. */
    double reach() {
        double reach = 0;
        for (int last = k - 1; last < distances.length; last += k) {
            reach = Math.max(reach, distances[last]);
        }
        return reach;
    }

    /** Returns the distance at a rank, counted from 0. It is infinite if the group has too few rows. */
    double distance(int group, int rank) {
        return distances[group * k + rank];
    }

    int index(int group, int rank) {
        return indices[group * k + rank];
    }

    /** Returns a group's nearest rows, which are fewer than k if it is small. */
    int[] indices(int group) {
        int count = k;
        while (count > 0 && distance(group, count - 1) == Double.POSITIVE_INFINITY) {
            count--;
        }
        return Arrays.copyOfRange(indices, group * k, group * k + count);
    }

    /** Returns how many of the k nearest rows of all belong to each group. Of equally near rows the earlier counts. */
    int[] votes() {
        int[] votes = new int[distances.length / k];
        for (int vote = 0; vote < k; vote++) {
            int best = 0;
            for (int group = 1; group < votes.length; group++) {
                int order = Double.compare(distance(group, votes[group]), distance(best, votes[best]));
                best = order < 0 || (order == 0 && index(group, votes[group]) < index(best, votes[best]))
                        ? group
                        : best;
            }
            votes[best]++;
        }
        return votes;
    }
}
