package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import java.io.Serializable;
import java.util.Arrays;

/**
 * A trend in the units of the model's input. It turns the centre of a Gaussian into the segment from there to the
 * limit, so that the Gaussian never falls on the way to the limit.
 *
 * @param feature the feature's index
 * @param sign 1 if it may rise, −1 if it may fall
 * @param limit how far
 */
record Stretch(int feature, int sign, double limit) implements Serializable {
    /** Converts a trend to the model's units, and refuses it if no row is short of its limit. */
    static Stretch of(Knowledge.Trend trend, FeatureSpace space, Matrix rows) {
        int feature = Knowledge.indexOf(trend.feature(), space);
        Stretch stretch = new Stretch(feature, trend.sign(), space.fromOriginal(feature, trend.limit()));
        if (Arrays.stream(rows.column(feature)).noneMatch(value -> stretch.distanceToLimit(value) > 0)) {
            throw new DataException(
                    Messages.quote(trend.feature()) + " is said to " + (trend.sign() > 0 ? "rise" : "fall")
                            + " as far as " + NumberText.shortest(trend.limit())
                            + ", but every training row is there already; give the limit in the file's"
                            + " units, beyond the rows");
        }
        return stretch;
    }

    /** Returns the distance from a value to the limit, negative beyond it. */
    double distanceToLimit(double value) {
        return sign * (limit - value);
    }

    /** Returns the point of a centre's segment that is nearest to a value. */
    double nearest(double centre, double value) {
        return sign > 0 ? Math.max(centre, Math.min(value, limit)) : Math.min(centre, Math.max(value, limit));
    }
}
