package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.internal.log.UserHistory;

/**
 * What one user's spending since their prediction says, and what remains for them to pay before levels are applied.
 *
 * @param start the first day, counted from 1970
 * @param paid the recent spending in units of the dispersion, so that it scatters like a Poisson count
 * @param expected what the prediction expected of that, in the same units
 * @param byModel the remaining amount that rests on the prediction, at the level 1
 * @param byOwnRate the remaining amount that rests on the user's own spending
 * @param dispersion the variance of the remaining amount over its mean
 * @param daysLeft the days that the remainder covers
 */
public record Remainder(
        int start, double paid, double expected, double byModel, double byOwnRate, double dispersion, int daysLeft) {

    /**
     * A user as of some day.
     *
     * @param history the user's days, of which only those below the age are read
     * @param age the days that the log holds of them
     * @param fromAge the age at which the prediction was made
     * @param predicted their predicted spending from that age to the horizon
     * @param gross whether refunds are left to {@link Refunds}, and not netted
     */
    public record User(UserHistory history, int age, int fromAge, double predicted, boolean gross) {
        /** Visits the amounts since the prediction and below an age. */
        void forEachAmount(int toAge, UserHistory.Days days) {
            history.forEachDay(Math.min(age, toAge), (day, amount) -> {
                if (day >= fromAge && (gross ? amount > 0 : amount != 0)) {
                    days.accept(day, amount);
                }
            });
        }

        /** Returns the spending since the prediction and below an age, each day discounted to the present. */
        double spent(int toAge, double discount) {
            double[] sum = {0};
            forEachAmount(toAge, (day, amount) -> sum[0] += amount * Math.pow(discount, age - 1.0 - day));
            return sum[0];
        }

        User times(double factor) {
            return new User(history, age, fromAge, predicted * factor, gross);
        }
    }

    /** Returns this without its evidence, for a user whose first days the log does not hold. */
    public Remainder unseen() {
        return new Remainder(start, 0, 0, byModel, byOwnRate, dispersion, daysLeft);
    }

    /** Returns a user's remainder from now until before an age. */
    public static Remainder of(User user, int toAge, SpendingCurve curve, Dispersion dispersion) {
        return of(user, user.spent(curve.horizon(), SpendingCurve.DISCOUNT), toAge, curve, dispersion);
    }

    /** The same, given the user's discounted spending. */
    static Remainder of(User user, double spent, int toAge, SpendingCurve curve, Dispersion dispersion) {
        double seen = curve.recentShare(user.fromAge(), user.age());
        double ahead = Math.max(0, curve.share(user.fromAge(), toAge) - curve.share(user.fromAge(), user.age()));
        double credibility = dispersion.credibility(seen);
        double unit = dispersion.of(user.predicted(), seen);
        return new Remainder(
                user.history().start(),
                spent / unit,
                user.predicted() * seen / unit,
                (1 - credibility) * user.predicted() * ahead,
                seen > 0 ? credibility * spent * ahead / seen : 0,
                dispersion.of(user.predicted(), (1 - credibility) * ahead),
                Math.max(0, toAge - user.age()));
    }
}
