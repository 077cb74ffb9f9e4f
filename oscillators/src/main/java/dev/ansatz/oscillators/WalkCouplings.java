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

/** The way from a table to the couplings of a random walk among its rows. */
record WalkCouplings(SparseCouplings matrix, List<String> notices) {
    /** A table of at most so many distinct rows, each there so often on average, lists kinds and not measurements. */
    private static final int FEW_KINDS = 10;

    private static final int OFTEN = 3;

    

    /** Returns the couplings. With {@code mayScale}, columns of unlike spreads are tried both evened and as given. */
    static WalkCouplings of(Matrix points, boolean mayScale, Run run) {
        DistinctRows distinct = DistinctRows.of(points);
        int kinds = distinct.rows().rows();
        if (kinds == 1) {
            return equalRowsOnly(distinct);
        }
        List<String> notices = new ArrayList<>();
        Choice choice = WalkLengthSearch.choose(distinct.rows(), distinct.counts(), run);
        Optional<Matrix> evened = mayScale ? ColumnScaling.evened(distinct.rows()) : Optional.empty();
        if (evened.isPresent()) {
            Choice scaled = WalkLengthSearch.choose(evened.get(), distinct.counts(), run);
            if (scaled.beats(choice)) {
                choice = scaled;
                notices.add("the columns differ in spread and were standardised, which gives clearer groups;"
                        + " option `scale=none` keeps them as they are");
            }
        }
        if (choice.score() == 0) {
            if (kinds <= FEW_KINDS && points.rows() >= OFTEN * kinds) {
                return equalRowsOnly(distinct);
            }
            notices.add("no groups stand out among the rows; to cut them up all the same, set option `distance`");
        }
        return new WalkCouplings(choice.couplings().withCopies(distinct.indexOf()), notices);
    }

    private static WalkCouplings equalRowsOnly(DistinctRows distinct) {
        return new WalkCouplings(SparseCouplings.unlinked(distinct.rows().rows()).withCopies(distinct.indexOf()), List.of());
    }
}
