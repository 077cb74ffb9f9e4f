package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Measures drift: how far the forecasts for weekly cohorts have missed, beyond what their users' scatter explains. The
 * curve and the levels are fitted again at several past days, from what was known then, and set against what followed.
 *
 * <p>Drift is taken to be a random walk, whose variance grows with the days ahead. That lets a short log test short
 * horizons, and widens the result for longer ones.
 */
final class DriftBackTest {
    /** Drift is easiest to picture as a relative deviation after this many days. */
    private static final double QUARTER = 90;

    /** The prior of that deviation is log-normal, with this median and spread. */
    private static final double PRIOR_MEDIAN = 0.12;

    private static final double PRIOR_SPREAD = 0.7;

    /** The spread of the log-normal prior of the factor by which the users' own variance may be off. */
    private static final double SCATTER_SPREAD = 0.4;

    /** No past shows all that can change, so 10 % in a quarter is always added. */
    private static final double UNSEEN = 0.1 * 0.1 / QUARTER;

    /** The drift of a model that has had no back-test: 20 % in a quarter, and the unseen. */
    static final Drift UNTESTED = new Drift(0.2 * 0.2 / QUARTER + UNSEEN, 1);

    /** The same payments are forecast from about three origins, so each forecast counts as a third. */
    private static final double OVERLAP = 3;

    /** The posterior is summed over a grid that reaches three spreads to either side. */
    private static final double[] GRID = DoubleArrays.of(25, step -> (step - 12) / 4.0);

    private static final int ORIGINS = 6;

    /** The share of the log that the origins reach back at most. */
    private static final double REACH = 0.6;

    /** A back-test's horizon is the age that so many users had reached. */
    private static final int MIN_USERS = 20;

    private DriftBackTest() {}

    /**
     * The forecast for some users from one origin. Variances are relative to its square.
     *
     * @param ratio what they paid over what was forecast
     * @param own the variance that is the users' own
     * @param ofLevel the variance due to their level
     * @param days the mean number of days ahead
     */
    private record Miss(double ratio, double own, double ofLevel, double days) {
        /** The extended quasi-likelihood (Nelder and Pregibon, 1987), which is not carried away by a skewed outcome. */
        double logLikelihood(Drift drift) {
            double variance = drift.scatter() * own + ofLevel + drift.perDay() * days;
            double deviance = 2 * (ratio > 0 ? ratio * Math.log(ratio) - ratio + 1 : 1);
            return -(deviance / variance + Math.log(variance)) / 2;
        }
    }

    /** Returns the posterior means. Chance misses of small cohorts thus do not pass for drift. */
    static Drift of(List<Remainder.User> users, ChainLadder.Period period) {
        double step = Math.min(REACH * (period.lastDay() - period.firstDay()), 1.5 * period.horizon()) / ORIGINS;
        List<Miss> misses = IntStream.rangeClosed(1, ORIGINS)
                .map(origin -> (int) (origin * step))
                .distinct()
                .filter(back -> back > 0)
                .boxed()
                .flatMap(back -> misses(users, period, back).stream())
                .toList();
        List<Drift> candidates = new ArrayList<>();
        DoubleStream.Builder logs = DoubleStream.builder();
        for (double ofDrift : GRID) {
            for (double ofScatter : GRID) {
                Drift candidate = new Drift(
                        Math.pow(PRIOR_MEDIAN * Math.exp(PRIOR_SPREAD * ofDrift), 2) / QUARTER,
                        Math.exp(SCATTER_SPREAD * ofScatter));
                candidates.add(candidate);
                logs.add(misses.stream()
                                        .mapToDouble(miss -> miss.logLikelihood(candidate))
                                        .sum()
                                / OVERLAP
                        - (ofDrift * ofDrift + ofScatter * ofScatter) / 2);
            }
        }
        double[] posterior = logs.build().toArray();
        double largest = Arrays.stream(posterior).max().orElseThrow();
        double[] weights = DoubleArrays.map(posterior, log -> Math.exp(log - largest));
        ToDoubleFunction<ToDoubleFunction<Drift>> mean = part -> DoubleArrays.sum(
                        DoubleArrays.of(weights.length, at -> weights[at] * part.applyAsDouble(candidates.get(at))))
                / DoubleArrays.sum(weights);
        return new Drift(mean.applyAsDouble(Drift::perDay) + UNSEEN, mean.applyAsDouble(Drift::scatter));
    }

    private static List<Miss> misses(List<Remainder.User> users, ChainLadder.Period period, int back) {
        List<Remainder.User> then = users.stream()
                .filter(user -> user.age() > back)
                .map(user -> new Remainder.User(
                        user.history(), user.age() - back, user.fromAge(), user.predicted(), user.gross()))
                .toList();
        if (then.size() < MIN_USERS) {
            return List.of();
        }
        int reached = (int) Statistics.ranked(DoubleArrays.of(then, Remainder.User::age), then.size() - MIN_USERS);
        ChainLadder.Period past = new ChainLadder.Period(
                period.firstDay(),
                period.newFrom(),
                period.lastDay() - back,
                period.fromAge(),
                Math.min(period.horizon(), reached));
        if (past.horizon() <= past.fromAge()) {
            return List.of();
        }
        // Decisions are about new users, so old accounts are scored only where there are hardly any others.
        int scoredFrom = Math.min(past.newFrom(), past.lastDay() - 28);
        List<Remainder.User> scored = then.stream()
                .filter(user -> user.age() >= past.fromAge() && user.age() < past.horizon())
                .filter(user -> user.history().start() >= scoredFrom)
                .toList();
        // The total shows what all weeks share, which chance hides in any one of them.
        List<List<Remainder.User>> groups = new ArrayList<>(List.of(scored));
        groups.addAll(scored.stream()
                .collect(Collectors.groupingBy(user -> user.age() / 7, TreeMap::new, Collectors.toList()))
                .values());
        return ChainLadder.fit(then, past).stream()
                .flatMap(fit -> groups.stream().flatMap(group -> miss(group, fit, back).stream()))
                .toList();
    }

    private static Optional<Miss> miss(List<Remainder.User> group, ChainLadder fit, int back) {
        Levels levels = new Levels(fit.levels(), Drift.NONE);
        List<Pending> forecasts = new ArrayList<>();
        double paid = 0;
        double days = 0;
        for (Remainder.User user : group) {
            int end = Math.min(user.age() + back, fit.curve().horizon());
            Remainder remainder = Remainder.of(user.times(fit.scale()), end, fit.curve(), fit.dispersion());
            Pending pending = levels.pending("", remainder);
            forecasts.add(pending);
            paid += new Remainder.User(user.history(), end, user.age(), 0, user.gross()).spent(end, 1);
            days += pending.mean() * remainder.daysLeft();
        }
        double total = Pending.total(forecasts);
        double own = DoubleArrays.sum(DoubleArrays.of(forecasts, Pending::variance)) / (total * total);
        return total > 0
                ? Optional.of(
                        new Miss(paid / total, own, Pending.variance(forecasts) / (total * total) - own, days / total))
                : Optional.empty();
    }
}
