package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.eval.Roc;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.RevenueMetrics;
import dev.ansatz.revenue.internal.TrainingUsers;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.feature.FeatureChoice;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.predictor.ActivityModel;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.LinearPredictor;
import dev.ansatz.revenue.internal.predictor.Predictors;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Scores the predictions of r, the spending between the observation window and the horizon, for held-out users. The
 * spending within the window is called l. A few large spenders make most of a squared error, so read it beside the
 * other figures. Instances are immutable.
 */
public final class RevenueScore {
    private final List<String> users;
    private final double[] early;
    private final double[] truth;
    private final double[] predicted;
    private final double[] baseline;
    private final int activeDays;
    private final double[] active;

    /** Each user's predicted probability of being active, and the share of their training users who were. */
    private final double[] chances;

    private final double[] shares;

    private RevenueScore(
            UserProfiles tested, double[] predicted, double[] baseline, double[] chances, double[] shares) {
        this.active = ActivityModel.truth(tested);
        this.chances = chances;
        this.shares = shares;
        this.activeDays = ActivityModel.period(tested.windows().horizon());

        this.users = tested.users();
        this.early = tested.early();
        this.truth = tested.later();
        this.predicted = predicted;
        this.baseline = baseline;
    }

    /** Cross-validates on the complete users. In the order of their ids, they are dealt to the folds in turn. */
    public static RevenueScore overFolds(LifetimeValue trainer, Profiles profiles, int folds, Run run) {
        UserProfiles all = TrainingUsers.of(profiles);
        if (Require.atLeast("folds", 2, folds) > all.size()) {
            throw new DataException(
                    all.size() + " users cannot fill " + folds + " folds; use fewer with option `folds`");
        }
        double[] predicted = new double[all.size()];
        double[] baseline = new double[all.size()];
        double[] chances = new double[all.size()];
        double[] shares = new double[all.size()];
        for (int fold = 0; fold < folds; fold++) {
            run.report("cross-validation", fold, folds);
            int tested = fold;
            int[] test = DoubleArrays.indicesWhere(all.size(), user -> user % folds == tested);
            RevenueScore part = of(
                    trainer,
                    all.select(DoubleArrays.indicesWhere(all.size(), user -> user % folds != tested)),
                    all.select(test),
                    run.silent());
            DoubleArrays.scatter(part.predicted, test, predicted);
            DoubleArrays.scatter(part.baseline, test, baseline);
            DoubleArrays.scatter(part.chances, test, chances);
            DoubleArrays.scatter(part.shares, test, shares);
        }
        return new RevenueScore(all, predicted, baseline, chances, shares);
    }

    /** Learns from the earlier half of the complete users and scores the later half, which also shows any drift. */
    public static RevenueScore onLaterSignUps(LifetimeValue trainer, Profiles profiles, Run run) {
        UserProfiles all = TrainingUsers.of(profiles);
        int[] starts =
                all.histories().stream().mapToInt(UserHistory::start).sorted().toArray();
        int cut = Math.max(starts[0] + 1, starts[starts.length / 2]);
        if (cut > starts[starts.length - 1]) {
            throw new DataException(
                    "all users with a whole horizon start on one day, so none is later than another; score by folds");
        }
        return onTest(
                trainer,
                all.where(history -> history.start() < cut),
                all.where(history -> history.start() >= cut),
                run);
    }

    /** Learns from the complete users of one log, and scores those of another. */
    public static RevenueScore onTest(LifetimeValue trainer, Profiles train, Profiles test, Run run) {
        if (!UserProfiles.of(train).windows().equals(UserProfiles.of(test).windows())) {
            throw new DataException("the two logs were read with different windows or starts; use one reader for both");
        }
        return of(trainer, TrainingUsers.of(train), TrainingUsers.of(test), run);
    }

    private static RevenueScore of(LifetimeValue trainer, UserProfiles train, UserProfiles test, Run run) {
        List<String> channels = train.usedChannels();
        Cohort known = Cohort.of(train, channels, train.windows().observed());
        Cohort unseen = Cohort.of(test, channels, train.windows().observed());
        ExtraFeatures extras = FeatureChoice.of(known, trainer, run).features();
        if (!extras.lackedBy(test.options()).isEmpty()) {
            throw new DataException("the second log was read without " + Messages.list(extras.lackedBy(test.options()))
                    + "; use one reader for both");
        }
        double share = DoubleArrays.sum(ActivityModel.truth(train)) / train.size();
        return new RevenueScore(
                test,
                Predictors.fit(known, extras, trainer, run).predictor().predict(unseen, run),
                LinearPredictor.baseline(known).predict(unseen, run),
                ActivityModel.fit(known, extras, trainer.seed(), run).predict(unseen, extras),
                DoubleArrays.of(test.size(), user -> share));
    }

    /** Returns the number of users that were scored. */
    public int users() {
        return truth.length;
    }

    /** Returns the mean squared error. */
    public double mse() {
        return RevenueMetrics.meanSquaredError(predicted, truth);
    }

    /** Returns the mean squared error of the baseline, l Σr/Σl. */
    public double baselineMse() {
        return RevenueMetrics.meanSquaredError(baseline, truth);
    }

    /** Returns the normalised Gini coefficient: 1 if the users are ranked perfectly, and about 0 if at random. */
    public double gini() {
        return RevenueMetrics.gini(predicted, truth);
    }

    /** Returns how many of the horizon's last days must hold an event for a user to be active. */
    public int activeDays() {
        return activeDays;
    }

    /** Returns the ROC AUC of the probabilities of being active, unless all users are or none is. */
    public OptionalDouble activeAuc() {
        double[] positives =
                DoubleArrays.pick(chances, DoubleArrays.indicesWhere(active.length, user -> active[user] == 1));
        double[] negatives =
                DoubleArrays.pick(chances, DoubleArrays.indicesWhere(active.length, user -> active[user] == 0));
        return positives.length == 0 || negatives.length == 0
                ? OptionalDouble.empty()
                : OptionalDouble.of(Roc.area(positives, negatives));
    }

    /** Returns the Brier score of those probabilities, which is their mean squared error. */
    public double activeBrier() {
        return RevenueMetrics.meanSquaredError(chances, active);
    }

    /** Returns the Brier score of giving everyone the share of the training users who were active. */
    public double activeBaselineBrier() {
        return RevenueMetrics.meanSquaredError(shares, active);
    }

    /** Returns the ratio of the predicted total to the true one. */
    public double total() {
        return DoubleArrays.sum(predicted) / DoubleArrays.sum(truth);
    }

    /**
     * Returns each {@code user}'s {@code observed} l and true {@code later} r, with the {@code prediction} and {@code
     * baseline} for r; and whether the user {@code was_active} at the horizon, with the predicted probability, {@code
     * active}.
     */
    public Table predictions() {
        return Table.of(
                Column.ofText("user", users).withRole(Role.ID),
                Column.ofNumbers("observed", early),
                Column.ofNumbers("later", truth),
                Column.ofNumbers("prediction", predicted),
                Column.ofNumbers("baseline", baseline),
                Column.ofNumbers("was_active", active),
                Column.ofNumbers("active", chances));
    }
}
