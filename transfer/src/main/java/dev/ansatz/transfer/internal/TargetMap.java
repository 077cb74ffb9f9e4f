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
 * @param correction the nonlinear term of the kernel form
 */
record TargetMap(boolean unitRows, double[] mean, Matrix linear, Optional<NystromCorrection> correction) {
    Matrix apply(Matrix rows, Run run) {
        Matrix centred = Matrix.wrap(Matrices.centred((unitRows ? CloudScaling.unitRows(rows) : rows).view(), mean, 1));
        Matrix linearPart = centred.times(linear, run);
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(linearPart.view()), 0);
        return correction
                .map(one -> Algebra.plus(linearPart, 1, one.at(centred, run)))
                .orElse(linearPart);
    }
}
