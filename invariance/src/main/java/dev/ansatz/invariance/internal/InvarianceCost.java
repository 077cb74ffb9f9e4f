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
 * The cost of a learned signature, and its gradient: the within-class scatter plus the repulsion between the targets.
 * The weights are a matrix with a column for each weight vector, projection after projection. The targets are a matrix
 * with a row for each class.
 *
 * @param dimension the length of a row
 * @param projections the length of the signature
 * @param vectors the number of weight vectors in each projection
 * @param classes the number of classes
 * @param arithmetic the implementation that suits the data's size
 */
public record InvarianceCost(int dimension, int projections, int vectors, int classes, Arithmetic arithmetic) {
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
     * Returns share · Σ |y − t|² over some rows x with the signatures y and targets t, and adds its gradient. With r =
     * y − t, that is the share times <i>4 r<sub>n</sub> (w·x) x</i> for a weight vector w of projection n, and times
     * <i>−2r</i> for the target.
     */
    double addScatter(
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
     * Returns 0.99 Σ max(1 − d, 0)² over the ordered pairs of targets at the distance d, and adds its gradient, which
     * is taken as 0 for equal targets.
     */
    double addRepulsion(Block targets, Block byTarget) {
        double sum = 0;
        for (int one = 0; one < classes; one++) {
            for (int other = 0; other < one; other++) {
                double distance = Math.sqrt(targets.squaredDistance(one, targets, other, Arithmetic.scalar()));
                double shortfall = Math.max(0, 1 - distance);
                sum += 2 * REPULSION * shortfall * shortfall;
                for (int n = 0; n < projections && shortfall > 0 && distance > 0; n++) {
                    double push = 4 * REPULSION * shortfall * (targets.get(one, n) - targets.get(other, n)) / distance;
                    byTarget.add(one, n, -push);
                    byTarget.add(other, n, push);
                }
            }
        }
        return sum;
    }

    /** Returns the cost on all rows, with or without repulsion, as a function of the weights and then targets. */
    Objective overAll(Matrix rows, int[] labels, double tightness, boolean repels, Run run) {
        Partitions<Span> parts = Partitions.local(Span.split(rows.rows(), Math.min(2e6 / 256, 4.0 * weights())), run);
        return (point, gradient) -> {
            Factor factor = arithmetic.factor(weightsIn(point));
            Block targets = targetsIn(point, weights());
            double[] sums = parts.sum(span -> {
                double[] part = new double[point.length + 1];
                part[point.length] = addScatter(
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
