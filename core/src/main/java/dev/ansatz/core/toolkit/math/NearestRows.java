package dev.ansatz.core.toolkit.math;

import dev.ansatz.core.toolkit.Memory;
import java.util.Arrays;

/** For one query, the k nearest rows so far in each of some groups, the nearest first. */
public final class NearestRows {
    private final int k;
    private final double[] distances;
    private final int[] indices;

    /** Starts with no rows. */
    public NearestRows(int groups, int k) {
        this.k = k;
        distances = new double[Memory.requireMatrix(groups, k)];
        indices = new int[distances.length];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
    }

    /** Takes a stored row, if it is among its group's nearest. Of equally near rows the earlier counts. */
    void consider(int index, int group, double distance) {
        int first = group * k;
        int place = first + k - 1;
        if (isBefore(index, distance, place)) {
            for (; place > first && isBefore(index, distance, place - 1); place--) {
                distances[place] = distances[place - 1];
                indices[place] = indices[place - 1];
            }
            distances[place] = distance;
            indices[place] = index;
        }
    }

    /** Returns the distance beyond which a row of no group would be taken. */
    public double reach() {
        double reach = 0;
        for (int last = k - 1; last < distances.length; last += k) {
            reach = Math.max(reach, distances[last]);
        }
        return reach;
    }

    /** Returns the distance at a rank, counted from 0. It is infinite if the group has too few rows. */
    public double distance(int group, int rank) {
        return distances[group * k + rank];
    }

    /** Returns the stored row at a rank. */
    public int index(int group, int rank) {
        return indices[group * k + rank];
    }

    /** Returns a group's nearest rows, which are fewer than k if it is small. */
    public int[] indices(int group) {
        int count = k;
        while (count > 0 && distance(group, count - 1) == Double.POSITIVE_INFINITY) {
            count--;
        }
        return Arrays.copyOfRange(indices, group * k, group * k + count);
    }

    /** Returns how many of the k nearest rows of all belong to each group. Of equally near rows the earlier counts. */
    public int[] votes() {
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

    private boolean isBefore(int index, double distance, int place) {
        return distance < distances[place] || (distance == distances[place] && index < indices[place]);
    }
}
