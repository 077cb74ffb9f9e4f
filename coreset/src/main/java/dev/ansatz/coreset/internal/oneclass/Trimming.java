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

/** Finds the isolated rows: those with the lowest mean kernel value to random others. */
final class Trimming {
    private static final int REFERENCES = 1000;

    /** So many references show well enough which rows are nowhere near the cut, and those are not looked at again. */
    private static final int FEW_REFERENCES = 96;

    private static final double LEAST_SHARE = 0.05;

    /** Rows with their densities; infinite for those that are beyond doubt. */
    private record Rated(RowPartition rows, double[] densities) implements Serializable {
        Rated again(Expansion density, double doubtfulBelow, Run run) {
            int[] doubtful = IntStream.range(0, rows.size())
                    .filter(row -> densities[row] < doubtfulBelow)
                    .toArray();
            double[] ofDoubtful = density.at(rows.select(doubtful).features(), run);
            double[] all = new double[rows.size()];
            Arrays.fill(all, Double.POSITIVE_INFINITY);
            IntStream.range(0, doubtful.length).forEach(i -> all[doubtful[i]] = ofDoubtful[i]);
            return new Rated(rows, all);
        }
    }

    private Trimming() {}

    /** Returns the rows to keep. It drops a little more than ν, since some of those fall inside the boundary. */
    static PartitionedRows keep(
            PartitionedRows data, RowPartition sample, double nu, Neighbours neighbours, SplittableRandom random) {
        int size = data.size();
        double share = Math.min(Math.max(LEAST_SHARE, 1.25 * nu), (1 + nu) / 2);
        int dropped = Math.min(size - 1, (int) Math.ceil(share * size));
        // Wider than any clump that is small enough to drop, but not so wide as to fill the space between clusters.
        double sigma = neighbours.medianDistanceTo((int) (Math.min(0.5, 2 * share) * neighbours.size()));
        boolean twice = size > 10 * REFERENCES && share < 0.2;
        Expansion first = density(sample, twice ? FEW_REFERENCES : REFERENCES, sigma, random);
        Partitions<Rated> rated = data.parts()
                .flatMap((part, run) -> List.of(new Rated(part, first.at(part.features(), run))))
                .kept();
        if (twice) {
            double doubtfulBelow = Ranks.of(rated.map(Rated::densities), size, 3 * dropped);
            Expansion finer = density(sample, REFERENCES, sigma, random);
            rated = rated.flatMap((part, run) -> List.of(part.again(finer, doubtfulBelow, run)))
                    .kept();
        }
        // Rows that tie at the cut all stay: of two equal rows, neither is the odder.
        double cut = Ranks.of(rated.map(Rated::densities), size, dropped);
        return data.with(rated.map(part -> part.rows().where(row -> part.densities()[row] >= cut))
                .kept());
    }

    private static Expansion density(RowPartition sample, int count, double sigma, SplittableRandom random) {
        List<Term> references = Arrays.stream(Seeds.sample(sample.size(), count, random))
                .mapToObj(row -> Term.ofRow(sample.row(row), row))
                .toList();
        double[] ones = DoubleStream.generate(() -> 1).limit(references.size()).toArray();
        return new Expansion(references, ones, sigma);
    }
}
