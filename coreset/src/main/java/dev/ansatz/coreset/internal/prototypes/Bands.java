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

/** Some training rows as a {@link Geometry} sees them, in bands that stay in the cache. */
interface Bands {
    int count();

    Block rows(int band);

    int label(int band, int row);

    /** Cuts rows that are all on this machine into parts that are worth a thread. */
    static Partitions<Bands> local(Geometry geometry, int[] labels, int prototypes, Run run) {
        double workPerBand = (double) KernelBands.firstRow(1)
                * prototypes
                * (4.0 * geometry.rows(0).columns() + 100);
        return Partitions.local(
                Span.split(KernelBands.count(labels.length), workPerBand).stream()
                        .<Bands>map(span -> new Stretch(geometry, labels, span))
                        .toList(),
                run);
    }

    /** Returns the kernel values of rows in parts with the basis, or under the linear kernel the rows themselves. */
    static Partitions<Bands> of(Partitions<RowPartition> parts, Kernel kernel, Matrix basisRows, boolean linear) {
        String formula = kernel.toString();
        Block basis = basisRows.view();
        int rowsEach = KernelBands.firstRow(Math.max(1, 2048 / basis.rows()));
        // A part's kernel values are much wider than its rows, so it is cut first.
        return parts.flatMap((part, run) -> part.inPieces(rowsEach))
                .<Bands>flatMap((part, run) -> {
                    Reach reach = new Reach.ByKernel(Kernels.parse(formula), Matrix.wrap(basis));
                    return List.of(new Held(
                            linear ? part.features() : reach.toBasis(Matrix.wrap(part.features()), run),
                            part.labels()));
                })
                .kept();
    }

    /** Bands of a geometry, which computes again those that it cannot afford to keep. */
    record Stretch(Geometry geometry, int[] labels, Span span) implements Bands {
        @Override
        public int count() {
            return span.size();
        }

        @Override
        public Block rows(int band) {
            return geometry.rows(span.first() + band);
        }

        @Override
        public int label(int band, int row) {
            return labels[KernelBands.firstRow(span.first() + band) + row];
        }
    }

    /** Bands that are all at hand. */
    record Held(Block values, int[] labels) implements Bands, Serializable {
        @Override
        public int count() {
            return KernelBands.count(labels.length);
        }

        @Override
        public Block rows(int band) {
            return KernelBands.band(values, band);
        }

        @Override
        public int label(int band, int row) {
            return labels[KernelBands.firstRow(band) + row];
        }
    }
}
