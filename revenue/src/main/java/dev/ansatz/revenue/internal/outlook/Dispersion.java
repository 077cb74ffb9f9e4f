package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.io.Serializable;
import java.util.Arrays;

/**
 * How far one user's spending scatters around its expectation. It is an over-dispersed Poisson model: the variance is
 * the expected amount times a dispersion, which is roughly the size of one purchase and grows with the prediction.
 *
 * @param scale the dispersion of a typical user over the whole horizon
 * @param typical the prediction of a typical user: half of all predicted money comes from users with a larger one
 * @param persistence the share of the variance that is due to the user's own lasting rate, and not to chance
 */
public record Dispersion(double scale, double typical, double persistence) implements Serializable {
    /** The persistence that is assumed until it has been estimated. */
    public static final double USUAL_PERSISTENCE = 0.4;

    /** Checks the values. */
    public Dispersion {
        Require.positive("'scale'", scale);
        Require.positive("'typical'", typical);
        if (!(persistence > 0 && persistence < 1)) {
            throw new IllegalArgumentException("'persistence' must lie between 0 and 1");
        }
    }

    /** Returns the typical one of some predictions, of which at least one is positive. */
    static double typicalOf(double[] predictions) {
        double[] ascending = Arrays.stream(predictions).sorted().toArray();
        double half = DoubleArrays.sum(ascending) / 2;
        int at = 0;
        for (double sum = ascending[0]; sum < half && at + 1 < ascending.length; sum += ascending[at]) {
            at++;
        }
        return ascending[at];
    }

    /** Returns a user's dispersion over that of a typical user. */
    static double relative(double predicted, double typical) {
        return (1 + predicted / typical) / 2;
    }

    /** Returns the dispersion of a user's spending over a share of the horizon. */
    double of(double predicted, double share) {
        return scale * relative(predicted, typical) * (1 - persistence + persistence * share);
    }

    /** Returns Bühlmann's credibility: the weight of a user's own rate, once a share of the horizon has been seen. */
    double credibility(double share) {
        return share / (share + (1 - persistence) / persistence);
    }

    /** Returns the model of predictions whose squared error is so many times as large. */
    public Dispersion times(double factor) {
        return new Dispersion(scale * factor, typical, persistence);
    }
}
