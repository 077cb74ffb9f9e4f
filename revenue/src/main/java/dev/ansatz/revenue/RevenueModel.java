package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Model;
import java.util.List;
import java.util.Optional;

/** A model of lifetime value for each of some ages. Only Ansatz implements this interface, and it may gain methods. */
public interface RevenueModel extends Model {
    /** Returns the ages, in days, that have a model. */
    List<Integer> ages();

    /** Returns the number of users that it learned from. */
    int trainingUsers();

    /**
     * Returns the rules that predict, from the whole observation window, who will be among the top 15 % of payers.
     * There are none if every training user was.
     */
    Optional<RuleSet> rules();

    /** Like {@link #predict(Profiles, Run)}, on every processor. */
    default Forecast predict(Profiles users) {
        return predict(users, Run.defaults());
    }

    /**
     * Scores each user with the oldest model that their age allows. {@link LogReader#like} reads a log to suit.
     *
     * @throws DataException if the profiles have other windows than the training ones
     */
    Forecast predict(Profiles users, Run run);
}
