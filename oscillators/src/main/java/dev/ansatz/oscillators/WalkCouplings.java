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
final class WalkCouplings {
    /** A table of at most so many distinct rows, each there so often on average, lists kinds and not measurements. */
    private static final int FEW_KINDS = 10;

    private static final int OFTEN = 3;

    private WalkCouplings() {}

    /** Returns the couplings. With {@code mayScale}, columns of unlike spreads are tried both evened and as given. */
    static Couplings of(Matrix points, boolean mayScale, Run run) {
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
                        + " --scale none keeps them as they are");
            }
        }
        if (choice.score() == 0) {
            if (kinds <= FEW_KINDS && points.rows() >= OFTEN * kinds) {
                return equalRowsOnly(distinct);
            }
            notices.add("no groups stand out among the rows; to cut them up all the same, give --distance");
        }
        return new Couplings(choice.couplings().withCopies(distinct.indexOf()), notices);
    }

    private static Couplings equalRowsOnly(DistinctRows distinct) {
        return new Couplings(
                SparseCouplings.unlinked(distinct.rows().rows()).withCopies(distinct.indexOf()), List.of());
    }
}
