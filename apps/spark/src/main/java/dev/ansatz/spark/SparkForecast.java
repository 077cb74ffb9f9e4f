package dev.ansatz.spark;

import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.internal.AgeModels;
import dev.ansatz.revenue.internal.Costs;
import dev.ansatz.revenue.internal.GroupTotal;
import dev.ansatz.revenue.internal.Predictions;
import dev.ansatz.revenue.internal.UserValue;
import dev.ansatz.revenue.internal.Verdicts;
import dev.ansatz.revenue.internal.log.History;
import dev.ansatz.spark.internal.Box;
import dev.ansatz.spark.internal.Carried;
import dev.ansatz.spark.internal.Frames;
import dev.ansatz.spark.internal.RddPartitions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** A {@link Forecast} for the users of {@link SparkProfiles}, with the same tables. Each is computed when asked for. */
public final class SparkForecast {
    /** So many users show well enough whether the new ones differ from those of training. */
    private static final int WATCHED_USERS = 20_000;

    private final SparkProfiles profiles;
    private final JavaRDD<Predictions> predictions;
    private final Broadcast<Carried> model;
    private final Forecast ofSample;

    SparkForecast(SparkProfiles profiles, RevenueModel fitted) {
        this.profiles = profiles;
        this.ofSample = fitted.predict(profiles.sample(WATCHED_USERS));
        Broadcast<Carried> sent = new Carried(fitted).sentTo(profiles.spark());
        this.model = sent;
        this.predictions = profiles.batches().map(users ->
                (Predictions) sent.value().model(RevenueModel.class).predict(users, RddPartitions.taskRun()));
    }

    /** Returns a row for each user, in no order. */
    public Dataset<Row> byUser() {
        return profiles.spark()
                .createDataFrame(
                        predictions.flatMap(some -> Frames.rowsOf(some.byUser()).iterator()),
                        Frames.schemaOf(ofSample.byUser().columns(), ""));
    }

    /** Returns a row for each campaign. */
    public Table byCampaign() {
        return GroupTotal.table(GroupTotal.By.CAMPAIGN, totals(GroupTotal.By.CAMPAIGN, false));
    }

    /** Returns a row for each campaign, with a verdict on those whose total cost is given. */
    public Table byCampaign(Map<String, Double> costs) {
        return byCampaign(new Costs(costs, false), notice -> {});
    }

    /**
     * Takes costs as they are read from a file.
     */
    public Table byCampaign(Costs costs, Consumer<String> notices) {
        return Verdicts.of(totals(GroupTotal.By.CAMPAIGN, true), costs, notices);
    }

    /** Returns a row for each week in which users began. */
    public Table byWeek() {
        return GroupTotal.table(GroupTotal.By.WEEK, totals(GroupTotal.By.WEEK, false));
    }

    /** Returns warnings, such as of drift. They come from a sample of about 20,000 users, and count those. */
    public List<String> notices() {
        return ofSample.notices();
    }

    /** A few numbers of each user go to the group's executor, which draws the interval. */
    private List<GroupTotal> totals(GroupTotal.By by, boolean withOutlookIntervals) {
        Broadcast<Carried> sent = model;
        JavaRDD<GroupTotal> totals = Box.groups(
                        predictions.flatMap(some -> some.values().iterator()), by::key, predictions.getNumPartitions())
                .map(group -> GroupTotal.of(
                        sent.value().model(AgeModels.class),
                        by,
                        group.stream()
                                .sorted(Comparator.comparing(UserValue::user, History.ID_ORDER))
                                .toList(),
                        withOutlookIntervals));
        return Box.collect(totals).stream()
                .sorted(Comparator.comparing(GroupTotal::name))
                .toList();
    }
}
