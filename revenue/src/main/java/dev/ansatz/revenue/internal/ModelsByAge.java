package dev.ansatz.revenue.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.RuleSet;
import dev.ansatz.revenue.internal.feature.ExtraFeatures;
import dev.ansatz.revenue.internal.feature.FeatureChoice;
import dev.ansatz.revenue.internal.log.LogOptions;
import dev.ansatz.revenue.internal.log.UserProfiles;
import dev.ansatz.revenue.internal.log.UserTable;
import dev.ansatz.revenue.internal.outlook.Dispersion;
import dev.ansatz.revenue.internal.outlook.LevelEvidence;
import dev.ansatz.revenue.internal.outlook.Levels;
import dev.ansatz.revenue.internal.outlook.OutlookModel;
import dev.ansatz.revenue.internal.outlook.SpendingCurve;
import dev.ansatz.revenue.internal.rules.RuleList;
import dev.ansatz.revenue.money.Currencies;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Implements {@link RevenueModel}.
 *
 * @param log how the training log was read
 * @param channels the daily series that give the features
 * @param extras the features of properties and attributes
 * @param models a model for each age, the youngest first
 * @param outlook what carries the predictions forward to the present
 * @param flaggedShares the share of the training users whom the rules flag, and their share of the revenue
 */
public record ModelsByAge(
        LogOptions log,
        List<String> channels,
        ExtraFeatures extras,
        List<AgeModel> models,
        OutlookModel outlook,
        Optional<RuleSet> rules,
        double[] flaggedShares,
        int trainingUsers,
        FitReport report)
        implements RevenueModel {
    static final ModelFormat<ModelsByAge> FORMAT =
            ModelFormat.of("revenue", 2, ModelsByAge.class, ModelsByAge::write, ModelsByAge::read);

    /** Fits a model for each of some ages, given in ascending order, then the outlook and the rules. */
    public static ModelsByAge fit(
            TrainingSet training, List<String> channels, int[] ages, LifetimeValue options, FitReport report, Run run) {
        UserProfiles users = training.users();
        FeatureChoice choice =
                FeatureChoice.of(training.cohort(channels, ages[ages.length - 1]), options, run.silent());
        ExtraFeatures extras = choice.features();
        List<AgeModel.Fit> fits = new ArrayList<>();
        for (int age : ages) {
            run.report("ages", fits.size(), ages.length);
            fits.add(AgeModel.fit(training, channels, extras, age, options, run.silent()));
        }
        AgeModel.Fit oldest = fits.get(fits.size() - 1);
        UserProfiles complete = training.withWholeHorizon();
        Optional<RuleSet> rules = HeavyPayers.fit(complete, channels, extras, options.seed(), run.silent());
        double[] shares = rules.map(found -> HeavyPayers.shares(
                        HeavyPayers.flags(found, complete, channels, extras), HeavyPayers.lifetimeValues(complete)))
                .orElse(new double[] {1, 1});
        return new ModelsByAge(
                LogOptions.read(extras.narrow(users.options()).write()),
                channels,
                extras,
                fits.stream().map(AgeModel.Fit::model).toList(),
                training.outlook(oldest, channels, run.silent()),
                rules,
                shares,
                users.size(),
                report.withObjective(oldest.model().mse())
                        .withNotices(Stream.concat(training.notices().stream(), choice.notices().stream())
                                .toList()));
    }

    @Override
    public List<Integer> ages() {
        return models.stream().map(AgeModel::age).toList();
    }

    @Override
    public Forecast predict(Profiles profiles, Run run) {
        UserScores scores = score(profiles, run);
        return new UserForecast(scores, levels(scores.evidence(), scores.users()));
    }

    /** Predicts for some of a log's users, each from their own days alone. */
    public UserScores score(Profiles profiles, Run run) {
        UserProfiles given = UserProfiles.of(profiles);
        if (!given.windows().equals(log.windows())) {
            throw new DataException(
                    "the log was read with other windows or another start than the model's; read it with"
                            + " LogReader.like(model)");
        }
        if (!Currencies.compatible(given.currency(), log.currency())) {
            throw new DataException("the log is in " + given.currency() + " and the model in " + log.currency()
                    + "; read it with LogReader.like(model) and option `rates`");
        }
        requireSameSources(given.options());
        return new UserScores(this, given, run);
    }

    /** Tells whether the model predicts who is active at the horizon, as all but those of format 1 do. */
    public boolean predictsActivity() {
        return models.stream().allMatch(model -> model.activity().isPresent());
    }

    /** Returns the features that the oldest model has chosen. */
    List<String> chosenFeatures() {
        return models.get(models.size() - 1).predictor().chosen(HeavyPayers.featureNames(channels, extras));
    }

    private void requireSameSources(LogOptions given) {
        boolean hadTable = log.get(LogOptions.MODEL_USER_TABLE);
        if (hadTable && given.find(LogOptions.USER_TABLE).isEmpty()) {
            throw new DataException(LogOptions.TABLE_NEEDED);
        }
        if (!hadTable && UserTable.startsUsers(given)) {
            throw new DataException(
                    "the model learned without a users table, so it would overrate the users who have no event;"
                            + " fit it again with option `user-table`, or take only the table's"
                            + " campaigns with option `sign-up=''`");
        }
        if (!extras.lackedBy(given).isEmpty()) {
            throw new DataException("the log was read without " + Messages.list(extras.lackedBy(given))
                    + ", which the model needs; read it with LogReader.like(model)");
        }
    }

    /** Returns the levels of a log, given the evidence of all its users. */
    public Levels levels(LevelEvidence evidence, UserProfiles ofLog) {
        return outlook.levels(evidence, ofLog.firstDay(), ofLog.lastDay());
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

    /** Returns the scatter around one age's predictions. A younger model's is larger, as its squared error is. */
    Dispersion dispersion(int index) {
        double ratio = models.get(index).mse() / models.get(models.size() - 1).mse();
        return outlook.dispersion().times(Double.isFinite(ratio) ? Math.max(1, ratio) : 1);
    }

    private Fields write() {
        Fields fields = Fields.empty()
                .with("log", log.write())
                .with("channels", channels)
                .with("features", extras.write())
                .with("users", trainingUsers)
                .with("spendingByAge", outlook.curve().byAge())
                .with("outlook", outlook.write())
                .with("flaggedShares", flaggedShares);
        return rules.map(found -> fields.with("rules", RuleList.FORMAT.write(found)))
                .orElse(fields)
                .with("ages", models.stream().map(AgeModel::write).toList());
    }

    private static ModelsByAge read(Fields fields, FitReport report) {
        LogOptions log = LogOptions.read(fields.child("log"));
        List<String> channels = fields.names("channels");
        ExtraFeatures extras =
                fields.has("features") ? ExtraFeatures.read(fields.children("features")) : ExtraFeatures.NONE;
        List<AgeModel> models = fields.children("ages").stream()
                .map(model -> AgeModel.read(model, channels.size(), extras))
                .toList();
        Optional<RuleSet> rules = fields.has("rules")
                ? Optional.of(RuleList.FORMAT.read(fields.child("rules"), FitReport.notFitted()))
                : Optional.empty();
        boolean ascending = IntStream.range(1, models.size())
                .allMatch(i -> models.get(i - 1).age() < models.get(i).age());
        if (models.isEmpty()
                || !ascending
                || models.get(models.size() - 1).age() > log.windows().observed()
                || rules.filter(found -> !found.featureNames().equals(HeavyPayers.featureNames(channels, extras)))
                        .isPresent()) {
            throw new IllegalArgumentException(
                    "'ages' should rise within the observation window, and the rules should have the"
                            + " channels' features");
        }
        SpendingCurve curve =
                new SpendingCurve(fields.numbers("spendingByAge", log.windows().horizon()));
        // Format 1 has no outlook.
        return new ModelsByAge(
                log,
                channels,
                extras,
                models,
                fields.has("outlook")
                        ? OutlookModel.read(fields.child("outlook"), curve)
                        : OutlookModel.untested(
                                curve, models.get(models.size() - 1).errors().dispersion()),
                rules,
                fields.numbers("flaggedShares", 2),
                fields.integer("users"),
                report);
    }
}
