package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.FeatureSpace;
import java.io.Serializable;
import java.util.List;

/**
 * A valid range in the units of the model's input.
 *
 * @param feature the feature's index
 * @param low the lowest valid value
 * @param high the highest
 */
record ValidRange(int feature, double low, double high) implements Serializable {
    static ValidRange of(Knowledge.Range range, FeatureSpace space) {
        int feature = Knowledge.indexOf(range.feature(), space);
        return new ValidRange(
                feature, space.fromOriginal(feature, range.low()), space.fromOriginal(feature, range.high()));
    }

    /** Tells whether the row at this offset of the array is within all ranges. */
    static boolean admit(List<ValidRange> bounds, double[] rows, int start) {
        for (ValidRange bound : bounds) {
            double value = rows[start + bound.feature];
            if (value < bound.low || value > bound.high) {
                return false;
            }
        }
        return true;
    }
}
