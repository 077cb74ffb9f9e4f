package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The chain ladder of a log before there are predictions, with all users taken to be alike. It says how much of each
 * user's spending has been seen, so that partly observed users can be learned from.
 */
public final class PlainCurve {
    private final SpendingCurve curve;
    private final ChainLadder fit;
    private final int newFrom;
    private final Optional<Refunds> refunds;

    private PlainCurve(SpendingCurve curve, ChainLadder fit, int newFrom, Optional<Refunds> refunds) {
        this.refunds = refunds;
        this.curve = curve;
        this.fit = fit;
        this.newFrom = newFrom;
    }

    /** Fits a log whose users are new from some day on. There is no fit if refunds cancel the later payments. */
    public static Optional<PlainCurve> fit(UserProfiles log, int newFrom) {
        int observed = log.windows().observed();
        Optional<Refunds> refunds = Refunds.fit(log);
        return ChainLadder.fit(users(log, observed, user -> 1, refunds.isPresent()), period(log, newFrom, observed))
                .map(fit -> new PlainCurve(withFirstDays(fit.curve(), log, newFrom), fit, newFrom, refunds));
    }

    /** Returns the spending of a new user at each age. */
    public SpendingCurve curve() {
        return curve;
    }

    /** Returns the first day whose users are not old accounts. */
    public int newFrom() {
        return newFrom;
    }

    /** Returns how many times as much as the first new users an old account of this first day pays later, or else 1. */
    public double excessOf(int start) {
        return start >= newFrom
                ? 1
                : fit.levels().at(start).mean() / fit.levels().at(newFrom).mean();
    }

    Optional<Refunds> refunds() {
        return refunds;
    }

    Dispersion dispersion() {
        return fit.dispersion();
    }

    static List<Remainder.User> users(UserProfiles log, int fromAge, IntToDoubleFunction predicted, boolean gross) {
        return IntStream.range(0, log.size())
                .mapToObj(user -> {
                    UserHistory history = log.histories().get(user);
                    return new Remainder.User(
                            history, log.ageOf(history), fromAge, predicted.applyAsDouble(user), gross);
                })
                .toList();
    }

    static ChainLadder.Period period(UserProfiles log, int newFrom, int fromAge) {
        return new ChainLadder.Period(
                log.firstDay(), newFrom, log.lastDay(), fromAge, log.windows().horizon());
    }

    /** Fills in the observation window with the mean spending of the new users who have passed it. */
    private static SpendingCurve withFirstDays(SpendingCurve later, UserProfiles log, int newFrom) {
        int observed = log.windows().observed();
        List<UserHistory> users = log.where(user -> user.start() >= newFrom && log.ageOf(user) >= observed)
                .histories();
        double[] byAge = later.byAge();
        users.forEach(user -> user.forEachDay(observed, (age, amount) -> byAge[age] += amount / users.size()));
        return new SpendingCurve(byAge);
    }
}
