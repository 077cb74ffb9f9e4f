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
 * The kernel values of some rows with the basis, in blocks of rows. As many blocks as a memory budget allows are
 * cached, and the others are recomputed on demand. The values are the same either way.
 */
final class KernelBlockCache {
    private static final int BLOCK_ROWS = 256;

    private final KernelMatrix kernel;
    private final int[] rows;
    private final int[] basis;
    private final Run run;
    private final List<Block> cached;

    KernelBlockCache(KernelMatrix kernel, int[] rows, int[] basis, double budgetBytes, Run run) {
        this.kernel = kernel;
        this.rows = rows;
        this.basis = basis;
        this.run = run.silent().withThreads(1);
        int affordable = (int) Math.min(count(), budgetBytes / Double.BYTES / BLOCK_ROWS / basis.length);
        this.cached = Parallel.fits(run, "kernel values", affordable, (block, inner) -> compute(block));
    }

    static Matrix requireFinite(Matrix values) {
        if (!Arrays.stream(values.view().values()).allMatch(value -> Math.abs(value) < 1e150)) {
            throw new DataException(
                    "a kernel value is not a number, or too large to compute with; check the kernel, and"
                            + " scale the data");
        }
        return values;
    }

    /** Returns the number of blocks for this many rows. */
    static int count(int rows) {
        return (rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
    }

    int count() {
        return count(rows.length);
    }

    /** Views one block of these rows. */
    static Block block(Block rows, int block) {
        return rows.rowsFrom(firstRow(block), BLOCK_ROWS);
    }

    Block block(int block) {
        return block < cached.size() ? cached.get(block) : compute(block);
    }

    static int firstRow(int block) {
        return block * BLOCK_ROWS;
    }

    private Block compute(int block) {
        int[] some = Arrays.copyOfRange(rows, firstRow(block), Math.min(rows.length, firstRow(block + 1)));
        return requireFinite(kernel.block(some, basis, run)).view();
    }
}
