package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.Arrays;

/**
 * The cost E and its gradient. The weights are a matrix with a column for each weight vector, projection after
 * projection, and the targets one with a row for each class.
 *
 * @param dimension the length of a row
 * @param projections N
 * @param vectors I
 * @param classes the number of classes
 * @param arithmetic what to compute with
 */
public record Energy(int dimension, int projections, int vectors, int classes, Arithmetic arithmetic) {
    private static final double REPULSION = 0.99;

    /** Returns the number of weights. */
    public int weights() {
        return Memory.requireMatrix(dimension, (long) projections * vectors);
    }

    Block weightsIn(double[] values) {
        return Block.of(values, 0, dimension, projections * vectors);
    }

    Block targetsIn(double[] values, int from) {
        return Block.of(values, from, classes, projections);
    }

    /**
     * Returns share · Σ |y − t|² over some rows, and adds its gradient: <i>4 r<sub>n</sub> (w·x) x</i> for a weight
     * vector and <i>−2r</i> for the target, with r = y − t, times the share.
     */
    double addSpread(
            Block rows, int[] labels, double share, Factor weights, Block targets, Block byWeight, Block byTarget) {
        Block products = weights.product(rows, projections * vectors);
        double[] values = products.values();
        double sum = 0;
        for (int row = 0; row < rows.rows(); row++) {
            for (int n = 0; n < projections; n++) {
                int from = products.start(row) + n * vectors;
                double residual =
                        Arithmetic.scalar().dot(values, from, values, from, vectors) - targets.get(labels[row], n);
                sum += residual * residual;
                byTarget.add(labels[row], n, -2 * share * residual);
                double factor = 4 * share * residual;
                for (int i = from; i < from + vectors; i++) {
                    values[i] *= factor;
                }
            }
        }
        arithmetic.addProduct(rows.transposed(), products, byWeight);
        return share * sum;
    }

    /**
     * Returns 0.99 Σ max(1 − d, 0)² over the ordered pairs of targets, and adds its gradient. Equal targets have none.
     */
    double addRepulsion(Block targets, Block byTarget) {
        double sum = 0;
        for (int one = 0; one < classes; one++) {
            for (int other = 0; other < one; other++) {
                double distance = Math.sqrt(Arithmetic.scalar()
                        .squaredDistance(
                                targets.values(),
                                targets.start(one),
                                targets.values(),
                                targets.start(other),
                                projections));
                double lack = Math.max(0, 1 - distance);
                sum += 2 * REPULSION * lack * lack;
                for (int n = 0; n < projections && lack > 0 && distance > 0; n++) {
                    double push = 4 * REPULSION * lack * (targets.get(one, n) - targets.get(other, n)) / distance;
                    byTarget.add(one, n, -push);
                    byTarget.add(other, n, push);
                }
            }
        }
        return sum;
    }

    /**
     * Returns E on all rows, as a function of the weights followed by the targets; without repulsion, its first term.
     */
    Objective overAll(Matrix rows, int[] labels, double tightness, boolean repels, Run run) {
        Partitions<Span> parts = Partitions.local(Span.split(rows.rows(), Math.min(2e6 / 256, 4.0 * weights())), run);
        return (point, gradient) -> {
            Factor factor = arithmetic.factor(weightsIn(point));
            Block targets = targetsIn(point, weights());
            double[] sums = parts.sum(span -> {
                double[] part = new double[point.length + 1];
                part[point.length] = addSpread(
                        rows.view().rowsFrom(span.first(), span.size()),
                        Arrays.copyOfRange(labels, span.first(), span.end()),
                        tightness / rows.rows(),
                        factor,
                        targets,
                        weightsIn(part),
                        targetsIn(part, weights()));
                return part;
            });
            System.arraycopy(sums, 0, gradient, 0, point.length);
            return sums[point.length] + (repels ? addRepulsion(targets, targetsIn(gradient, weights())) : 0);
        };
    }
}
