package dev.ansatz.revenue;

import dev.ansatz.core.data.Data;
import dev.ansatz.core.data.Table;
import java.util.List;

/**
 * What a log says about each of its users: daily sums over the observation window, and spending up to the horizon.
 * Users are sorted by id. It is immutable. Only Ansatz implements this interface, and it may gain methods.
 */
public interface Profiles extends Data<Profiles> {
    /** Returns the ids. */
    List<String> users();

    /** Returns these users, in this order. */
    Profiles select(int... users);

    /**
     * Returns the users whose whole horizon the log holds, and who came after any burn-in.
     */
    Profiles complete();

    /**
     * Returns a row for each user: {@code user}, {@code campaign} and {@code start}; six features of each daily series;
     * seven of each property and type of event; the attributes; and the label {@code later}, which is the spending
     * after the window, or missing if the horizon is not over.
     */
    Table toTable();

    /** Returns what was skipped or guessed in reading. */
    List<String> notices();
}
