package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.Arrays;
import java.util.Optional;

/**
 * How much of what users pay goes back, in a log where that matters. Refunds are then forecast apart from payments:
 * netted, the two may cancel on average while a campaign has far more of either.
 *
 * @param shares for each age, the refunds up to and including it over the payments up to then
 * @param size the variance of an amount of refunds over its mean
 */
public record Refunds(double[] shares, double size) {
    /** Smaller refunds are netted with the payments. */
    private static final double MIN_SHARE = 0.05;

    private static final double MAX_SHARE = 0.99;

    /**
     * One user's refunds so far.
     *
     * @param refunded their amount
     * @param paid the payments before refunds
     * @param usualShare the share that usually has gone back at the user's age
     * @param finalShare the share that usually has by the horizon
     * @param size as above
     */
    public record OfUser(double refunded, double paid, double usualShare, double finalShare, double size) {
        /** Returns the refunds still to come, given the payments to come and a factor on the usual shares. */
        double ahead(double pending, double factor) {
            double now = Math.min(MAX_SHARE, factor * usualShare);
            double end = Math.min(MAX_SHARE, factor * finalShare);
            return Math.max(0, Math.max(0, paid - refunded) * (end - now) / (1 - now) + pending * end);
        }
    }

    /** Averages each age over the users who have passed it, unless little is refunded. */
    static Optional<Refunds> fit(UserProfiles log) {
        int horizon = log.windows().horizon();
        double[] paid = new double[horizon];
        double[] refunded = new double[horizon];
        double[] squares = {0};
        int[] lastAges = new int[horizon];
        for (UserHistory user : log.histories()) {
            int reached = Math.min(horizon, log.ageOf(user));
            lastAges[reached - 1]++;
            user.forEachDay(reached, (age, amount) -> {
                (amount < 0 ? refunded : paid)[age] += Math.abs(amount);
                squares[0] += amount < 0 ? amount * amount : 0;
            });
        }
        double[] shares = new double[horizon];
        double allPaid = 0;
        double allRefunded = 0;
        int users = log.size();
        for (int age = 0; age < horizon; users -= lastAges[age++]) {
            allPaid += paid[age] / Math.max(1, users);
            allRefunded += refunded[age] / Math.max(1, users);
            shares[age] = allPaid > 0 ? allRefunded / allPaid : 0;
        }
        return shares[horizon - 1] < MIN_SHARE
                ? Optional.empty()
                : Optional.of(new Refunds(shares, squares[0] / DoubleArrays.sum(refunded)));
    }

    /** Sums up a user of an age. */
    public OfUser of(UserHistory user, int age) {
        double[] sums = {0, 0};
        user.forEachDay(shares.length, (day, amount) -> sums[amount < 0 ? 0 : 1] += Math.abs(amount));
        double usual = age < 1 ? 0 : shares[Math.min(age, shares.length) - 1];
        return new OfUser(sums[0], sums[1], usual, shares[shares.length - 1], size);
    }

    Fields write() {
        return Fields.empty().with("shares", shares).with("size", size);
    }

    static Refunds read(Fields fields, int horizon) {
        double[] shares = fields.numbers("shares", horizon);
        Arrays.stream(shares).forEach(share -> Require.nonNegative("a share of refunds", share));
        return new Refunds(shares, Require.positive("'size'", fields.number("size")));
    }
}
