package dev.ansatz.spark;

import dev.ansatz.core.data.Table;
import dev.ansatz.revenue.Forecast;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.campaign.CampaignCosts;
import dev.ansatz.revenue.campaign.GroupTotal;
import dev.ansatz.revenue.distributed.DistributedTotals;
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
    /** The number of users that are sampled to test for drift. */
    private static final int DRIFT_SAMPLE = 20_000;

    private final SparkProfiles profiles;
    private final JavaRDD<Forecast> predictions;
    private final Broadcast<Carried> model;
    private final Forecast ofSample;

    SparkForecast(SparkProfiles profiles, RevenueModel fitted) {
        this.profiles = profiles;
        this.ofSample = fitted.predict(profiles.sample(DRIFT_SAMPLE));
        Broadcast<Carried> sent = new Carried(fitted).sentTo(profiles.spark());
        this.model = sent;
        this.predictions = profiles.batches()
                .map(users -> sent.value().model(RevenueModel.class).predict(users, RddPartitions.taskRun()));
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
        return DistributedTotals.table(GroupTotal.By.CAMPAIGN, totals(GroupTotal.By.CAMPAIGN, false));
    }

    /** Returns a row for each campaign, with a verdict on those whose total cost is given. */
    public Table byCampaign(Map<String, Double> costs) {
        return byCampaign(new CampaignCosts(costs, false), notice -> {});
    }

    /** Like {@link #byCampaign(Map)}, with costs that were read from a file. Notices name campaigns without users. */
    public Table byCampaign(CampaignCosts costs, Consumer<String> notices) {
        return DistributedTotals.verdicts(totals(GroupTotal.By.CAMPAIGN, true), costs, notices);
    }

    /** Returns a row for each week in which users began. */
    public Table byWeek() {
        return DistributedTotals.table(GroupTotal.By.WEEK, totals(GroupTotal.By.WEEK, false));
    }

    /** Returns warnings, such as of drift. They come from a sample of about 20,000 users, and count those. */
    public List<String> notices() {
        return ofSample.notices();
    }

    /** Groups the users' values on the executors, sums each group there, and returns the totals sorted by name. */
    private List<GroupTotal> totals(GroupTotal.By by, boolean withOutlookIntervals) {
        Broadcast<Carried> sent = model;
        JavaRDD<GroupTotal> totals = Box.groups(
                        predictions.flatMap(
                                some -> DistributedTotals.values(some).iterator()),
                        by::key,
                        predictions.getNumPartitions())
                .map(group -> DistributedTotals.total(
                        sent.value().model(RevenueModel.class), by, group, withOutlookIntervals));
        return Box.collect(totals).stream()
                .sorted(Comparator.comparing(GroupTotal::name))
                .toList();
    }
}
