package dev.ansatz.revenue.internal.outlook;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a model has learned in order to carry its predictions forward.
 *
 * @param curve the spending by age
 * @param dispersion the scatter of single users around the oldest model's predictions
 * @param levels the factors that take predictions from the training users' mean level to that of each week's cohort,
 *     from the last week of the training log backwards
 * @param levelVariance the relative variance of the last week's level
 * @param lastDay the last day of the training log, counted from 1970, if it is known
 * @param drift how far such forecasts have missed
 * @param refunds the refunds, if they are forecast apart; the curve is then that of the payments
 * @param grossFactor the payments over the predictions, which are net of refunds; 1 if refunds are netted
 */
public record OutlookModel(
        SpendingCurve curve,
        Dispersion dispersion,
        double[] levels,
        double levelVariance,
        OptionalInt lastDay,
        Drift drift,
        Optional<Refunds> refunds,
        double grossFactor) {

    /** The log to predict need not be the one of training, so its level may differ by 15 % from the start. */
    private static final double OTHER_LOG_VARIANCE = 0.15 * 0.15;

    /**
     * Learns from a log's users and their out-of-fold predictions.
     *
     * @param trainingRows the users that the predictor learned from
     * @param plain the log's curve without predictions
     */
    public static OutlookModel fit(
            UserProfiles log, double[] predicted, int[] trainingRows, int fromAge, PlainCurve plain) {
        List<Remainder.User> users = PlainCurve.users(
                log, fromAge, user -> predicted[user], plain.refunds().isPresent());
        ChainLadder.Period period = PlainCurve.period(log, plain.newFrom(), fromAge);
        Optional<ChainLadder> fitted = ChainLadder.fit(users, period);
        if (fitted.isEmpty()) {
            return untested(plain.curve(), plain.dispersion());
        }
        ChainLadder fit = fitted.get();
        Estimate newest = fit.levels().at(log.lastDay());
        double ofTraining = Arrays.stream(trainingRows)
                .mapToDouble(row -> fit.levels()
                        .at(Math.max(plain.newFrom(), log.histories().get(row).start()))
                        .mean())
                .average()
                .orElseThrow();
        boolean behindOld = plain.newFrom() > log.firstDay();
        double[] levels = DoubleArrays.of(
                (log.lastDay() - plain.newFrom()) / 7 + 1,
                week -> factor(
                        fit.levels().at(log.lastDay() - 7 * week).times(new Estimate(1 / ofTraining, 0)), behindOld));
        double[] early = plain.curve().byAge();
        double[] late = fit.curve().byAge();
        double units = plain.curve().total(fromAge) / fit.curve().total(fromAge);
        return new OutlookModel(
                new SpendingCurve(DoubleArrays.of(late.length, age -> age < fromAge ? early[age] : units * late[age])),
                fit.dispersion(),
                levels,
                newest.variance() / Math.pow(ofTraining * levels[0], 2),
                OptionalInt.of(log.lastDay()),
                DriftBackTest.of(users, period),
                plain.refunds(),
                plain.refunds().isPresent() ? fit.scale() * ofTraining : 1);
    }

    /**
     * Shrinks a level toward 1 by the James-Stein rule: a change within the noise is dropped, and a clear one is kept
     * nearly whole. Half of a filter's variance is noise, and the rest is lag. Behind old accounts a change is
     * expected, and is not doubted.
     */
    private static double factor(Estimate level, boolean behindOld) {
        double change = level.mean() - 1;
        double noise = behindOld ? 0 : level.variance() / 2;
        return 1 + (change * change > noise ? change - noise / change : 0);
    }

    /** Returns a model that leaves the predictions as they are, and assumes the usual drift. */
    public static OutlookModel untested(SpendingCurve curve, Dispersion dispersion) {
        return new OutlookModel(
                curve,
                dispersion,
                new double[] {1},
                0,
                OptionalInt.empty(),
                DriftBackTest.UNTESTED,
                Optional.empty(),
                1);
    }

    /**
     * Returns a user as the outlook sees them, given the predictor's output. Outlooks build on the newest cohort's
     * level.
     */
    public Remainder.User user(UserHistory history, int age, int fromAge, double predicted) {
        return new Remainder.User(history, age, fromAge, predicted * levels[0] * grossFactor, refunds.isPresent());
    }

    /** Tells whether the training log had new users well before a day. */
    public boolean beganBefore(int day) {
        return lastDay.isPresent() && lastDay.getAsInt() - 7L * levels.length + 14 < day;
    }

    /** Returns the factor for the cohort of a day: the newest one after the training log, and 1 before it. */
    public double levelOf(int start) {
        long weeksBack = Math.max(0, (long) lastDay.orElse(start) - start) / 7;
        return weeksBack < levels.length ? levels[(int) weeksBack] : 1;
    }

    /** Returns the levels of a log. The older the model, the less it says about them. */
    public Levels levels(LevelEvidence evidence, int logFirstDay, int logLastDay) {
        double staleness = Math.abs((double) logLastDay - lastDay.orElse(logLastDay)) * CohortLevels.DAILY_VARIANCE;
        double priorCount = 1 / (levelVariance + OTHER_LOG_VARIANCE + staleness);
        return new Levels(
                new CohortLevels(evidence, Math.min(logFirstDay, logLastDay), logLastDay, priorCount), evidence, drift);
    }

    /** Returns the fields of a model file, without the curve. */
    public Fields write() {
        Fields fields = Fields.empty()
                .with("levels", levels)
                .with("levelVariance", levelVariance)
                .with("drift", drift.perDay())
                .with("scatter", drift.scatter())
                .with("scale", dispersion.scale())
                .with("typical", dispersion.typical())
                .with("persistence", dispersion.persistence());
        Fields dated = lastDay.isPresent() ? fields.with("lastDay", lastDay.getAsInt()) : fields;
        return refunds.map(some -> dated.with("refunds", some.write()).with("grossFactor", grossFactor))
                .orElse(dated);
    }

    /** Reads what {@link #write} gave. */
    public static OutlookModel read(Fields fields, SpendingCurve curve) {
        double[] levels = fields.numbers("levels");
        Require.atLeast("the number of 'levels'", 1, levels.length);
        Arrays.stream(levels).forEach(level -> Require.positive("a level", level));
        return new OutlookModel(
                curve,
                new Dispersion(fields.number("scale"), fields.number("typical"), fields.number("persistence")),
                levels,
                Require.nonNegative("'levelVariance'", fields.number("levelVariance")),
                fields.has("lastDay") ? OptionalInt.of(fields.integer("lastDay")) : OptionalInt.empty(),
                new Drift(
                        Require.nonNegative("'drift'", fields.number("drift")),
                        Require.positive("'scatter'", fields.number("scatter"))),
                fields.has("refunds")
                        ? Optional.of(Refunds.read(fields.child("refunds"), curve.horizon()))
                        : Optional.empty(),
                fields.has("refunds") ? Require.positive("'grossFactor'", fields.number("grossFactor")) : 1);
    }
}
