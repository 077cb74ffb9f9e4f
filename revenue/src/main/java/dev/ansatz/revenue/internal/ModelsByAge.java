package dev.ansatz.revenue.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.rules.RuleList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Implements {@link RevenueModel}.
 *
 * @param log how the training log was read
 * @param channels the daily series that give the features
 * @param models a model for each age, the youngest first
 * @param spendingByAge the mean net spending of the training users at each age
 * @param flaggedShares the share of the training users whom the rules flag, and their share of the revenue
 */
public record ModelsByAge(
        LogOptions log,
        List<String> channels,
        List<AgeModel> models,
        double[] spendingByAge,
        Optional<RuleSet> rules,
        double[] flaggedShares,
        int trainingUsers,
        FitReport report)
        implements RevenueModel {
    static final ModelFormat<ModelsByAge> FORMAT =
            ModelFormat.of("revenue", 1, ModelsByAge.class, ModelsByAge::write, ModelsByAge::read);

    /** Fits a model for each of some ages, given in ascending order, and the rules. */
    public static ModelsByAge fit(UserProfiles users, int[] ages, LifetimeValue options, FitReport report, Run run) {
        List<String> channels = users.usedChannels();
        List<AgeModel> models = new ArrayList<>();
        for (int age : ages) {
            run.report("ages", models.size(), ages.length);
            models.add(AgeModel.fit(users, channels, age, options, run.silent()));
        }
        double[] spending = new double[users.windows().horizon()];
        users.histories().forEach(history -> history.addSpendingTo(spending));
        Optional<RuleSet> rules = HeavyPayers.fit(users, channels, options.seed(), run.silent());
        double[] shares = rules.map(found -> HeavyPayers.shares(
                        HeavyPayers.flags(found, users, channels), HeavyPayers.lifetimeValues(users)))
                .orElse(new double[] {1, 1});
        return new ModelsByAge(
                LogOptions.read(users.options().write()),
                channels,
                List.copyOf(models),
                DoubleArrays.map(spending, sum -> sum / users.size()),
                rules,
                shares,
                users.size(),
                report.withObjective(models.get(models.size() - 1).mse()));
    }

    @Override
    public List<Integer> ages() {
        return models.stream().map(AgeModel::age).toList();
    }

    @Override
    public Forecast predict(Profiles profiles, Run run) {
        UserProfiles given = UserProfiles.of(profiles);
        if (!given.windows().equals(log.windows())) {
            throw new DataException(
                    "the log was read with other windows or another start than the model's; read it with"
                            + " LogReader.like(model)");
        }
        return new UserForecast(this, given, run);
    }

    /** Returns the out-of-fold mean squared errors at each age. */
    public Table errorsByAge() {
        return Table.of(
                Column.ofNumbers("age", DoubleArrays.of(models, AgeModel::age)),
                Column.ofNumbers("mse", DoubleArrays.of(models, AgeModel::mse)),
                Column.ofNumbers("baselineMse", DoubleArrays.of(models, AgeModel::baselineMse)));
    }

    /** Returns the distribution of errors of each age's model. */
    public List<ErrorDistribution> errors() {
        return models.stream().map(AgeModel::errors).toList();
    }

    /** Returns the index of the oldest model that an age allows, or else of the youngest. */
    int indexFor(int age) {
        long reached = models.stream().filter(model -> model.age() <= age).count();
        return (int) Math.max(0, reached - 1);
    }

    /** Returns the share of the spending from one age to the horizon that usually comes before a later age. */
    double shareSpent(int fromAge, int byAge) {
        if (byAge >= spendingByAge.length) {
            return 1;
        }
        double all = Arrays.stream(spendingByAge, fromAge, spendingByAge.length).sum();
        double spent =
                Arrays.stream(spendingByAge, fromAge, Math.max(fromAge, byAge)).sum();
        return all > 0 ? Math.max(0, Math.min(1, spent / all)) : 0;
    }

    private Fields write() {
        Fields fields = Fields.empty()
                .with("log", log.write())
                .with("channels", channels)
                .with("users", trainingUsers)
                .with("spendingByAge", spendingByAge)
                .with("flaggedShares", flaggedShares);
        return rules.map(found -> fields.with("rules", RuleList.FORMAT.write(found)))
                .orElse(fields)
                .with("ages", models.stream().map(AgeModel::write).toList());
    }

    private static ModelsByAge read(Fields fields, FitReport report) {
        LogOptions log = LogOptions.read(fields.child("log"));
        List<String> channels = fields.names("channels");
        List<AgeModel> models = fields.children("ages").stream()
                .map(model -> AgeModel.read(model, channels.size()))
                .toList();
        Optional<RuleSet> rules = fields.has("rules")
                ? Optional.of(RuleList.FORMAT.read(fields.child("rules"), FitReport.notFitted()))
                : Optional.empty();
        boolean ascending = IntStream.range(1, models.size())
                .allMatch(i -> models.get(i - 1).age() < models.get(i).age());
        if (models.isEmpty()
                || !ascending
                || models.get(models.size() - 1).age() > log.windows().observed()
                || rules.filter(found -> !found.featureNames().equals(UserProfiles.featureNames(channels)))
                        .isPresent()) {
            throw new IllegalArgumentException(
                    "'ages' should rise within the observation window, and the rules should have the"
                            + " channels' features");
        }
        return new ModelsByAge(
                log,
                channels,
                models,
                fields.numbers("spendingByAge", log.windows().horizon()),
                rules,
                fields.numbers("flaggedShares", 2),
                fields.integer("users"),
                report);
    }
}
