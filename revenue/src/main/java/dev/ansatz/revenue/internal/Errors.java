package dev.ansatz.revenue.internal;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.internal.predictor.Cohort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * How far the truth has strayed from predictions, from which intervals are drawn. Users are put in strata by whether
 * they paid early and by their prediction p, and each stratum keeps its ratios r/p.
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
     * @param paidEarly whether their l is above 0; the others' ratios are of quite another size
     * @param from the lowest prediction
     * @param users how many training users there were
     * @param ratios those of their ratios that are not 0, rising; with the zeros they have the mean 1
     */
    record Stratum(boolean paidEarly, double from, int users, double[] ratios) {
        double ratio(int rank) {
            int zeros = users - ratios.length;
            return rank < zeros ? 0 : ratios[rank - zeros];
        }
    }

    /**
     * Learns from out-of-fold predictions. Each way to form cohorts, such as by campaign, gives a number for each user.
     */
    static Errors fit(double[] predicted, Cohort users, List<int[]> cohortings) {
        List<Stratum> strata = Stream.of(true, false)
                .flatMap(paidEarly -> strata(paidEarly, predicted, users).stream())
                .toList();
        double variance = cohortings.stream()
                .mapToDouble(cohorts -> commonVariance(predicted, users.later(), cohorts))
                .max()
                .orElseThrow();
        return new Errors(strata.isEmpty() ? List.of(new Stratum(true, 0, 1, new double[] {1})) : strata, variance);
    }

    private static List<Stratum> strata(boolean paidEarly, double[] predicted, Cohort users) {
        int[] order = Arrays.stream(Ranking.falling(predicted))
                .filter(user -> predicted[user] > 0 && (users.early()[user] > 0) == paidEarly)
                .toArray();
        double total = Ranking.sum(Ranking.pick(predicted, order));
        List<Stratum> strata = new ArrayList<>();
        double left = total;
        double held = 0;
        for (int from = 0, to = 1; to <= order.length; to++) {
            held += predicted[order[to - 1]];
            boolean full = held >= LEAST_SHARE * total && to - from >= FEWEST_USERS;
            boolean restSuffices = left - held >= LEAST_SHARE * total && order.length - to >= FEWEST_USERS;
            if (to == order.length || (full && restSuffices && predicted[order[to]] < predicted[order[to - 1]])) {
                strata.add(stratum(paidEarly, Arrays.copyOfRange(order, from, to), predicted, users.later()));
                left -= held;
                held = 0;
                from = to;
            }
        }
        return strata;
    }

    /** Returns the interval of one user's r, given the prediction. */
    Forecast.Interval ofUser(double early, double predicted) {
        Stratum stratum = stratumOf(early, predicted);
        int outside = (int) ((1 - LEVEL) / 2 * stratum.users());
        return new Forecast.Interval(
                predicted * stratum.ratio(outside), predicted * stratum.ratio(stratum.users() - 1 - outside));
    }

    /** Returns how many totals to draw for this many users. */
    static int draws(int users) {
        return users > 10_000 ? FEWEST_DRAWS : DRAWS;
    }

    /** Adds to each draw of a total: Σ amount · (a random ratio of its stratum), times the factor that all share. */
    void addDraws(
            List<Stratum> ofUsers, double[] amounts, double[] commonNormals, double[] totals, SplittableRandom random) {
        double[] sums = new double[totals.length];
        for (int user = 0; user < amounts.length; user++) {
            Stratum stratum = ofUsers.get(user);
            for (int draw = 0; draw < sums.length && amounts[user] > 0; draw++) {
                sums[draw] += amounts[user] * stratum.ratio(random.nextInt(stratum.users()));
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
                                        .with("paidEarly", stratum.paidEarly())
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
                            stratum.flag("paidEarly"),
                            stratum.number("from"),
                            Require.atLeast("'users'", Math.max(1, ratios.length), stratum.integer("users")),
                            ratios);
                })
                .toList();
        Require.atLeast("the number of strata", 1, strata.size());
        return new Errors(strata, Require.nonNegative("'commonVariance'", fields.number("commonVariance")));
    }

    Stratum stratumOf(double early, double predicted) {
        Stratum found = strata.get(0);
        for (Stratum stratum : strata) {
            if (stratum.paidEarly() == (early > 0)) {
                found = stratum;
                if (predicted >= stratum.from()) {
                    break;
                }
            }
        }
        return found;
    }

    /** Four decimals of a ratio are plenty, and keep a model file small. */
    private static Stratum stratum(boolean paidEarly, int[] users, double[] predicted, double[] truth) {
        double[] ratios = Arrays.stream(users)
                .mapToDouble(user -> truth[user] / predicted[user])
                .filter(ratio -> ratio > 0)
                .sorted()
                .toArray();
        double mean = Ranking.sum(ratios) / users.length;
        return new Stratum(
                paidEarly,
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
