package dev.ansatz.revenue.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.revenue.campaign.UserValue;
import dev.ansatz.revenue.internal.log.UserHistory;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.LogScaler;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Warns of drift: signs that a log's newest users differ from the training users. */
final class DriftDetector {
    private static final int RECENT_DAYS = 28;
    private static final int MIN_USERS = 30;
    /** A change must exceed this many standard errors. The bar is high because several channels are tested. */
    private static final double Z_THRESHOLD = 4;

    /** To matter, a change must also exceed this share of the expected value, or so many standard deviations. */
    private static final double LARGE_SHARE = 0.25;

    private static final double LARGE_DEVIATIONS = 0.25;

    private DriftDetector() {}

    /** Returns two rows: the mean and the standard deviation of ln(1 + each channel's total). */
    static Matrix statistics(Cohort users) {
        int step = UserProfiles.SUMMARIES.size();
        Block statistics = Block.zeros(2, users.features().columns() / step);
        for (int channel = 0; channel < statistics.columns(); channel++) {
            double[] logs = DoubleArrays.map(users.features().column(channel * step), LogScaler::signedLog);
            statistics.set(0, channel, DoubleArrays.sum(logs) / logs.length);
            statistics.set(1, channel, Statistics.standardDeviation(logs).orElse(0));
        }
        return Matrix.wrap(statistics);
    }

    static List<String> warnings(ModelsByAge model, UserProfiles users, List<UserValue> values) {
        List<String> warnings = new ArrayList<>();
        List<String> unknown = new ArrayList<>(users.usedChannels());
        unknown.removeAll(model.channels());
        if (!unknown.isEmpty()) {
            warnings.add("training had no " + Messages.list(unknown) + ", so the model cannot use that");
        }
        // The oldest model that enough users have reached sees the most.
        List<AgeModel> models = model.models();
        for (int index = models.size() - 1; index >= 0; index--) {
            UserProfiles recent = recent(users, models.get(index).age());
            if (recent.size() >= MIN_USERS) {
                inBehaviour(model, models.get(index), recent).ifPresent(warnings::add);
                break;
            }
        }
        // Where refunds weigh, net spending can be near 0, and its ratio says nothing.
        if (model.outlook().refunds().isEmpty()) {
            inRevenue(model, values).ifPresent(warnings::add);
        }
        if (model.outlook().beganBefore(users.firstDay())
                && users.histories().stream().noneMatch(user -> user.start() < users.firstDay())) {
            warnings.add("the log begins on " + LocalDate.ofEpochDay(users.firstDay())
                    + ", later than that of training, so any user who comes back passes for new;"
                    + " give the whole log, or one with sign-up times");
        }
        return warnings;
    }

    /** Returns the users who have reached an age and signed up in the last four weeks that allow for it. */
    private static UserProfiles recent(UserProfiles users, int age) {
        UserProfiles oldEnough = users.where(history -> users.ageOf(history) >= age);
        int newest = oldEnough.histories().stream()
                .mapToInt(UserHistory::start)
                .max()
                .orElse(0);
        return oldEnough.where(history -> history.start() > newest - RECENT_DAYS);
    }

    /** Compares the recent users' mean activity in each channel with that of the training users. */
    private static Optional<String> inBehaviour(ModelsByAge model, AgeModel ofAge, UserProfiles recent) {
        Matrix now = statistics(Cohort.of(recent, model.channels(), ofAge.age()));
        Matrix reference = ofAge.reference();
        List<String> changes = new ArrayList<>();
        for (int channel = 0; channel < now.columns(); channel++) {
            double change = now.get(0, channel) - reference.get(0, channel);
            double deviation = Math.max(reference.get(1, channel), now.get(1, channel));
            boolean significant = Math.abs(change)
                    > Z_THRESHOLD * deviation * Math.sqrt(1.0 / recent.size() + 1.0 / model.trainingUsers()) + 1e-9;
            boolean large = Math.abs(change)
                    > Math.min(LARGE_DEVIATIONS * deviation, LARGE_SHARE * Math.abs(reference.get(0, channel)));
            if (significant && large) {
                changes.add((change > 0 ? "more " : "less ")
                        + Messages.quote(model.channels().get(channel)));
            }
        }
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of("drift: the newest " + recent.size()
                        + " users differ from the training ones in their first " + Messages.count(ofAge.age(), "day")
                        + ", with " + String.join(", ", changes) + "; fit again if that lasts");
    }

    /** Compares what the newest users have paid since their first days with what was expected by now. */
    private static Optional<String> inRevenue(ModelsByAge model, List<UserValue> values) {
        SpendingCurve curve = model.outlook().curve();
        List<Integer> ages = model.ages();
        List<UserValue> young = values.stream()
                .filter(user -> user.age() < Math.min(curve.horizon(), ages.get(user.model()) + 2 * RECENT_DAYS))
                .toList();
        double[] expected =
                DoubleArrays.of(young, user -> user.later() * curve.share(ages.get(user.model()), user.age()));
        double[] paid = DoubleArrays.of(young, user -> user.history().spent(ages.get(user.model()), user.age()));
        double excess = DoubleArrays.sum(paid) - DoubleArrays.sum(expected);
        boolean drifted = young.size() >= MIN_USERS
                && DoubleArrays.sum(expected) > 0
                && Math.abs(excess) > LARGE_SHARE * DoubleArrays.sum(expected)
                && Math.abs(excess)
                        > Z_THRESHOLD * Math.sqrt(young.size() * RevenueMetrics.meanSquaredError(expected, paid));
        return drifted
                ? Optional.of("drift: after their first days, the newest " + young.size() + " users have paid "
                        + Math.round(100 * DoubleArrays.sum(paid) / DoubleArrays.sum(expected))
                        + " % of what the model expected by now; the outlook follows that, but the prediction does not")
                : Optional.empty();
    }
}
