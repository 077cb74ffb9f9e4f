package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;

/**
 * How the solver's one vector of parameters holds the prototypes W and then, for GMLVQ, Ω.
 *
 * @param prototypes the rows of W
 * @param dimension the number of features
 * @param rank the rows of Ω, or 0 without one
 */
public record Shape(int prototypes, int dimension, int rank) implements Serializable {
    /** Returns about what one row costs in an evaluation. */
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
