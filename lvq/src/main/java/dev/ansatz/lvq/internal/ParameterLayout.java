package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The layout of the solver's parameter vector: the matrix W of the prototypes, and then each Ω that is learned.
 *
 * @param dimension the number of features
 * @param rank the rows of each Ω: 0 without one, and 1 for a diagonal
 * @param diagonal whether Ω is diagonal
 * @param omegaOf the number of each prototype's Ω
 */
public record ParameterLayout(int dimension, int rank, boolean diagonal, int[] omegaOf) implements Serializable {
    /** Lays out prototypes that share an Ω of this many rows, or with 0 have none. */
    public ParameterLayout(int prototypes, int dimension, int rank) {
        this(dimension, rank, false, new int[prototypes]);
    }

    /** Estimates the floating-point operations that one row takes in an evaluation. */
    public double operationsPerRow() {
        if (!isShared()) {
            return (2.0 * rank + 4) * dimension * (prototypes() + 2);
        }
        int spaceOfDistances = rank == 0 ? dimension : rank;
        return 4.0 * rank * dimension + (4.0 * spaceOfDistances + 40) * prototypes();
    }

    int prototypes() {
        return omegaOf.length;
    }

    /** Returns the number of Ω. */
    int omegas() {
        return rank == 0 ? 0 : 1 + Arrays.stream(omegaOf).max().orElseThrow();
    }

    /** Tells whether one matrix product, or none, leads to the space of all distances. */
    boolean isShared() {
        return !diagonal && omegas() <= 1;
    }

    int length() {
        return Memory.requireMatrix(prototypes() + (long) omegas() * rank, dimension);
    }

    Block prototypesIn(double[] parameters) {
        return Block.of(parameters, 0, prototypes(), dimension);
    }

    /** Returns all Ω, one below the other. */
    Block omegaIn(double[] parameters) {
        return Block.of(parameters, prototypes() * dimension, omegas() * rank, dimension);
    }

    Block omegaIn(double[] parameters, int index) {
        return Block.of(parameters, (prototypes() + index * rank) * dimension, rank, dimension);
    }

    /** Returns a copy of the metric. */
    Metric metricIn(double[] parameters) {
        if (rank == 0) {
            return new Metric.Euclidean();
        }
        return diagonal
                ? new Metric.Diagonal(omegaIn(parameters).row(0))
                : new Metric.Full(
                        IntStream.range(0, omegas())
                                .mapToObj(index ->
                                        Matrix.wrap(omegaIn(parameters, index).copy()))
                                .toList(),
                        omegaOf);
    }
}
