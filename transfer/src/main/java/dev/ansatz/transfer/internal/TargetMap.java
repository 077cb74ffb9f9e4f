package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Optional;

/**
 * The map from target rows into the shared space.
 *
 * @param unitRows whether a row is first scaled to length 1
 * @param mean the mean target row
 * @param linear what a row less the mean is multiplied by
 * @param bend what the kernel form adds
 */
record TargetMap(boolean unitRows, double[] mean, Matrix linear, Optional<Bend> bend) {
    Matrix apply(Matrix rows, int firstRow, Run run) {
        Matrix centred = Matrix.wrap(Matrices.centred((unitRows ? Scales.unitRows(rows) : rows).view(), mean, 1));
        Matrix straight = centred.times(linear, run);
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(straight.view()), firstRow);
        return bend.map(one -> Algebra.plus(straight, 1, one.at(centred, run))).orElse(straight);
    }
}
