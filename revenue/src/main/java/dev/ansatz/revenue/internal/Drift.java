package dev.ansatz.revenue.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.revenue.internal.log.History;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.Squash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for signs that a log's newest users are unlike those that a model learned from. Intervals do not cover that.
 */
final class Drift {
    private static final int RECENT_DAYS = 28;
    private static final int FEWEST_USERS = 30;
    /** A change must be this many standard errors, since several are tested, and large enough to matter. */
    private static final double SURE = 4;

    private static final double LARGE_SHARE = 0.25;
    private static final double LARGE_DEVIATIONS = 0.25;

    private Drift() {}

    /** Returns rows for the mean and the standard deviation of ln(1 + each channel's total). */
    static Matrix statistics(Cohort users) {
        int step = Users.SUMMARIES.size();
        return Matrix.of(IntStream.range(0, users.features().columns() / step)
                        .mapToObj(channel -> {
                            double[] logs = Arrays.stream(users.features().column(channel * step))
                                    .map(Squash::log)
                                    .toArray();
                            return new double[] {
                                Ranking.sum(logs) / logs.length,
                                Statistics.standardDeviation(logs).orElse(0)
                            };
                        })
                        .toArray(double[][]::new))
                .transposed();
    }

    static List<String> warnings(Predictions forecast) {
        List<String> warnings = new ArrayList<>();
        List<String> unknown = new ArrayList<>(forecast.users().usedChannels());
        unknown.removeAll(forecast.model().channels());
        if (!unknown.isEmpty()) {
            warnings.add("training had no " + Messages.list(unknown) + ", so the model cannot use that");
        }
        // The oldest model that enough users have reached sees the most.
        List<AgeModel> models = forecast.model().models();
        for (int index = models.size() - 1; index >= 0; index--) {
            Users recent = recent(forecast.users(), models.get(index).age());
            if (recent.size() >= FEWEST_USERS) {
                inBehaviour(forecast.model(), models.get(index), recent).ifPresent(warnings::add);
                break;
            }
        }
        inRevenue(forecast).ifPresent(warnings::add);
        return warnings;
    }

    private static Users recent(Users users, int age) {
        Users oldEnough = users.where(history -> users.ageOf(history) >= age);
        int newest =
                oldEnough.histories().stream().mapToInt(History::start).max().orElse(0);
        return oldEnough.where(history -> history.start() > newest - RECENT_DAYS);
    }

    private static Optional<String> inBehaviour(AgeModels model, AgeModel ofAge, Users recent) {
        Matrix now = statistics(Cohort.of(recent, model.channels(), ofAge.age()));
        Matrix usual = ofAge.usual();
        List<String> changes = new ArrayList<>();
        for (int channel = 0; channel < now.columns(); channel++) {
            double change = now.get(0, channel) - usual.get(0, channel);
            double deviation = Math.max(usual.get(1, channel), now.get(1, channel));
            boolean sure =
                    Math.abs(change) > SURE * deviation * Math.sqrt(1.0 / recent.size() + 1.0 / model.users()) + 1e-9;
            boolean large = Math.abs(change)
                    > Math.min(LARGE_DEVIATIONS * deviation, LARGE_SHARE * Math.abs(usual.get(0, channel)));
            if (sure && large) {
                changes.add((change > 0 ? "more " : "less ")
                        + Messages.quote(model.channels().get(channel)));
            }
        }
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of("drift: the newest " + recent.size()
                        + " users differ from the training ones in their first " + Messages.count(ofAge.age(), "day")
                        + ", with " + String.join(", ", changes) + "; the intervals do not allow for that");
    }

    /** Users who are too young for training have already shown part of what they will pay. */
    private static Optional<String> inRevenue(Predictions forecast) {
        Users users = forecast.users();
        int[] young = IntStream.range(0, users.size())
                .filter(user -> users.ageOf(users.histories().get(user))
                        < users.windows().horizon())
                .toArray();
        double[] expected = Ranking.pick(forecast.expectedSince(), young);
        double[] paid = Ranking.pick(forecast.paidSince(), young);
        double gap = Ranking.sum(paid) - Ranking.sum(expected);
        boolean drifted = young.length >= FEWEST_USERS
                && Ranking.sum(expected) > 0
                && Math.abs(gap) > LARGE_SHARE * Ranking.sum(expected)
                && Math.abs(gap) > SURE * Math.sqrt(young.length * Ranking.meanSquaredError(expected, paid));
        return drifted
                ? Optional.of("drift: after their first days, the users under "
                        + users.windows().horizon() + " days old have paid "
                        + Math.round(100 * Ranking.sum(paid) / Ranking.sum(expected))
                        + " % of what the model expected by now; fit on newer users, or with"
                        + " --burn-in if the log starts with old accounts")
                : Optional.empty();
    }
}
