package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.math.Extremes;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import java.io.Serializable;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * Computes the margin g(x) − ρ of rows under the current solution. It is negative for a violated constraint, unless the
 * row is exempt.
 *
 * @param g the present solution
 * @param rho its level
 * @param exempt the numbers of the rows that are held out, or in the core set, where the solver has settled their slack
 */
record RowMargins(KernelExpansion g, double rho, Set<Integer> exempt) implements Serializable {
    private record Violators(RowPartition rows, double[] margins) implements Serializable {
        Violators lowest(double bound, int count) {
            int[] kept = Extremes.lowest(margins, bound, count);
            return new Violators(
                    rows.select(kept),
                    Arrays.stream(kept).mapToDouble(row -> margins[row]).toArray());
        }

        Violators plus(Violators other) {
            return new Violators(
                    rows.plus(other.rows),
                    DoubleStream.concat(Arrays.stream(margins), Arrays.stream(other.margins))
                            .toArray());
        }
    }

    double[] of(RowPartition rows, Run run) {
        double[] margins = g.at(rows.features(), run);
        Arrays.setAll(margins, i -> margins[i] < rho && exempt.contains(rows.numbers()[i]) ? 0 : margins[i] - rho);
        return margins;
    }

    /** Returns up to this many rows whose margins are below the bound, from all partitions, the lowest first. */
    RowPartition worst(Partitions<RowPartition> parts, double bound, int count) {
        return parts.gather(
                        (part, run) -> new Violators(part, of(part, run)).lowest(bound, count),
                        (one, other) -> one.plus(other).lowest(bound, count))
                .rows();
    }
}
