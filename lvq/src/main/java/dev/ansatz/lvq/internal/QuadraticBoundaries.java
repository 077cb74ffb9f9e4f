package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The class boundaries under local metrics, where the difference of two squared distances is quadratic in the row. The
 * way across one {@link Quadric} is found exactly. Where that way ends nearer to another prototype of the row's class,
 * a {@link CurvedRegion} is searched.
 */
final class QuadraticBoundaries implements SmallestChanges.Boundaries {
    /** The most numbers that the remembered decompositions hold. */
    private static final double MOST_REMEMBERED = 1e7;

    private final PrototypeScorer scorer;
    private final PrototypeDistances distances;
    private final double[] handicaps;
    private final Arithmetic arithmetic;
    private final Map<Key, Quadric> quadrics = new ConcurrentHashMap<>();

    /** What a quadric's matrix depends on: two Ω, and what a row holds and lacks. */
    private record Key(int rival, int own, BitSet pattern) {}

    QuadraticBoundaries(PrototypeScorer scorer, double[] handicaps, Arithmetic arithmetic) {
        this.scorer = scorer;
        this.distances = scorer.distances();
        this.handicaps = handicaps;
        this.arithmetic = arithmetic;
    }

    @Override
    public double @Nullable [] leave(int label, MovableRow row, double[] offsets, boolean complete) {
        int[] own = scorer.membersOf(label);
        double[][] gradients = new double[offsets.length][];
        Arrays.setAll(gradients, k -> distances.gradient(row.values(), k, arithmetic));
        BitSet pattern = row.pattern();
        List<Approach> approaches = IntStream.range(0, offsets.length)
                .filter(k -> scorer.codebook().classOf()[k] != label)
                .mapToObj(rival -> new Approach(rival, own, row, offsets, gradients, pattern))
                .sorted(Comparator.comparingDouble(approach -> approach.lowerBound))
                .toList();
        double[] best = null;
        for (Approach approach : approaches) {
            if (approach.lowerBound < CurvedRegion.squaredLength(best)) {
                best = CurvedRegion.shorter(best, approach.nearest());
            }
        }
        return best;
    }

    /** The ways from a row to where one rival is nearer than each prototype of the row's class. */
    private final class Approach {
        private final int rival;
        private final int[] own;
        private final MovableRow row;
        private final double[] slacks;

        /** The shortest way past each prototype by itself, the longest first. */
        private final List<double[]> ways = new ArrayList<>();

        private final double lowerBound;

        Approach(int rival, int[] own, MovableRow row, double[] offsets, double[][] gradients, BitSet pattern) {
            this.rival = rival;
            this.own = own;
            this.row = row;
            this.slacks = new double[own.length];
            double longest = 0;
            for (int i = 0; i < own.length; i++) {
                double[] gradient = gradients[rival].clone();
                Polyhedron.add(-1, gradients[own[i]], gradient);
                double gap = offsets[rival] - offsets[own[i]];
                slacks[i] = MovableRow.OVERSHOOT * (Math.abs(gap) + scorer.unit()) + row.slack(gradient);
                if (gap + slacks[i] > 0) {
                    double[] way = quadric(rival, own[i], row, pattern)
                            .nearest(gap + slacks[i], row.hold(row.byDirection(gradient)), arithmetic);
                    double length = CurvedRegion.squaredLength(way);
                    if (way != null) {
                        ways.add(length > longest ? 0 : ways.size(), way);
                    }
                    longest = Math.max(longest, length);
                }
            }
            this.lowerBound = longest;
        }

        double @Nullable [] nearest() {
            CurvedRegion region =
                    new CurvedRegion(this::tangents, Arrays.stream(slacks).min().orElseThrow() / 100);
            if (own.length == 1 || region.contains(ways.get(0))) {
                return ways.get(0);
            }
            List<double[]> starts = new ArrayList<>(ways);
            // A quadric can have a second branch behind the row.
            ways.forEach(way -> starts.add(Arrays.stream(way).map(step -> -step).toArray()));
            starts.add(row.stepsToward(Arrays.stream(distances.difference(row.values(), rival))
                    .map(step -> -step)
                    .toArray()));
            return region.nearestFrom(starts);
        }

        private Polyhedron tangents(double[] steps) {
            double[] moved = row.after(steps);
            double[] toRival = distances.gradient(moved, rival, arithmetic);
            double rivalOffset = offset(moved, rival, toRival);
            double[][] normals = new double[own.length][];
            double[] values = new double[own.length];
            for (int i = 0; i < own.length; i++) {
                double[] toOwn = distances.gradient(moved, own[i], arithmetic);
                values[i] = rivalOffset - offset(moved, own[i], toOwn) + slacks[i];
                double[] gradient = toRival.clone();
                Polyhedron.add(-1, toOwn, gradient);
                normals[i] = row.hold(row.byDirection(gradient));
            }
            return new Polyhedron(normals, values);
        }

        private double offset(double[] x, int prototype, double[] gradient) {
            return Polyhedron.dot(distances.difference(x, prototype), gradient) / 2 + handicaps[prototype];
        }
    }

    private Quadric quadric(int rival, int own, MovableRow row, BitSet pattern) {
        if ((double) quadrics.size() * (row.size() + 10) * row.size() > MOST_REMEMBERED) {
            quadrics.clear();
        }
        Metric metric = scorer.metric();
        return quadrics.computeIfAbsent(new Key(metric.indexOf(rival), metric.indexOf(own), pattern), key -> {
            Block difference = curvature(key.rival(), row);
            Block less = curvature(key.own(), row);
            double size = IntStream.range(0, row.size())
                    .mapToDouble(i -> difference.get(i, i) + less.get(i, i))
                    .max()
                    .orElseThrow();
            Polyhedron.add(-1, less.values(), difference.values());
            return new Quadric(difference, size);
        });
    }

    /** Returns one Λ as it acts on the steps that a row may take. */
    private Block curvature(int index, MovableRow row) {
        Matrix omega = scorer.metric().omegas().get(index);
        Block bySteps = Block.zeros(omega.rows(), row.size());
        for (int i = 0; i < omega.rows(); i++) {
            double[] axis = omega.row(i);
            Arrays.setAll(axis, j -> Double.isNaN(row.values()[j]) ? 0 : axis[j]);
            bySteps.setRow(i, row.hold(row.byDirection(axis)));
        }
        return arithmetic.product(bySteps.transposed(), bySteps);
    }
}
