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
import dev.ansatz.revenue.internal.log.LogSettings;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.revenue.internal.rules.RuleList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one implementation of {@link RevenueModel}. */
public final class AgeModels implements RevenueModel {
    /** How it is stored. */
    static final ModelFormat<AgeModels> FORMAT =
            ModelFormat.of("revenue", 1, AgeModels.class, AgeModels::write, AgeModels::read);

    private final LogSettings log;
    private final List<String> channels;
    private final List<AgeModel> models;
    /** The mean net spending of the training users at each age. */
    private final double[] spendingByAge;

    private final Optional<RuleSet> rules;
    /** The share of the training users whom the rules flag, and their share of the revenue. */
    private final double[] flaggedShares;

    private final int users;
    private final FitReport report;

    private AgeModels(
            LogSettings log,
            List<String> channels,
            List<AgeModel> models,
            double[] spendingByAge,
            Optional<RuleSet> rules,
            double[] flaggedShares,
            int users,
            FitReport report) {
        this.log = log;
        this.channels = channels;
        this.models = models;
        this.spendingByAge = spendingByAge;
        this.rules = rules;
        this.flaggedShares = flaggedShares;
        this.users = users;
        this.report = report;
    }

    /** Fits a model for each of some rising ages, and the rules. */
    public static AgeModels fit(Users users, int[] ages, LifetimeValue options, FitReport report, Run run) {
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
        return new AgeModels(
                LogSettings.read(users.settings().write()),
                channels,
                List.copyOf(models),
                Arrays.stream(spending).map(sum -> sum / users.size()).toArray(),
                rules,
                shares,
                users.size(),
                report.withObjective(models.get(models.size() - 1).mse()));
    }

    /** Returns how the training log was read. */
    public LogSettings log() {
        return log;
    }

    /** Returns the number of training users. */
    public int users() {
        return users;
    }

    @Override
    public FitReport report() {
        return report;
    }

    @Override
    public List<Integer> ages() {
        return models.stream().map(AgeModel::age).toList();
    }

    @Override
    public Optional<RuleSet> rules() {
        return rules;
    }

    @Override
    public Forecast predict(Profiles profiles, Run run) {
        Users given = Users.of(profiles);
        if (!given.windows().equals(log.windows())) {
            throw new DataException(
                    "the log was read with other windows or another start than the model's; read it with"
                            + " LogReader.like(model)");
        }
        return new Predictions(this, given, run);
    }

    /** Returns each age's errors out of fold. */
    public Table errorsByAge() {
        return Table.of(
                Column.ofNumbers(
                        "age", models.stream().mapToDouble(AgeModel::age).toArray()),
                Column.ofNumbers(
                        "mse", models.stream().mapToDouble(AgeModel::mse).toArray()),
                Column.ofNumbers(
                        "baselineMse",
                        models.stream().mapToDouble(AgeModel::baselineMse).toArray()));
    }

    List<String> channels() {
        return channels;
    }

    List<AgeModel> models() {
        return models;
    }

    double[] flaggedShares() {
        return flaggedShares.clone();
    }

    /** Returns the share of the spending from one age to the horizon that usually comes before a later age. */
    double shareSpent(int fromAge, int byAge) {
        if (byAge >= spendingByAge.length) {
            return 1;
        }
        double all = Arrays.stream(spendingByAge, fromAge, spendingByAge.length).sum();
        return all > 0
                ? Math.max(
                        0,
                        Math.min(
                                1,
                                Arrays.stream(spendingByAge, fromAge, Math.max(fromAge, byAge))
                                                .sum()
                                        / all))
                : 0;
    }

    private Fields write() {
        Fields fields = Fields.empty()
                .with("log", log.write())
                .with("channels", channels)
                .with("users", users)
                .with("spendingByAge", spendingByAge)
                .with("flaggedShares", flaggedShares);
        return rules.map(found -> fields.with("rules", RuleList.FORMAT.write((RuleList) found)))
                .orElse(fields)
                .with("ages", models.stream().map(AgeModel::write).toList());
    }

    private static AgeModels read(Fields fields, FitReport report) {
        LogSettings log = LogSettings.read(fields.child("log"));
        List<String> channels = fields.names("channels");
        List<AgeModel> models = fields.children("ages").stream()
                .map(model -> AgeModel.read(model, channels.size()))
                .toList();
        Optional<RuleSet> rules = fields.has("rules")
                ? Optional.of(RuleList.FORMAT.read(fields.child("rules"), FitReport.notFitted()))
                : Optional.empty();
        boolean rising = IntStream.range(1, models.size())
                .allMatch(i -> models.get(i - 1).age() < models.get(i).age());
        if (models.isEmpty()
                || !rising
                || models.get(models.size() - 1).age() > log.observed
                || rules.filter(found -> !found.featureNames().equals(Users.featureNames(channels)))
                        .isPresent()) {
            throw new IllegalArgumentException(
                    "'ages' should rise within the observation window, and the rules should have the"
                            + " channels' features");
        }
        return new AgeModels(
                log,
                channels,
                models,
                fields.numbers("spendingByAge", log.horizon),
                rules,
                fields.numbers("flaggedShares", 2),
                fields.integer("users"),
                report);
    }
}
