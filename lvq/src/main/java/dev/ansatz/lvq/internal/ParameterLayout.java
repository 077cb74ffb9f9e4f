package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;

/**
 * The layout of the solver's parameter vector: the matrix W of the prototypes and then, for GMLVQ, the projection Ω.
 *
 * @param prototypes the rows of W
 * @param dimension the number of features
 * @param rank the rows of Ω, or 0 without one
 */
public record ParameterLayout(int prototypes, int dimension, int rank) implements Serializable {
    /** Estimates the floating-point operations that one row takes in an evaluation. */
    public double operationsPerRow() {
        int spaceOfDistances = rank == 0 ? dimension : rank;
        return 4.0 * rank * dimension + (4.0 * spaceOfDistances + 40) * prototypes;
    }

    int length() {
        return Memory.requireMatrix((long) prototypes + rank, dimension);
    }

    Block prototypesIn(double[] parameters) {
        return Block.of(parameters, 0, prototypes, dimension);
    }

    Block omegaIn(double[] parameters) {
        return Block.of(parameters, prototypes * dimension, rank, dimension);
    }
}
