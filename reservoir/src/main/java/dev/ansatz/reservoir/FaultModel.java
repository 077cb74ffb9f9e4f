package dev.ansatz.reservoir;

import dev.ansatz.core.DataException;
import dev.ansatz.core.learn.Model;
import java.util.List;
import java.util.Optional;

/** What is normal for a stream. Only Ansatz implements this interface, and it may gain methods. */
public interface FaultModel extends Model {
    /**
     * The judgement of one window.
     *
     * @param step its last step, counted from 1
     * @param score how odd it is
     * @param alarm whether that is above the threshold
     */
    record Verdict(long step, double score, boolean alarm) {}

    /** Follows one stream, in constant memory. It is not thread-safe. */
    interface Monitor {
        /**
         * Takes the next step, and returns a verdict if it ends a window. The first 100 steps only warm the reservoir
         * up.
         *
         * @throws DataException if a value is missing or not finite; the monitor then stays as it was
         */
        Optional<Verdict> observe(double... values);
    }

    /** Returns the names of a step's values, the known inputs first. */
    List<String> featureNames();

    /** Returns the largest score that is still normal. */
    double threshold();

    /** Returns a monitor that has seen nothing yet. */
    Monitor newMonitor();
}
