package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The class boundaries under a shared metric, where each prototype's offset is linear in the row. Between the nearest
 * prototypes they are planes. Between mixtures of Gaussians they are curved, but lie between two polyhedra.
 */
final class LinearBoundaries implements SmallestChanges.Boundaries {
    private final PrototypeScorer scorer;
    private final Arithmetic arithmetic;
    private final int[] classOf;
    private final Slopes ofCompleteRows;

    /** The gradients of the offsets, for the rows that lack the same values. */
    private final class Slopes {
        private final Block byFeature;
        private final Block byDirection;
        private final AtomicReferenceArray<double[]> steepness = new AtomicReferenceArray<>(classOf.length);

        Slopes(MovableRow row) {
            byFeature = scorer.distances().slopes(row.values(), arithmetic);
            byDirection = Block.zeros(byFeature.rows(), row.size());
            for (int k = 0; k < byFeature.rows(); k++) {
                byDirection.setRow(k, row.byDirection(byFeature.row(k)));
            }
        }

        /** Returns the squared length of the normal between one prototype and each other, with nothing held. */
        double[] steepnessFrom(int own) {
            double[] known = steepness.get(own);
            if (known == null) {
                known = new double[classOf.length];
                Arrays.setAll(known, k -> byDirection.squaredDistance(own, byDirection, k, arithmetic));
                steepness.set(own, known);
            }
            return known;
        }
    }

    /** Prepares for the directions of a row that has every value. */
    LinearBoundaries(PrototypeScorer scorer, MovableRow complete, Arithmetic arithmetic) {
        this.scorer = scorer;
        this.arithmetic = arithmetic;
        this.classOf = scorer.codebook().classOf();
        this.ofCompleteRows = new Slopes(complete);
    }

    @Override
    public double @Nullable [] leave(int label, MovableRow row, double[] offsets, boolean complete) {
        Slopes slopes = complete ? ofCompleteRows : new Slopes(row);
        double[] bounds = lowerBounds(label, slopes, offsets);
        double[] best = null;
        double shortest = Double.POSITIVE_INFINITY;
        while (true) {
            int rival = Block.of(bounds, 0, 1, bounds.length).smallestIn(0);
            if (!(bounds[rival] < shortest)) {
                return best;
            }
            bounds[rival] = Double.POSITIVE_INFINITY;
            Polyhedron nearer = whereNearer(rival, label, row, slopes, offsets);
            double[] steps = scorer.mixes(label, classOf[rival])
                    ? intoMixture(
                            nearer,
                            mixtureRegion(classOf[rival], label, row, slopes, offsets),
                            label,
                            classOf[rival],
                            shortest)
                    : nearer.nearest();
            double length = CurvedRegion.squaredLength(steps);
            if (length < shortest) {
                best = steps;
                shortest = length;
            }
        }
    }

    /** Returns for each rival prototype a squared length that no way to it falls below, and infinity for the others. */
    private double[] lowerBounds(int label, Slopes slopes, double[] offsets) {
        double[] bounds = new double[classOf.length];
        for (int own : scorer.membersOf(label)) {
            double[] steepness = slopes.steepnessFrom(own);
            for (int k = 0; k < bounds.length; k++) {
                double gap = offsets[k] - offsets[own] - support(classOf[k]);
                double bound = gap > 0 ? gap * gap / steepness[k] : 0;
                bounds[k] = classOf[k] == label ? Double.POSITIVE_INFINITY : Math.max(bounds[k], bound);
            }
        }
        return bounds;
    }

    /** Returns the most by which a class's other Gaussians lower its offset below that of its nearest. */
    private double support(int label) {
        int count = scorer.membersOf(label).length;
        return scorer.sigma().isEmpty() || count == 1 ? 0 : scorer.unit() * Math.log(count);
    }

    /** Returns the steps after which a rival is safely nearer than every prototype of a class. */
    private Polyhedron whereNearer(int rival, int label, MovableRow row, Slopes slopes, double[] offsets) {
        int[] own = scorer.membersOf(label);
        double[][] normals = new double[own.length][];
        double[] values = new double[own.length];
        for (int i = 0; i < own.length; i++) {
            double[] gradient = difference(slopes.byFeature, rival, own[i]);
            double gap = offsets[rival] - offsets[own[i]];
            values[i] = gap + MovableRow.OVERSHOOT * Math.abs(gap) + row.slack(gradient) + Double.MIN_NORMAL;
            normals[i] = row.hold(row.byDirection(gradient));
        }
        return new Polyhedron(normals, values);
    }

    /** Returns the steps after which one class is safely likelier than the row's own. */
    private CurvedRegion mixtureRegion(int other, int label, MovableRow row, Slopes slopes, double[] offsets) {
        double gapAtStart = scorer.classOffset(offsets, other) - scorer.classOffset(offsets, label);
        double slack =
                MovableRow.OVERSHOOT * gapAtStart + row.slack(mixedGradient(slopes.byFeature, offsets, other, label));
        Block pulls = slopes.byDirection;
        return new CurvedRegion(
                steps -> {
                    double[] moved = new double[offsets.length];
                    Arrays.setAll(
                            moved,
                            k -> classOf[k] == label || classOf[k] == other
                                    ? offsets[k]
                                            + arithmetic.dot(pulls.values(), pulls.start(k), steps, 0, steps.length)
                                    : 0);
                    double[] gradient = mixedGradient(slopes.byFeature, moved, other, label);
                    double gap = scorer.classOffset(moved, other) - scorer.classOffset(moved, label);
                    double[] value = {gap + slack + row.slack(gradient)};
                    return new Polyhedron(new double[][] {row.hold(mixedGradient(pulls, moved, other, label))}, value);
                },
                slack / 100);
    }

    /** Returns the gradient of one class's offset less another's. */
    private double[] mixedGradient(Block slopes, double[] offsets, int one, int other) {
        double[] gradient = scorer.mixed(slopes, offsets, one);
        Polyhedron.add(-1, scorer.mixed(slopes, offsets, other), gradient);
        return gradient;
    }

    /** Searches from where one Gaussian's class can first win, from where it is nearest, and from where it must win. */
    private double @Nullable [] intoMixture(
            Polyhedron nearer, CurvedRegion region, int label, int other, double shortest) {
        double[] earliest = nearer.tightened(-support(other)).nearest();
        if (!(CurvedRegion.squaredLength(earliest) < shortest)) {
            return null;
        }
        return region.nearestFrom(Stream.of(
                        earliest,
                        nearer.nearest(),
                        nearer.tightened(support(label)).nearest())
                .filter(Objects::nonNull)
                .toList());
    }

    private static double[] difference(Block rows, int one, int other) {
        double[] values = rows.values();
        double[] difference = new double[rows.columns()];
        int from = rows.start(one);
        int less = rows.start(other);
        for (int j = 0; j < difference.length; j++) {
            difference[j] = values[from + j] - values[less + j];
        }
        return difference;
    }
}
