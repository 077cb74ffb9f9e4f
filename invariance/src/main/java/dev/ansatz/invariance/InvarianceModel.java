package dev.ansatz.invariance;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.linalg.Matrix;
import java.util.stream.Stream;

/**
 * A learned signature with a target for each class. As a classifier it picks the nearest target, and its scores are
 * minus the squared distances. As a transformer it gives the signature.
 *
 * <p>The margin that it explains is the winner's score less the rival's, which is a quadratic form of the prepared row.
 * A feature contributes its prepared value times half the form's slope by it.
 */
public interface InvarianceModel extends Signature, VectorClassifier, Explainable {
    /** Returns a row for each class. */
    Matrix targets();

    /**
     * Returns the same signature with one more class, whose target is the mean signature of the examples.
     *
     * @throws DataException if the class exists, or there is no example
     */
    InvarianceModel withClass(String label, Matrix examples);

    /** Returns the prediction and the scores, then the signature. */
    @Override
    default Table outputs(Matrix rows, Run run) {
        return Table.of(Stream.of(VectorClassifier.super.outputs(rows, run), Signature.super.outputs(rows, run))
                .flatMap(table -> table.columns().stream())
                .toList());
    }
}
