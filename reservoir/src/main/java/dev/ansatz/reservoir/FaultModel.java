package dev.ansatz.reservoir;

import dev.ansatz.core.DataException;
import dev.ansatz.core.learn.Model;
import java.util.List;
import java.util.Optional;

/**
 * A model of a stream's normal behaviour, which monitors score new steps against. Only Ansatz implements this
 * interface, and it may gain methods.
 */
public interface FaultModel extends Model {
    /**
     * The judgement of the stream at one step.
     *
     * @param step that step, counted from 1
     * @param score the anomaly score of the steps since the last verdict
     * @param alarm whether that is above the threshold
     */
    record Verdict(long step, double score, boolean alarm) {}

    /**
     * Why a verdict has its score.
     *
     * @param channel the channel that is most at fault
     * @param contributions a part for each of the {@link FaultModel#featureNames}, 0 for a known input; they add up to
     *     the score less the {@link FaultModel#normalScore}
     */
    record Explanation(String channel, List<Double> contributions) {}

    /** Scores one stream step by step, in constant memory. It is not thread-safe. */
    interface Monitor {
        /**
         * Takes the next step, in which NaN is a missing value. It returns a verdict if the step ends a window, and at
         * once if a channel leaves its range. The first window follows a warm-up of at most 100 steps; until it ends,
         * only alarms get a verdict.
         *
         * @throws DataException if a value is infinite; the monitor then stays as it was
         */
        Optional<Verdict> observe(double... values);

        /**
         * Splits the latest verdict among the channels.
         *
         * @throws IllegalStateException if there has been none
         */
        Explanation explain();
    }

    /** Returns the names of a step's values, the known inputs first. */
    List<String> featureNames();

    /** Returns the name of the column that labels the steps, if the normal stream had one. */
    Optional<String> timeColumn();

    /** Returns the largest score that is still normal. With the range check that is 1. */
    double threshold();

    /**
     * Returns the score from which explanations count. It is 0, but for an outlier detector without the range check.
     */
    double normalScore();

    /** Returns a monitor that has seen nothing yet. */
    Monitor newMonitor();
}
