package dev.ansatz.revenue.internal;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Groups;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.outlook.Dispersion;
import dev.ansatz.revenue.internal.predictor.Cohort;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The empirical distribution of a predictor's errors, from which intervals are drawn. Users are stratified by whether
 * they paid early and by their prediction p. Each stratum keeps its ratios r/p, where r is the true later spending.
 *
 * @param strata the strata, from the largest predictions down
 * @param commonVariance the variance of the relative error that all users of a cohort share
 */
public record ErrorDistribution(List<Stratum> strata, double commonVariance) {

    private static final double MIN_SHARE = 0.05;
    private static final int MIN_USERS = 100;
    private static final int DRAWS = 1000;

    /** With a larger shared variance the draws would mostly be near 0, and the interval would shrink again. */
    private static final double LARGEST_SHARED = 2;
    /** The number of draws for large cohorts, whose totals are nearly normal. */
    private static final int LARGE_COHORT_DRAWS = 400;

    /**
     * Users with similar predictions.
     *
     * @param paidEarly whether they paid in the observation window; the others' ratios are on quite another scale
     * @param from the lowest prediction
     * @param users the number of training users
     * @param ratios their non-zero ratios, ascending; together with the zeros they have the mean 1
     */
    record Stratum(boolean paidEarly, double from, int users, double[] ratios) {
        Fields write() {
            return Fields.empty()
                    .with("paidEarly", paidEarly)
                    .with("from", from)
                    .with("users", users)
                    .with("ratios", ratios);
        }

        /** Returns the ratio of a rank among all users of the stratum, zeros included. */
        double ratio(int rank) {
            int zeros = users - ratios.length;
            return rank < zeros ? 0 : ratios[rank - zeros];
        }
    }

    /** Learns from out-of-fold predictions. Each grouping, such as by campaign, gives every user's cohort number. */
    static ErrorDistribution fit(double[] predicted, Cohort users, List<int[]> groupings) {
        List<Stratum> strata = Stream.of(true, false)
                .flatMap(paidEarly -> strata(paidEarly, predicted, users).stream())
                .toList();
        double variance = groupings.stream()
                .mapToDouble(cohorts -> commonVariance(predicted, users.later(), cohorts))
                .max()
                .orElseThrow();
        return new ErrorDistribution(
                strata.isEmpty() ? List.of(new Stratum(true, 0, 1, new double[] {1})) : strata, variance);
    }

    /** Cuts users into strata by prediction, each with a minimum of users and of the predicted total. */
    private static List<Stratum> strata(boolean paidEarly, double[] predicted, Cohort users) {
        int[] order = Arrays.stream(DoubleArrays.descendingOrder(predicted))
                .filter(user -> predicted[user] > 0 && (users.early()[user] > 0) == paidEarly)
                .toArray();
        double total = DoubleArrays.sum(DoubleArrays.pick(predicted, order));
        List<Stratum> strata = new ArrayList<>();
        double left = total;
        double held = 0;
        for (int from = 0, to = 1; to <= order.length; to++) {
            held += predicted[order[to - 1]];
            boolean full = held >= MIN_SHARE * total && to - from >= MIN_USERS;
            boolean restSuffices = left - held >= MIN_SHARE * total && order.length - to >= MIN_USERS;
            if (to == order.length || (full && restSuffices && predicted[order[to]] < predicted[order[to - 1]])) {
                strata.add(stratum(paidEarly, Arrays.copyOfRange(order, from, to), predicted, users.later()));
                left -= held;
                held = 0;
                from = to;
            }
        }
        return strata;
    }

    /** Returns the interval of one user's lifetime value, given their early spending and the predicted r. */
    Forecast.Interval ofUser(double early, double predicted) {
        Stratum stratum = stratumOf(early, predicted);
        int outside = (int) ((1 - Forecast.Interval.LEVEL) / 2 * stratum.users());
        return new Forecast.Interval(
                early + predicted * stratum.ratio(outside),
                early + predicted * stratum.ratio(stratum.users() - 1 - outside));
    }

    /** Returns the dispersion that the stratum with the most money implies, for a model that has stored none. */
    Dispersion dispersion() {
        Stratum largest =
                Collections.max(strata, Comparator.comparingDouble(stratum -> stratum.from() * stratum.users()));
        double variance =
                DoubleArrays.sum(DoubleArrays.map(largest.ratios(), ratio -> ratio * ratio)) / largest.users() - 1;
        double typical = largest.from() > 0 ? largest.from() : 1;
        return new Dispersion(typical * Math.max(variance, 0.01), typical, Dispersion.USUAL_PERSISTENCE);
    }

    /** Returns the interval of some users' total prediction by Monte Carlo, given the distribution of each age. */
    public static Forecast.Interval ofTotal(List<ErrorDistribution> byAge, List<UserValue> members) {
        // The seed comes from the cohort alone, so its interval is the same whichever others are asked for.
        SplittableRandom random = Seeds.stream(0, members.size());
        double[] totals = new double[draws(members.size())];
        double[] commonNormals =
                DoubleStream.generate(random::nextGaussian).limit(totals.length).toArray();
        double later = DoubleArrays.sum(DoubleArrays.of(members, UserValue::later));
        double ofDrift =
                DoubleArrays.sum(DoubleArrays.of(members, user -> user.pending().ofDrift()));
        double drift = later > 0 ? Math.pow(ofDrift / later, 2) : 0;
        for (int index = 0; index < byAge.size(); index++) {
            int wanted = index;
            List<UserValue> ofAge =
                    members.stream().filter(user -> user.model() == wanted).toList();
            byAge.get(index).addDraws(ofAge, drift, commonNormals, totals, random);
        }
        Arrays.sort(totals);
        int outside = (int) Math.round((1 - Forecast.Interval.LEVEL) / 2 * totals.length);
        double known = DoubleArrays.sum(DoubleArrays.of(members, UserValue::early));
        return new Forecast.Interval(known + totals[outside], known + totals[totals.length - 1 - outside]);
    }

    /** Returns the number of Monte Carlo draws for a total over this many users. */
    private static int draws(int users) {
        return users > 10_000 ? LARGE_COHORT_DRAWS : DRAWS;
    }

    /**
     * Adds to each draw of a total: Σ p · (a random ratio of the user's stratum), times a shared log-normal factor,
     * whose variance includes that of drift.
     */
    private void addDraws(
            List<UserValue> users, double drift, double[] commonNormals, double[] totals, SplittableRandom random) {
        double[] amounts = DoubleArrays.of(users, UserValue::later);
        double shared = Math.min(LARGEST_SHARED, commonVariance + drift);
        double[] sums = new double[totals.length];
        for (int user = 0; user < amounts.length; user++) {
            Stratum stratum = stratumOf(users.get(user).early(), users.get(user).later());
            for (int draw = 0; draw < sums.length && amounts[user] > 0; draw++) {
                sums[draw] += amounts[user] * stratum.ratio(random.nextInt(stratum.users()));
            }
        }
        for (int draw = 0; draw < sums.length; draw++) {
            totals[draw] += sums[draw] * Math.exp(Math.sqrt(shared) * commonNormals[draw] - shared / 2);
        }
    }

    Fields write() {
        List<Fields> stored = strata.stream().map(Stratum::write).toList();
        return Fields.empty().with("commonVariance", commonVariance).with("strata", stored);
    }

    static ErrorDistribution read(Fields fields) {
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
        return new ErrorDistribution(strata, Require.nonNegative("'commonVariance'", fields.number("commonVariance")));
    }

    private Stratum stratumOf(double early, double predicted) {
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

    /** Makes a stratum. Its ratios are rounded to four decimals, which keeps a model file small. */
    private static Stratum stratum(boolean paidEarly, int[] users, double[] predicted, double[] truth) {
        double[] ratios = Arrays.stream(users)
                .mapToDouble(user -> truth[user] / predicted[user])
                .filter(ratio -> ratio > 0)
                .sorted()
                .toArray();
        double mean = DoubleArrays.sum(ratios) / users.length;
        return new Stratum(
                paidEarly,
                predicted[users[users.length - 1]],
                users.length,
                DoubleArrays.map(ratios, ratio -> Math.rint(1e4 * ratio / mean) / 1e4));
    }

    /**
     * Estimates the variance that a cohort shares. With the errors e = r − p, it is Σe²/(Σr)² for the uncertainty of
     * the overall level, plus the variance between cohorts that independent errors do not explain.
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
        double ofLevel = squares / sumOfSquares.applyAsDouble(new double[] {DoubleArrays.sum(truth)});
        double betweenCohorts =
                Math.max(0, sumOfSquares.applyAsDouble(errors) - squares) / sumOfSquares.applyAsDouble(totals);
        return Math.min(LARGEST_SHARED, ofLevel + betweenCohorts);
    }
}
