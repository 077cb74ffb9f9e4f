package dev.ansatz.core.learn;

import java.util.OptionalDouble;

/**
 * A model of what is normal. The higher a score, the more anomalous the item.
 *
 * @param <X> the type of an item
 */
public interface OutlierDetector<X> extends Model {
    /** What {@code ansatz predict} calls a normal item. */
    String INLIER = "inlier";

    /** What {@code ansatz predict} calls an anomalous item. */
    String OUTLIER = "outlier";

    /** Returns an item's anomaly score. */
    double score(X item);

    /** Returns the largest score that is still normal. */
    double threshold();

    /** Returns the share of new normal items to expect above the threshold, if the fit has estimated it. */
    default OptionalDouble falseAlarmRate() {
        return OptionalDouble.empty();
    }

    /** Returns the same model with another threshold. */
    OutlierDetector<X> withThreshold(double threshold);

    /** Tells whether an item's score is above the threshold. */
    default boolean isOutlier(X item) {
        return score(item) > threshold();
    }
}
