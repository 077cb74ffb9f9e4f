package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.revenue.internal.DoubleArrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * Separates the spending curve from the cohorts' levels, for users of every age. This is the actuary's chain ladder in
 * its over-dispersed Poisson form (Renshaw and Verrall, 1998), with predictions as exposures and recent days weighted
 * most: the curve and the levels are estimated from each other in turn.
 *
 * @param curve the spending by age; it is 0 below the age of the predictions
 * @param dispersion the scatter of single users, after scaling
 * @param scale a factor on the given predictions that puts the newest cohort's level near 1
 * @param levels the cohorts' levels, relative to the scaled predictions
 */
record ChainLadder(SpendingCurve curve, Dispersion dispersion, double scale, CohortLevels levels) {
    private static final int ROUNDS = 5;

    /** Old accounts have a flatter curve than new users, so they should decide only the ages that few others reach. */
    private static final double OLD_WEIGHT = 0.3;

    /** The least dispersion, as a share of the typical prediction. Only made-up logs are so regular. */
    private static final double LEAST_SCATTER = 1e-3;

    /**
     * The period that users are taken from.
     *
     * @param firstDay the log's first day
     * @param newFrom the first day whose users are not old accounts
     * @param lastDay the present
     * @param fromAge the age of the predictions
     * @param horizon the number of ages
     */
    record Period(int firstDay, int newFrom, int lastDay, int fromAge, int horizon) {}

    /**
     * Fits users who have started within a period. There is no fit if they have paid nothing since their predictions.
     */
    static Optional<ChainLadder> fit(List<Remainder.User> users, Period period) {
        double[] predicted = DoubleArrays.of(users, Remainder.User::predicted);
        return DoubleArrays.sum(predicted) > 0
                ? new Rounds(users, period, Dispersion.typicalOf(predicted)).run()
                : Optional.empty();
    }

    /** The sums that stay the same in all rounds. */
    private static final class Rounds {
        private final List<Remainder.User> users;
        private final Period period;
        private final double typical;
        private final double[] weights;
        private final double[] recent;
        private final double[] firstHalf;
        private final double[] all;
        /** The weighted spending at each age: of new users, and of old accounts. */
        private final double[] spentByNew;

        private final double[] spentByOld;

        Rounds(List<Remainder.User> users, Period period, double typical) {
            this.users = users;
            this.period = period;
            this.typical = typical;
            this.weights = DoubleArrays.of(
                    users, user -> (isOld(user) ? OLD_WEIGHT : 1) / Dispersion.relative(user.predicted(), typical));
            this.recent = DoubleArrays.of(users, user -> user.spent(period.horizon(), SpendingCurve.DISCOUNT));
            this.firstHalf = DoubleArrays.of(users, user -> user.spent(middleAge(user), 1));
            this.all = DoubleArrays.of(users, user -> user.spent(period.horizon(), 1));
            this.spentByNew = new double[period.horizon()];
            this.spentByOld = new double[period.horizon()];
            for (int i = 0; i < users.size(); i++) {
                int present = users.get(i).age();
                double weight = weights[i];
                double[] spentByAge = isOld(users.get(i)) ? spentByOld : spentByNew;
                users.get(i)
                        .forEachAmount(
                                period.horizon(),
                                (age, amount) -> spentByAge[age] +=
                                        weight * amount * Math.pow(SpendingCurve.DISCOUNT, present - 1.0 - age));
            }
        }

        Optional<ChainLadder> run() {
            IntToDoubleFunction level = day -> 1;
            double purchase = Double.POSITIVE_INFINITY;
            for (int round = 1; ; round++) {
                SpendingCurve curve = curve(level, purchase);
                double scale = curve.total(period.fromAge());
                if (!(scale > 0)) {
                    return Optional.empty();
                }
                Dispersion dispersion = dispersion(curve, scale, level);
                LevelEvidence evidence = new LevelEvidence();
                for (int i = 0; i < users.size(); i++) {
                    evidence.add(
                            "",
                            Remainder.of(users.get(i).times(scale), recent[i], period.horizon(), curve, dispersion));
                }
                CohortLevels levels = new CohortLevels(evidence, period.firstDay(), period.lastDay(), 0);
                if (round == ROUNDS) {
                    return Optional.of(new ChainLadder(curve, dispersion, scale, levels));
                }
                purchase = dispersion.of(dispersion.typical(), 0);
                level = day ->
                        levels.at(day).mean() / levels.at(period.lastDay()).mean();
            }
        }

        /**
         * Divides the spending at each age by the exposure of the users who have passed it. Old accounts spend evenly,
         * where new users tail off. Where that shows, they only continue the curve, from half the age of the oldest new
         * user on, at the height that new users have there.
         *
         * @param purchase the variance of an amount over its mean
         */
        private SpendingCurve curve(IntToDoubleFunction level, double purchase) {
            double[] ofNew = exposure(false, level);
            double[] ofOld = exposure(true, level);
            int joint = (period.fromAge() + period.lastDay() - period.newFrom() + 1) / 2;
            double paid = 0;
            double expected = 0;
            for (int age = Math.max(joint, 0); age < ofNew.length; age++) {
                paid += spentByNew[age];
                expected += ofOld[age] > 0 ? ofNew[age] * spentByOld[age] / ofOld[age] : 0;
            }
            // The share of the shortfall that chance does not explain. At 0 the two kinds of user share one curve.
            double shortfall = expected - paid;
            double distinct =
                    paid > 0 && shortfall > 0 ? Math.max(0, 1 - 2 * purchase * expected / (shortfall * shortfall)) : 0;
            double link = distinct > 0 ? 1 - distinct * shortfall / expected : 1;
            return new SpendingCurve(DoubleArrays.of(ofNew.length, age -> {
                double withOld = age >= joint ? 1 : 1 - distinct;
                double exposure = ofNew[age] + withOld * ofOld[age];
                return exposure > 0
                        ? (spentByNew[age] + withOld * (age >= joint ? link : 1) * spentByOld[age]) / exposure
                        : 0;
            }));
        }

        private boolean isOld(Remainder.User user) {
            return user.history().start() < period.newFrom();
        }

        private double[] exposure(boolean ofOld, IntToDoubleFunction level) {
            double[] exposure = new double[period.horizon()];
            for (int i = 0; i < users.size(); i++) {
                Remainder.User user = users.get(i);
                int reached = Math.min(user.age(), period.horizon());
                exposure[reached - 1] += (isOld(user) == ofOld ? weights[i] : 0)
                        * user.predicted()
                        * level.applyAsDouble(user.history().start())
                        * Math.pow(SpendingCurve.DISCOUNT, (double) user.age() - reached);
            }
            for (int age = exposure.length - 2; age >= 0; age--) {
                exposure[age] += SpendingCurve.DISCOUNT * exposure[age + 1];
            }
            return exposure;
        }

        /**
         * Estimates the dispersion by moments. Chance is independent between the two halves of a user's days, so the
         * covariance of their residuals is the lasting part.
         */
        private Dispersion dispersion(SpendingCurve curve, double scale, IntToDoubleFunction level) {
            double squares = 0;
            double products = 0;
            double exposure = 0;
            double exposureSquared = 0;
            double exposureOfHalves = 0;
            for (int i = 0; i < users.size(); i++) {
                Remainder.User user = users.get(i);
                double whole = scale
                        * user.predicted()
                        * level.applyAsDouble(user.history().start());
                double seen = curve.share(period.fromAge(), user.age());
                double early = curve.share(period.fromAge(), middleAge(user));
                double residual = all[i] - whole * seen;
                double earlyResidual = firstHalf[i] - whole * early;
                double weighted = weights[i] * Dispersion.relative(user.predicted(), typical) * whole;
                squares += weights[i] * residual * residual;
                products += weights[i] * earlyResidual * (residual - earlyResidual);
                exposure += weighted * seen;
                exposureSquared += weighted * seen * seen;
                exposureOfHalves += weighted * early * (seen - early);
            }
            double lasting = exposureOfHalves > 0 ? Math.max(0, products / exposureOfHalves) : 0;
            double chance = Math.max(0, squares - lasting * exposureSquared) / exposure;
            double persistence = lasting > 0 ? Math.max(0.05, Math.min(0.9, lasting / (lasting + chance))) : 0.05;
            double size = squares / ((1 - persistence) * exposure + persistence * exposureSquared);
            double least = LEAST_SCATTER * scale * typical;
            return new Dispersion(size > least ? size : least, scale * typical, persistence);
        }

        private int middleAge(Remainder.User user) {
            return (period.fromAge() + Math.min(user.age(), period.horizon())) / 2;
        }
    }
}
