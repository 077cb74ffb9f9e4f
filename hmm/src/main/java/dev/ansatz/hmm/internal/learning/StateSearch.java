package dev.ansatz.hmm.internal.learning;

import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.internal.HmmModel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Chooses the number of states: fits 1, 2 and so on, until the Bayesian information criterion (BIC) stops falling. */
final class StateSearch {
    private static final int MOST_STATES = 20;

    /** The search goes this far beyond the best number, since EM may have missed the optimum of the next one. */
    private static final int PATIENCE = 2;

    /**
     * A fitted model.
     *
     * @param model the model
     * @param collapsed whether a variance is at its floor, which inflates the likelihood
     */
    record Candidate(HmmModel model, boolean collapsed) {}

    private StateSearch() {}

    /** Returns the best model with the scores of all, given the fit for a number of states, and the number of steps. */
    static HmmModel best(IntFunction<Candidate> fit, double steps) {
        Candidate best = fit.apply(1);
        List<Hmm.StateScore> scores = new ArrayList<>(List.of(best.model().score()));
        List<String> notices = new ArrayList<>();
        for (int states = 2;
                states <= Math.min(Math.min(MOST_STATES, steps), best.model().states() + PATIENCE);
                states++) {
            Candidate next = fit.apply(states);
            scores.add(next.model().score());
            if (next.model().score().bic() >= best.model().score().bic()) {
                continue;
            }
            if (next.collapsed() && !best.collapsed()) {
                notices.add("the fit of " + states + " states is passed over, since a variance has collapsed in it");
            } else {
                best = next;
            }
        }
        if (best.model().states() == MOST_STATES) {
            notices.add("BIC still falls at " + MOST_STATES + " states, where the search ends; the series may have no"
                    + " few states, or need option `lag` or option `emissions=mixture`");
        }
        return best.model().withStateScores(scores, notices);
    }
}
