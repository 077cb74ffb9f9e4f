package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.Run;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import java.io.Serializable;
import java.util.List;

/** Some training rows in the coordinates of a {@link KernelGeometry}, in blocks that stay in the cache. */
interface RowBlocks {
    int count();

    Block rows(int block);

    int label(int block, int row);

    /** Splits rows that are all on this machine into partitions for threads. */
    static Partitions<RowBlocks> local(KernelGeometry geometry, int[] labels, int prototypes, Run run) {
        double workPerBlock = (double) KernelBlockCache.firstRow(1)
                * prototypes
                * (4.0 * geometry.rows(0).columns() + 100);
        return Partitions.local(
                Span.split(KernelBlockCache.count(labels.length), workPerBlock).stream()
                        .<RowBlocks>map(span -> new OnDemand(geometry, labels, span))
                        .toList(),
                run);
    }

    /** Returns the kernel values of rows in parts with the basis, or under the linear kernel the rows themselves. */
    static Partitions<RowBlocks> of(Partitions<RowPartition> parts, Kernel kernel, Matrix basisRows, boolean linear) {
        String formula = kernel.toString();
        Block basis = basisRows.view();
        int rowsEach = KernelBlockCache.firstRow(Math.max(1, 2048 / basis.rows()));
        // A part's kernel values are much wider than its rows, so it is cut first.
        return parts.flatMap((part, run) -> part.inPieces(rowsEach))
                .<RowBlocks>flatMap((part, run) -> {
                    KernelToBasisMap basisMap =
                            new KernelToBasisMap.ByKernel(Kernels.parse(formula), Matrix.wrap(basis));
                    return List.of(new InMemory(
                            linear ? part.features() : basisMap.toBasis(Matrix.wrap(part.features()), run),
                            part.labels()));
                })
                .kept();
    }

    /** A range of a geometry's blocks, which are cached or recomputed on demand. */
    record OnDemand(KernelGeometry geometry, int[] labels, Span span) implements RowBlocks {
        @Override
        public int count() {
            return span.size();
        }

        @Override
        public Block rows(int block) {
            return geometry.rows(span.first() + block);
        }

        @Override
        public int label(int block, int row) {
            return labels[KernelBlockCache.firstRow(span.first() + block) + row];
        }
    }

    /** Blocks that are all in memory, as on a Spark executor. */
    record InMemory(Block values, int[] labels) implements RowBlocks, Serializable {
        @Override
        public int count() {
            return KernelBlockCache.count(labels.length);
        }

        @Override
        public Block rows(int block) {
            return KernelBlockCache.block(values, block);
        }

        @Override
        public int label(int block, int row) {
            return labels[KernelBlockCache.firstRow(block) + row];
        }
    }
}
