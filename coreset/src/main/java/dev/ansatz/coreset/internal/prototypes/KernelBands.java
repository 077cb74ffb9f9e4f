package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.List;

/**
 * The kernel values of some rows with the basis, in bands. As many bands as a budget allows are kept, and the others
 * are computed anew each time, so memory never has to hold them all. The values are the same either way.
 */
final class KernelBands {
    private static final int BAND_ROWS = 256;

    private final KernelMatrix kernel;
    private final int[] rows;
    private final int[] basis;
    private final Run run;
    private final List<Block> kept;

    KernelBands(KernelMatrix kernel, int[] rows, int[] basis, double budgetBytes, Run run) {
        this.kernel = kernel;
        this.rows = rows;
        this.basis = basis;
        this.run = run.silent().withThreads(1);
        int affordable = (int) Math.min(count(), budgetBytes / Double.BYTES / BAND_ROWS / basis.length);
        this.kept = Parallel.fits(run, "kernel values", affordable, (band, inner) -> compute(band));
    }

    static Matrix requireFinite(Matrix values) {
        if (!Arrays.stream(values.view().values()).allMatch(value -> Math.abs(value) < 1e150)) {
            throw new DataException(
                    "a kernel value is not a number, or too large to compute with; check the kernel, and"
                            + " scale the data");
        }
        return values;
    }

    /** Returns how many bands so many rows make. */
    static int count(int rows) {
        return (rows + BAND_ROWS - 1) / BAND_ROWS;
    }

    int count() {
        return count(rows.length);
    }

    /** Returns a band of a block's rows. */
    static Block band(Block rows, int band) {
        return rows.rowsFrom(firstRow(band), BAND_ROWS);
    }

    Block band(int band) {
        return band < kept.size() ? kept.get(band) : compute(band);
    }

    static int firstRow(int band) {
        return band * BAND_ROWS;
    }

    private Block compute(int band) {
        int[] some = Arrays.copyOfRange(rows, firstRow(band), Math.min(rows.length, firstRow(band + 1)));
        return requireFinite(kernel.block(some, basis, run)).view();
    }
}
