package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.FramedRows;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * How a model measures: the squared distance from a row x to a prototype w is |Ω(x − w)|², and Λ = ΩᵀΩ is the relevance
 * matrix. A local metric has several Ω, which are numbered from 0.
 */
sealed interface Metric {
    /** Returns the number of Ω. */
    default int count() {
        return 1;
    }

    /** Returns the number of a prototype's Ω. */
    default int indexOf(int prototype) {
        return 0;
    }

    /** Tells whether the prototypes differ in their Ω. */
    default boolean isLocal() {
        return count() > 1;
    }

    /** Returns each Ω that is stored as a matrix. */
    default List<Matrix> omegas() {
        return List.of();
    }

    /** Returns the function that applies one Ω to each row of a block. */
    UnaryOperator<Block> projector(int index, Arithmetic arithmetic);

    /** Returns Λv for one Λ. The result may be v itself. */
    double[] weigh(int index, double[] vector, Arithmetic arithmetic);

    /** Returns vᵀΛv for one Λ. */
    default double squaredLength(int index, double[] vector, Arithmetic arithmetic) {
        return arithmetic.dot(vector, 0, weigh(index, vector, arithmetic), 0, vector.length);
    }

    /** Returns wᵀΛw − 2 xᵀΛw for each sparse row x and prototype w under a shared Λ: the distance, less xᵀΛx. */
    default Block offsets(FramedRows rows, Block prototypes, Run run) {
        Block weighed = Block.zeros(prototypes.rows(), prototypes.columns());
        double[] squares = new double[prototypes.rows()];
        for (int k = 0; k < squares.length; k++) {
            weighed.setRow(k, weigh(0, prototypes.row(k), Arithmetic.scalar()));
            squares[k] = weighed.dot(k, prototypes, k, Arithmetic.scalar());
        }
        Block offsets = rows.times(weighed.transposed().copy(), run);
        Arrays.setAll(offsets.values(), i -> squares[i % squares.length] - 2 * offsets.values()[i]);
        return offsets;
    }

    /** The identity. */
    record Euclidean() implements Metric {
        @Override
        public UnaryOperator<Block> projector(int index, Arithmetic arithmetic) {
            return rows -> rows;
        }

        @Override
        public double[] weigh(int index, double[] vector, Arithmetic arithmetic) {
            return vector;
        }
    }

    /**
     * One diagonal Ω.
     *
     * @param factors its diagonal
     */
    record Diagonal(double[] factors) implements Metric {
        @Override
        public UnaryOperator<Block> projector(int index, Arithmetic arithmetic) {
            return rows -> {
                Block scaled = rows.copy();
                double[] values = scaled.values();
                for (int start = 0; start < values.length; start += factors.length) {
                    for (int j = 0; j < factors.length; j++) {
                        values[start + j] *= factors[j];
                    }
                }
                return scaled;
            };
        }

        @Override
        public double[] weigh(int index, double[] vector, Arithmetic arithmetic) {
            double[] weighed = new double[vector.length];
            Arrays.setAll(weighed, j -> factors[j] * factors[j] * vector[j]);
            return weighed;
        }
    }

    /**
     * One or several Ω of the same shape.
     *
     * @param omegas the matrices
     * @param omegaOf the number of each prototype's Ω
     */
    record Full(List<Matrix> omegas, int[] omegaOf) implements Metric {
        /** Returns the metric in which all of so many prototypes have this Ω. */
        static Full shared(Matrix omega, int prototypes) {
            return new Full(List.of(omega), new int[prototypes]);
        }

        @Override
        public int count() {
            return omegas.size();
        }

        @Override
        public int indexOf(int prototype) {
            return omegaOf[prototype];
        }

        @Override
        public UnaryOperator<Block> projector(int index, Arithmetic arithmetic) {
            Block omega = omegas.get(index).view();
            Factor factor = arithmetic.factor(omega.transposed());
            return rows -> factor.product(rows, omega.rows());
        }

        @Override
        public double[] weigh(int index, double[] vector, Arithmetic arithmetic) {
            Block omega = omegas.get(index).view();
            double[] weighed = new double[vector.length];
            for (int i = 0; i < omega.rows(); i++) {
                double along = arithmetic.dot(omega.values(), omega.start(i), vector, 0, vector.length);
                arithmetic.addScaled(along, omega.values(), omega.start(i), weighed, 0, vector.length);
            }
            return weighed;
        }

        @Override
        public double squaredLength(int index, double[] vector, Arithmetic arithmetic) {
            Block omega = omegas.get(index).view();
            double sum = 0;
            for (int i = 0; i < omega.rows(); i++) {
                double along = arithmetic.dot(omega.values(), omega.start(i), vector, 0, vector.length);
                sum += along * along;
            }
            return sum;
        }
    }
}
