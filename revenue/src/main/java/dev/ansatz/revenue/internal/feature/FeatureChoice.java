package dev.ansatz.revenue.internal.feature;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.predictor.Cohort;
import dev.ansatz.revenue.internal.predictor.Predictors;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.distribution.NormalDistribution;

/**
 * Chooses among the features of a log's properties and attributes. A few are all kept. Of many, a {@link ScoreTest}
 * keeps those that add to the features of the channels, and a random forest then the most important. A forest on all of
 * them would take longer than the model, and with few payers would rank noise highly.
 *
 * @param features the chosen features
 * @param notices what was left out
 */
public record FeatureChoice(ExtraFeatures features, List<String> notices) {
    /** The most features that are kept by default, and the most that the forest ranks for each that is kept. */
    private static final int USUAL_COUNT = 20;

    private static final int RANKED_PER_KEPT = 2;

    /** The expected number of features that pass the test by chance. */
    private static final double FALSE_PASSES = 0.5;

    /** An attribute that nobody named may be missing for at most this share of the users. */
    private static final double MOST_MISSING = 0.1;

    /** A feature that correlates more with a better one would only take the place of another. */
    private static final double MOST_CORRELATION = 0.9;

    private record Candidate(ExtraFeatures.Feature feature, double z) {}

    /** Chooses for some training users, as seen at their cohort's age. */
    public static FeatureChoice of(Cohort cohort, LifetimeValue options, Run run) {
        List<String> notices = new ArrayList<>();
        List<FeatureGroup> groups = groups(cohort, notices);
        List<ExtraFeatures.Feature> all = candidates(cohort, groups, column -> 0, run).stream()
                .map(Candidate::feature)
                .toList();
        int count = options.selection().orElse(USUAL_COUNT);
        if (all.size() <= count) {
            return new FeatureChoice(new ExtraFeatures(all), notices);
        }
        ScoreTest test = new ScoreTest(
                cohort.later(),
                Predictors.fit(cohort, LifetimeValue.Recipe.TWEEDIE, options.seed(), run)
                        .outOfFold()
                        .get());
        // Each feature is tested for two shapes, in two directions.
        double bar = options.selection().isPresent()
                ? 0
                : new NormalDistribution(null, 0, 1).inverseCumulativeProbability(1 - FALSE_PASSES / (4 * all.size()));
        List<ExtraFeatures.Feature> ranked = candidates(cohort, groups, test::z, run).stream()
                .filter(candidate -> candidate.z >= bar)
                .sorted(Comparator.comparingDouble(candidate -> -candidate.z))
                .map(Candidate::feature)
                .toList();
        List<ExtraFeatures.Feature> passed = withoutCopies(cohort, ranked, test, (long) RANKED_PER_KEPT * count);
        List<ExtraFeatures.Feature> kept =
                passed.size() <= count ? passed : mostImportant(cohort, passed, count, options.seed(), run);
        notices.add("kept " + kept.size() + " of the " + all.size()
                + " features of properties and attributes (option `select=all` keeps all)");
        return new FeatureChoice(new ExtraFeatures(kept), notices);
    }

    private static List<FeatureGroup> groups(Cohort cohort, List<String> notices) {
        UserProfiles users = cohort.users();
        List<FeatureGroup> groups = new ArrayList<>();
        users.usedSeries().forEach(series -> groups.add(new PropertyFeatures(series)));
        for (String attribute : users.options().attributes()) {
            List<String> values = users.attribute(attribute, cohort.age());
            // A billing country, say, is filled in with the first payment, and would give the future away.
            if (users.options().get(LogOptions.USUAL_ATTRIBUTES)
                    && Collections.frequency(values, "") > MOST_MISSING * values.size()) {
                notices.add(Messages.quote(attribute)
                        + " is missing for many users, so it may be filled in after sign-up and is"
                        + " not used (option `attribute` names the columns to use)");
            } else {
                groups.add(AttributeFeatures.fit(attribute, values));
            }
        }
        return groups;
    }

    /** Scores each feature that is not constant. Only one group's values are held at a time on each thread. */
    private static List<Candidate> candidates(
            Cohort cohort, List<FeatureGroup> groups, ToDoubleFunction<double[]> score, Run run) {
        return Parallel.fits(run.silent(), "features", groups.size(), (number, inner) -> {
                    FeatureGroup group = groups.get(number);
                    Block columns = group.of(cohort.users(), cohort.age()).transposed();
                    List<Candidate> found = new ArrayList<>();
                    for (int index = 0; index < columns.rows(); index++) {
                        double[] values = columns.row(index);
                        double[] known = Arrays.stream(values)
                                .filter(value -> !Double.isNaN(value))
                                .toArray();
                        if (Arrays.stream(known).anyMatch(value -> value != known[0])) {
                            double fill = Statistics.median(known);
                            found.add(new Candidate(
                                    new ExtraFeatures.Feature(group, index, fill),
                                    score.applyAsDouble(
                                            DoubleArrays.map(values, value -> Double.isNaN(value) ? fill : value))));
                        }
                    }
                    return found;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the first features, at most so many, that are no near copy of an earlier one. */
    private static List<ExtraFeatures.Feature> withoutCopies(
            Cohort cohort, List<ExtraFeatures.Feature> ranked, ScoreTest test, long most) {
        List<ExtraFeatures.Feature> kept = new ArrayList<>();
        List<double[]> columns = new ArrayList<>();
        for (int i = 0; i < ranked.size() && kept.size() < most; i++) {
            double[] values = cohort.with(new ExtraFeatures(List.of(ranked.get(i))))
                    .features()
                    .column(cohort.features().columns());
            if (columns.stream().noneMatch(better -> Math.abs(test.correlation(better, values)) > MOST_CORRELATION)) {
                kept.add(ranked.get(i));
                columns.add(values);
            }
        }
        return kept;
    }

    private static List<ExtraFeatures.Feature> mostImportant(
            Cohort cohort, List<ExtraFeatures.Feature> features, int count, long seed, Run run) {
        int first = cohort.features().columns();
        return Arrays.stream(Predictors.ranking(cohort.with(new ExtraFeatures(features)), seed, run))
                .filter(column -> column >= first)
                .limit(count)
                .mapToObj(column -> features.get(column - first))
                .toList();
    }
}
