package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.Codebook;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The metric that a trainer wants to learn.
 *
 * @param form how many Ω there are, and of which kind
 * @param maxRank the most rows of an Ω that is not diagonal
 * @param penalty the weight of the penalty against collapse, beside the sum of the rows' costs
 * @param corrected whether the null-space correction follows the fit
 */
public record MetricPlan(Form form, int maxRank, double penalty, boolean corrected) {
    private static final int AXIS_SAMPLE = 2000;

    /** The kinds of learned metric. */
    public enum Form {
        /** One diagonal Ω. */
        DIAGONAL,
        /** One Ω. */
        SHARED,
        /** An Ω for each class. */
        BY_CLASS,
        /** An Ω for each prototype. */
        BY_PROTOTYPE
    }

    /** Returns the layout of the parameters, if they fit in memory. */
    ParameterLayout layout(Codebook codebook, int dimension) {
        int[] omegaOf = switch (form) {
            case DIAGONAL, SHARED -> new int[codebook.size()];
            case BY_CLASS -> codebook.classOf();
            case BY_PROTOTYPE -> IntStream.range(0, codebook.size()).toArray();
        };
        int rank = form == Form.DIAGONAL ? 1 : Math.min(maxRank, dimension);
        ParameterLayout layout = new ParameterLayout(dimension, rank, form == Form.DIAGONAL, omegaOf);
        // L-BFGS keeps some thirty vectors of this length.
        Memory.require(
                (layout.omegas() == 1 ? "an" : layout.omegas()) + " Ω of " + rank + " x " + dimension
                        + " (lower option `rank` to shrink it)",
                30.0 * Double.BYTES * layout.omegas() * rank * dimension);
        return layout;
    }

    /** Gives each Ω its start: the identity if it is square or diagonal, and else the principal axes. */
    void start(ParameterLayout layout, double[] parameters, TrainingRows rows, long seed) {
        Block first = layout.omegaIn(parameters, 0);
        Matrix sample = rows.filledSample().features();
        if (layout.diagonal() || layout.rank() == layout.dimension()) {
            // A constant feature gets no gradient, so it would keep its relevance. But the penalty cannot take a 0.
            IntStream features = penalty > 0 ? IntStream.range(0, layout.dimension()) : Arrays.stream(varying(sample));
            features.forEach(j -> first.set(layout.diagonal() ? 0 : j, j, 1));
        } else {
            Matrix few = sample.selectRows(Seeds.sample(sample.rows(), AXIS_SAMPLE, Seeds.stream(seed, -1)));
            LeadingDirections.of(rows.frame().enter(few.view()), layout.rank()).copyTo(first);
        }
        for (int index = 1; index < layout.omegas(); index++) {
            first.copyTo(layout.omegaIn(parameters, index));
        }
        NormalizedCost.normalize(layout, parameters);
    }

    /** Removes from each Ω what no training row can have shaped. */
    void finish(ParameterLayout layout, double[] parameters, TrainingRows rows, Partitions<LvqPartition> partitions) {
        if (layout.diagonal()) {
            double[] largest = partitions.reduce(MetricPlan::largestValues, (total, part) -> {
                Arrays.setAll(total, j -> Math.max(total[j], part[j]));
                return total;
            });
            if (Arrays.stream(largest).anyMatch(value -> value > 0)) {
                IntStream.range(0, largest.length)
                        .filter(j -> largest[j] == 0)
                        .forEach(j -> layout.omegaIn(parameters).set(0, j, 0));
            }
        } else if (corrected) {
            DataSpan.restrict(layout, parameters, rows, partitions);
        }
    }

    /** Returns each feature's largest distance from its mean. */
    private static double[] largestValues(LvqPartition rows) {
        Block x = rows.features();
        double[] largest = new double[x.columns()];
        for (int row = 0; row < x.rows(); row++) {
            for (int j = 0; j < largest.length; j++) {
                largest[j] = Math.abs(x.get(row, j)) > largest[j] ? Math.abs(x.get(row, j)) : largest[j];
            }
        }
        return largest;
    }

    /** Returns the features that are not constant, or the first if all are. */
    private static int[] varying(Matrix rows) {
        int[] varying = IntStream.range(0, rows.columns())
                .filter(j -> IntStream.range(0, rows.rows()).anyMatch(row -> rows.get(row, j) != rows.get(0, j)))
                .toArray();
        return varying.length == 0 ? new int[] {0} : varying;
    }
}
