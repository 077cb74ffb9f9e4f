package dev.ansatz.revenue.internal;

import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.numeric.Groups;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.revenue.Forecast;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/**
 * How far the truth has strayed from predictions, from which intervals are drawn. Users are put in strata by their
 * prediction p, and each stratum keeps its ratios r/p.
 *
 * @param strata the strata, from the largest predictions down
 * @param commonVariance that of the relative error which all users of a cohort share
 */
public record Errors(List<Stratum> strata, double commonVariance) {
    /** The share of cases that an interval should cover. */
    public static final double LEVEL = 0.9;

    private static final double LEAST_SHARE = 0.05;
    private static final int FEWEST_USERS = 100;
    private static final int DRAWS = 1000;
    /** For large cohorts, whose totals are nearly normal, fewer draws do. */
    private static final int FEWEST_DRAWS = 400;

    /**
     * Users with similar predictions.
     *
     * @param from the lowest prediction
     * @param users how many training users there were
     * @param ratios those of their ratios that are not 0, rising; with the zeros they have the mean 1
     */
    record Stratum(double from, int users, double[] ratios) {
        double ratio(int rank) {
            int zeros = users - ratios.length;
            return rank < zeros ? 0 : ratios[rank - zeros];
        }
    }

    /**
     * Learns from out-of-fold predictions. Cohorts, such as campaigns or weeks, are given as a number for each user.
     */
    static Errors fit(double[] predicted, double[] truth, int[] cohorts) {
        int[] order = Arrays.stream(Ranking.falling(predicted))
                .filter(user -> predicted[user] > 0)
                .toArray();
        double total = Ranking.sum(predicted);
        List<Stratum> strata = new ArrayList<>();
        double left = total;
        double held = 0;
        for (int from = 0, to = 1; to <= order.length; to++) {
            held += predicted[order[to - 1]];
            boolean full = held >= LEAST_SHARE * total && to - from >= FEWEST_USERS;
            boolean restSuffices = left - held >= LEAST_SHARE * total && order.length - to >= FEWEST_USERS;
            if (to == order.length || (full && restSuffices && predicted[order[to]] < predicted[order[to - 1]])) {
                strata.add(stratum(Arrays.copyOfRange(order, from, to), predicted, truth));
                left -= held;
                held = 0;
                from = to;
            }
        }
        return new Errors(
                strata.isEmpty() ? List.of(new Stratum(0, 1, new double[] {1})) : strata,
                commonVariance(predicted, truth, cohorts));
    }

    /** Returns the interval of one user's r, given the prediction. */
    Forecast.Interval ofUser(double predicted) {
        Stratum stratum = stratumOf(predicted);
        int outside = (int) ((1 - LEVEL) / 2 * stratum.users());
        return new Forecast.Interval(
                predicted * stratum.ratio(outside), predicted * stratum.ratio(stratum.users() - 1 - outside));
    }

    /** Returns how many totals to draw for this many users. */
    static int draws(int users) {
        return users > 10_000 ? FEWEST_DRAWS : DRAWS;
    }

    /** Adds to each draw of a total: Σ p · (a random ratio of p's stratum), times the factor that all share. */
    void addDraws(double[] predicted, double[] commonNormals, double[] totals, SplittableRandom random) {
        double[] sums = new double[totals.length];
        for (double value : predicted) {
            Stratum stratum = stratumOf(value);
            for (int draw = 0; draw < sums.length; draw++) {
                sums[draw] += value * stratum.ratio(random.nextInt(stratum.users()));
            }
        }
        for (int draw = 0; draw < sums.length; draw++) {
            totals[draw] += sums[draw] * Math.exp(Math.sqrt(commonVariance) * commonNormals[draw] - commonVariance / 2);
        }
    }

    Fields write() {
        return Fields.empty()
                .with("commonVariance", commonVariance)
                .with(
                        "strata",
                        strata.stream()
                                .map(stratum -> Fields.empty()
                                        .with("from", stratum.from())
                                        .with("users", stratum.users())
                                        .with("ratios", stratum.ratios()))
                                .toList());
    }

    static Errors read(Fields fields) {
        List<Stratum> strata = fields.children("strata").stream()
                .map(stratum -> {
                    double[] ratios = stratum.numbers("ratios", stratum.numbers("ratios").length);
                    return new Stratum(
                            stratum.number("from"),
                            Require.atLeast("'users'", Math.max(1, ratios.length), stratum.integer("users")),
                            ratios);
                })
                .toList();
        Require.atLeast("the number of strata", 1, strata.size());
        return new Errors(strata, Require.nonNegative("'commonVariance'", fields.number("commonVariance")));
    }

    private Stratum stratumOf(double predicted) {
        return strata.stream()
                .filter(stratum -> predicted >= stratum.from())
                .findFirst()
                .orElse(strata.get(strata.size() - 1));
    }

    /** Four decimals of a ratio are plenty, and keep a model file small. */
    private static Stratum stratum(int[] users, double[] predicted, double[] truth) {
        double[] ratios = Arrays.stream(users)
                .mapToDouble(user -> truth[user] / predicted[user])
                .filter(ratio -> ratio > 0)
                .sorted()
                .toArray();
        double mean = Ranking.sum(ratios) / users.length;
        return new Stratum(
                predicted[users[users.length - 1]],
                users.length,
                Arrays.stream(ratios)
                        .map(ratio -> Math.rint(1e4 * ratio / mean) / 1e4)
                        .toArray());
    }

    /**
     * With e = r − p: Σe²/(Σr)² for the error of the level, plus by how much cohorts stray more than their users
     * explain.
     */
    private static double commonVariance(double[] predicted, double[] truth, int[] cohorts) {
        double[] errors = new double[Groups.sizes(cohorts).length];
        double[] totals = new double[errors.length];
        double squares = 0;
        for (int user = 0; user < truth.length; user++) {
            errors[cohorts[user]] += truth[user] - predicted[user];
            totals[cohorts[user]] += predicted[user];
            squares += Math.pow(truth[user] - predicted[user], 2);
        }
        ToDoubleFunction<double[]> sumOfSquares =
                values -> Math.max(Double.MIN_NORMAL, Arithmetic.scalar().dot(values, 0, values, 0, values.length));
        double ofLevel = squares / sumOfSquares.applyAsDouble(new double[] {Ranking.sum(truth)});
        double betweenCohorts =
                Math.max(0, sumOfSquares.applyAsDouble(errors) - squares) / sumOfSquares.applyAsDouble(totals);
        // Beyond this the draws would mostly be near 0, and the interval would shrink again.
        return Math.min(2, ofLevel + betweenCohorts);
    }
}
