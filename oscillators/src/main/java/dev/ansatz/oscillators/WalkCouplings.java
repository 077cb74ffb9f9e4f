package dev.ansatz.oscillators;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.oscillators.WalkLengthSearch.Choice;
import dev.ansatz.oscillators.internal.ColumnScaling;
import dev.ansatz.oscillators.internal.DistinctRows;
import dev.ansatz.oscillators.internal.SparseCouplings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The couplings of a random walk among the rows of a table, with notices of what was assumed in making them. */
record WalkCouplings(SparseCouplings matrix, List<String> notices) {
    /**
     * A table with at most this many distinct rows, repeated often enough on average, holds categories and not
     * measurements.
     */
    private static final int MOST_CATEGORIES = 10;

    private static final int FEWEST_REPEATS = 3;

    /**
     * Returns the couplings. With {@code mayScale}, columns of unlike spreads are tried both standardised and as given.
     */
    static WalkCouplings of(Matrix points, boolean mayScale, Run run) {
        DistinctRows distinct = DistinctRows.of(points);
        int distinctCount = distinct.rows().rows();
        if (distinctCount == 1) {
            return equalRowsOnly(distinct);
        }
        List<String> notices = new ArrayList<>();
        Choice choice = WalkLengthSearch.choose(distinct.rows(), distinct.counts(), run);
        Optional<Matrix> standardised = mayScale ? ColumnScaling.standardised(distinct.rows()) : Optional.empty();
        if (standardised.isPresent()) {
            Choice scaled = WalkLengthSearch.choose(standardised.get(), distinct.counts(), run);
            if (scaled.beats(choice)) {
                choice = scaled;
                notices.add("the columns differ in spread and were standardised, which gives clearer groups;"
                        + " option `scale=none` keeps them as they are");
            }
        }
        if (choice.score() == 0) {
            if (distinctCount <= MOST_CATEGORIES && points.rows() >= FEWEST_REPEATS * distinctCount) {
                return equalRowsOnly(distinct);
            }
            notices.add("no groups stand out among the rows; to cut them up all the same, set option `distance`");
        }
        return new WalkCouplings(choice.couplings().withCopies(distinct.indexOf()), notices);
    }

    /** Returns couplings under which only equal rows attract each other. */
    private static WalkCouplings equalRowsOnly(DistinctRows distinct) {
        return new WalkCouplings(
                SparseCouplings.unlinked(distinct.rows().rows()).withCopies(distinct.indexOf()), List.of());
    }
}
