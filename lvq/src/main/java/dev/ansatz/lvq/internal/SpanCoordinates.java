package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.io.Serializable;

/**
 * Coordinates along an orthonormal basis of the {@link DataSpan}. The prototypes and the rows of each Ω never leave
 * that span, and no cost changes under a rotation. So a table with far more features than rows is solved in these
 * coordinates, with the same result, at a cost that does not depend on the number of features.
 *
 * @param basis a row for each axis
 */
record SpanCoordinates(Block basis) implements Serializable {
    /** Returns the coordinates of rows that lie in the span. */
    Block enter(Block rows) {
        return arithmetic().product(rows, basis.transposed());
    }

    /** Returns the layout of parameters in these coordinates. */
    ParameterLayout enter(ParameterLayout layout) {
        return new ParameterLayout(basis.rows(), layout.rank(), false, layout.omegaOf());
    }

    /** Converts parameters, which are all rows of the data's width. */
    double[] enter(double[] parameters) {
        return enter(Block.of(parameters, 0, parameters.length / basis.columns(), basis.columns()))
                .values();
    }

    /** Converts parameters back. */
    double[] leave(double[] parameters) {
        return arithmetic()
                .product(Block.of(parameters, 0, parameters.length / basis.rows(), basis.rows()), basis)
                .values();
    }

    /** Adds to some rows the part of others that lies outside the span. */
    void addRemainders(Block others, Block rows) {
        Block inside = arithmetic().product(enter(others), basis);
        for (int row = 0; row < rows.rows(); row++) {
            rows.addToRow(row, 1, others, row, arithmetic());
            rows.addToRow(row, -1, inside, row, arithmetic());
        }
    }

    private Arithmetic arithmetic() {
        return Arithmetic.forJob(6.0 * basis.rows() * basis.rows() * basis.columns());
    }
}
