package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.revenue.Ripper;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.log.Windows;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Rules for who will be among the top 15 % of payers. */
public final class HeavyPayers {
    /** The class of the heavy payers. */
    public static final String HEAVY = "heavy";

    private static final double QUANTILE = 0.85;

    private HeavyPayers() {}

    /**
     * Learns from complete users, unless all are heavy. The paper's top 15 % must be of payers: it flags under 5 % of
     * all.
     */
    public static Optional<RuleSet> fit(Users users, List<String> channels, long seed, Run run) {
        double[] values = lifetimeValues(users);
        double[] ofPayers = Arrays.stream(values).filter(value -> value > 0).toArray();
        double bar = Statistics.ranked(ofPayers, (int) Math.ceil(QUANTILE * (ofPayers.length - 1)));
        LabeledData data = UnlabeledData.of(
                        users.features(channels, users.windows().observed()),
                        FeatureSpace.of(Users.featureNames(channels)))
                .withLabels(Arrays.stream(values)
                        .mapToObj(value -> value >= bar ? HEAVY : "other")
                        .toList());
        return data.classes().size() < 2
                ? Optional.empty()
                : Optional.of(Ripper.defaults()
                        .withBalancedClasses(true)
                        .withMinCover(5)
                        .withSeed(seed)
                        .fit(data, run));
    }

    /** Returns 1 for each user whom the rules flag, and else 0. */
    public static double[] flags(RuleSet rules, Users users, List<String> channels) {
        return rules.predict(users.features(channels, users.windows().observed())).stream()
                .mapToDouble(verdict -> verdict.equals(HEAVY) ? 1 : 0)
                .toArray();
    }

    /** Returns l + r for each user. */
    public static double[] lifetimeValues(Users users) {
        Windows windows = users.windows();
        return users.histories().stream()
                .mapToDouble(history ->
                        history.spent(0, windows.observed()) + history.spent(windows.observed(), windows.horizon()))
                .toArray();
    }

    /** Returns the share of the users who are flagged, and their share of the values. */
    public static double[] shares(double[] flags, double[] values) {
        return new double[] {
            Ranking.sum(flags) / flags.length,
            Arithmetic.scalar().dot(flags, 0, values, 0, flags.length) / Ranking.sum(values)
        };
    }
}
