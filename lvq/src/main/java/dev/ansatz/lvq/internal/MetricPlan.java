package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Lda;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.Codebook;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The metric that a trainer wants to learn.
 *
 * @param form how many Ω there are, and of which kind
 * @param maxRank the most rows of an Ω that is not diagonal
 * @param givenPenalty the user's weight of the penalty against collapse, beside the sum of the rows' costs
 * @param usualPenalty the weight otherwise, for features of equal variance
 * @param corrected whether directions in which the rows do not vary get no relevance
 */
public record MetricPlan(Form form, int maxRank, OptionalDouble givenPenalty, double usualPenalty, boolean corrected) {
    private static final int AXIS_SAMPLE = 2000;
    private static final int SPARSE_ROWS_PER_PENALTY = 200;

    /** The parameter vectors that L-BFGS keeps, and those of full length if it works in fewer coordinates. */
    static final int SOLVER_VECTORS = 30;

    private static final int WIDE_VECTORS = 8;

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

    /**
     * The parameters at the start of a fit.
     *
     * @param layout their layout
     * @param parameters the prototypes, and then each Ω
     * @param coordinates fewer coordinates in which to solve, if the table is wide
     * @param notices what the user must know about those
     */
    record Start(
            ParameterLayout layout, double[] parameters, Optional<SpanCoordinates> coordinates, List<String> notices) {}

    /**
     * Gives each Ω its start: the identity, or a basis of the {@link DataSpan} if that is smaller, or the principal
     * axes if the rank is lower still.
     */
    Start start(Codebook codebook, Block prototypes, TrainingRows rows, long seed, Run run) {
        if (rows.sparse().isPresent()) {
            return sparseStart(codebook, prototypes, rows, run);
        }
        int dimension = prototypes.columns();
        int most = form == Form.DIAGONAL ? 1 : Math.min(maxRank, dimension);
        int bound = corrected && rows.isComplete() ? (int) Math.min(most, rows.size() + codebook.size()) : most;
        boolean spanned = corrected && form != Form.DIAGONAL;
        boolean wide = spanned && rows.isComplete() && 2 * (rows.size() + codebook.size()) <= dimension;
        requireMemory(layout(codebook, dimension, bound), wide ? WIDE_VECTORS : SOLVER_VECTORS);
        Optional<Block> wholeSpan = spanned
                ? DataSpan.basis(rows, prototypes, wide ? dimension : Math.min(dimension, most + 1))
                : Optional.empty();
        Optional<Block> span = wholeSpan.filter(basis -> basis.rows() <= most);
        ParameterLayout layout =
                layout(codebook, dimension, span.map(Block::rows).orElse(most));
        double[] parameters = new double[layout.length()];
        prototypes.copyTo(layout.prototypesIn(parameters));
        Block first = layout.omegaIn(parameters, 0);
        if (span.isPresent()) {
            span.get().copyTo(first);
        } else if (layout.diagonal() || most == dimension) {
            IntStream.range(0, dimension).forEach(j -> first.set(layout.diagonal() ? 0 : j, j, 1));
        } else {
            Matrix sample = rows.filledSample().features();
            Matrix few = sample.selectRows(Seeds.sample(sample.rows(), AXIS_SAMPLE, Seeds.stream(seed, -1)));
            LeadingDirections.of(rows.frame().enter(few.view()), most).copyTo(first);
        }
        for (int index = 1; index < layout.omegas(); index++) {
            first.copyTo(layout.omegaIn(parameters, index));
        }
        NormalizedCost.normalize(layout, parameters);
        return new Start(layout, parameters, wholeSpan.filter(basis -> wide).map(SpanCoordinates::new), List.of());
    }

    /**
     * Confines the fit to the span of the linear discriminants. The whole span of sparse rows would not fit the heap,
     * and even a few more directions let Ω undo the shrinkage that keeps it from learning the rows by heart.
     */
    private Start sparseStart(Codebook codebook, Block prototypes, TrainingRows rows, Run run) {
        int dimension = prototypes.columns();
        requireMemory(layout(codebook, dimension, codebook.size() + codebook.classes()), WIDE_VECTORS);
        Block weights = Lda.defaults().fit(rows.sample(), run).weights().view();
        // Only the differences of discriminants matter, and those from the first span them all.
        Block differences = Matrices.centred(weights.rowsFrom(1, weights.rows()), weights.row(0), 1);
        Block basis = DataSpan.basis(differences, Block.zeros(0, dimension));
        ParameterLayout layout = layout(codebook, dimension, Math.min(maxRank, basis.rows()));
        double[] parameters = new double[layout.length()];
        prototypes.copyTo(layout.prototypesIn(parameters));
        basis.rowsFrom(0, layout.rank()).copyTo(layout.omegaIn(parameters));
        NormalizedCost.normalize(layout, parameters);
        String notice = "the rows are sparse, so Ω and the prototypes are learned only within the "
                + Messages.count(basis.rows(), "direction") + " that linear discriminant analysis finds";
        return new Start(layout, parameters, Optional.of(new SpanCoordinates(basis)), List.of(notice));
    }

    /** Returns the weight of the penalty. */
    double penalty(TrainingRows rows) {
        if (rows.sparse().isPresent()) {
            // The discriminants separate their own training rows too well, however many there are.
            return givenPenalty.orElse(Math.ceil(rows.size() / SPARSE_ROWS_PER_PENALTY));
        }
        return givenPenalty.orElseGet(() -> DefaultPenalty.of(usualPenalty, form == Form.DIAGONAL, rows));
    }

    /**
     * Corrects a diagonal Ω: a constant feature gets 0. That must wait for the end, since the penalty of 0 is infinite.
     */
    void finish(ParameterLayout layout, double[] parameters, Supplier<Partitions<LvqPartition>> partitions) {
        if (!layout.diagonal() || !corrected) {
            return;
        }
        double[] largest = partitions.get().reduce(MetricPlan::largestValues, (total, part) -> {
            Arrays.setAll(total, j -> Math.max(total[j], part[j]));
            return total;
        });
        if (Arrays.stream(largest).anyMatch(value -> value > 0)) {
            IntStream.range(0, largest.length)
                    .filter(j -> largest[j] == 0)
                    .forEach(j -> layout.omegaIn(parameters).set(0, j, 0));
        }
    }

    private ParameterLayout layout(Codebook codebook, int dimension, int rank) {
        int[] omegaOf = switch (form) {
            case DIAGONAL, SHARED -> new int[codebook.size()];
            case BY_CLASS -> codebook.classOf();
            case BY_PROTOTYPE -> IntStream.range(0, codebook.size()).toArray();
        };
        return new ParameterLayout(dimension, rank, form == Form.DIAGONAL, omegaOf);
    }

    private static void requireMemory(ParameterLayout layout, double vectors) {
        Memory.require(
                (layout.omegas() == 1 ? "an" : layout.omegas()) + " Ω of " + layout.rank() + " x " + layout.dimension()
                        + " (lower option `rank` to shrink it)",
                vectors * Double.BYTES * layout.omegas() * layout.rank() * layout.dimension());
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
}
