package dev.ansatz.revenue.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.revenue.Ripper;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.log.UserProfiles;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Learns and applies the rules that predict who will be among the top 15 % of payers. */
public final class HeavyPayers {
    /** The class of the heavy payers. */
    public static final String HEAVY = "heavy";

    private static final double QUANTILE = 0.85;

    private HeavyPayers() {}

    /**
     * Learns the rules from complete users, unless all are heavy payers. The paper's "top 15 %" must mean of payers,
     * since its rules flag under 5 % of all users.
     */
    public static Optional<RuleSet> fit(
            UserProfiles users, List<String> channels, ExtraFeatures extras, long seed, Run run) {
        double[] values = lifetimeValues(users);
        double[] ofPayers = Arrays.stream(values).filter(value -> value > 0).toArray();
        double threshold = Statistics.ranked(ofPayers, (int) Math.ceil(QUANTILE * (ofPayers.length - 1)));
        List<String> labels = Arrays.stream(values)
                .mapToObj(value -> value >= threshold ? HEAVY : "other")
                .toList();
        Matrix features = features(users, channels, extras);
        FeatureSpace space = FeatureSpace.of(featureNames(channels, extras));
        LabeledData data = UnlabeledData.of(features, space).withLabels(labels);
        Ripper ripper =
                Ripper.defaults().withBalancedClasses(true).withMinCover(5).withSeed(seed);
        return data.classes().size() < 2 ? Optional.empty() : Optional.of(ripper.fit(data, run));
    }

    /** Returns 1 for each user whom the rules flag, and else 0. */
    public static double[] flags(RuleSet rules, UserProfiles users, List<String> channels, ExtraFeatures extras) {
        return rules.predict(features(users, channels, extras)).stream()
                .mapToDouble(label -> label.equals(HEAVY) ? 1 : 0)
                .toArray();
    }

    /** Returns each user's true lifetime value: the spending in the observation window plus that up to the horizon. */
    public static double[] lifetimeValues(UserProfiles users) {
        double[] early = users.early();
        double[] later = users.later();
        return DoubleArrays.of(early.length, user -> early[user] + later[user]);
    }

    /** Returns the share of the users who are flagged, and their share of the values. */
    public static double[] shares(double[] flags, double[] values) {
        return new double[] {
            DoubleArrays.sum(flags) / flags.length,
            Arithmetic.scalar().dot(flags, 0, values, 0, flags.length) / DoubleArrays.sum(values)
        };
    }

    /** Returns the names of all features, each different. */
    static List<String> featureNames(List<String> channels, ExtraFeatures extras) {
        return Names.distinct(
                Stream.concat(UserProfiles.featureNames(channels).stream(), extras.names().stream())
                        .toList(),
                repeated -> {});
    }

    private static Matrix features(UserProfiles users, List<String> channels, ExtraFeatures extras) {
        int age = users.windows().observed();
        return extras.appendTo(users.features(channels, age), users, age);
    }
}
