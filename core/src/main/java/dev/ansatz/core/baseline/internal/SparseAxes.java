package dev.ansatz.core.baseline.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Covariance;
import dev.ansatz.core.toolkit.math.FramedRows;
import java.util.Arrays;

/**
 * Sketches sparse rows by a few dense ones that have nearly the same leading principal axes and variances. Halko,
 * Martinsson and Tropp (2011), <cite>Finding structure with randomness</cite>.
 */
final class SparseAxes {
    static final String NOTICE =
            "the components of sparse rows come from randomised subspace iteration, so the last ones are approximate";

    private static final int ROUNDS = 7;

    /** The oversampling: extra directions widen the spectral gap, so the wanted ones converge faster. */
    private static final int SPARE = 10;

    /** A direction with less than this share of the largest squared length is rounding error. */
    private static final double FLAT = 1e-14;

    private SparseAxes() {}

    /** Returns QᵀZ for the rows Z, where the orthonormal columns of Q nearly span their leading scores. */
    static Block sketch(FramedRows rows, int components, Run run) {
        int width = (int) Math.min((long) components + SPARE, Math.min(rows.rows(), rows.columns()));
        Memory.require(
                "finding " + components + " components of " + rows.columns() + " features",
                4.0 * Double.BYTES * width * (rows.columns() + rows.rows()));
        Block scores = Block.of(
                Seeds.stream(0, 0).doubles((long) rows.rows() * width, -1, 1).toArray(), 0, rows.rows(), width);
        for (int round = 0; round < ROUNDS; round++) {
            scores = orthonormal(rows.times(rows.transposedTimes(scores, run), run), run);
        }
        return rows.transposedTimes(orthonormal(scores, run), run).transposed().copy();
    }

    /** Returns orthonormal columns with the same span, and zeros in place of any that it does not need. */
    private static Block orthonormal(Block columns, Run run) {
        Covariance.Spectrum gram = Covariance.spectrum(Covariance.scatter(columns, run));
        double[] factors = Arrays.stream(gram.values())
                .map(value -> value > FLAT * gram.values()[0] ? 1 / Math.sqrt(value) : 0)
                .toArray();
        Matrix whitening = Matrix.of(
                factors.length, factors.length, (i, j) -> gram.vectors().get(j, i) * factors[j]);
        return Matrix.wrap(columns).times(whitening, run).view();
    }
}
