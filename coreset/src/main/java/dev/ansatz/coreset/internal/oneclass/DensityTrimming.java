package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Removes the isolated rows: those with the lowest kernel density, estimated from random reference rows. */
final class DensityTrimming {
    private static final int REFERENCES = 1000;

    /** The references of the first, coarse estimate on a large table. Only rows near the cutoff get the finer one. */
    private static final int FEW_REFERENCES = 96;

    private static final double LEAST_SHARE = 0.05;

    /** Rows with their densities. That of a row far above the cutoff may be infinite. */
    private record RowDensities(RowPartition rows, double[] densities) implements Serializable {
        RowDensities refined(KernelExpansion density, double borderlineBelow, Run run) {
            int[] borderline = IntStream.range(0, rows.size())
                    .filter(row -> densities[row] < borderlineBelow)
                    .toArray();
            double[] ofBorderline = density.at(rows.select(borderline).features(), run);
            double[] all = new double[rows.size()];
            Arrays.fill(all, Double.POSITIVE_INFINITY);
            IntStream.range(0, borderline.length).forEach(i -> all[borderline[i]] = ofBorderline[i]);
            return new RowDensities(rows, all);
        }
    }

    private DensityTrimming() {}

    /** Returns the rows to keep. It drops a little more than ν, since some of those fall inside the boundary. */
    static PartitionedRows keep(
            PartitionedRows data,
            RowPartition sample,
            double nu,
            NeighbourDistances neighbours,
            SplittableRandom random) {
        int size = data.size();
        double share = Math.min(Math.max(LEAST_SHARE, 1.25 * nu), (1 + nu) / 2);
        int dropped = Math.min(size - 1, (int) Math.ceil(share * size));
        // Wider than any clump that is small enough to drop, but not so wide as to fill the space between clusters.
        double sigma = neighbours.medianDistanceTo((int) (Math.min(0.5, 2 * share) * neighbours.size()));
        boolean twoStages = size > 10 * REFERENCES && share < 0.2;
        KernelExpansion first = density(sample, twoStages ? FEW_REFERENCES : REFERENCES, sigma, random);
        Partitions<RowDensities> estimates = data.partitions()
                .flatMap((part, run) -> List.of(new RowDensities(part, first.at(part.features(), run))))
                .kept();
        if (twoStages) {
            double borderlineBelow = OrderStatistics.of(estimates.map(RowDensities::densities), size, 3 * dropped);
            KernelExpansion finer = density(sample, REFERENCES, sigma, random);
            estimates = estimates
                    .flatMap((part, run) -> List.of(part.refined(finer, borderlineBelow, run)))
                    .kept();
        }
        // Rows that tie at the cut all stay: equal rows must be treated alike.
        double cut = OrderStatistics.of(estimates.map(RowDensities::densities), size, dropped);
        return data.with(estimates
                .map(part -> part.rows().where(row -> part.densities()[row] >= cut))
                .kept());
    }

    private static KernelExpansion density(RowPartition sample, int count, double sigma, SplittableRandom random) {
        List<KernelTerm> references = Arrays.stream(Seeds.sample(sample.size(), count, random))
                .mapToObj(row -> KernelTerm.ofRow(sample.row(row), row))
                .toList();
        double[] ones = DoubleStream.generate(() -> 1).limit(references.size()).toArray();
        return new KernelExpansion(references, ones, sigma);
    }
}
