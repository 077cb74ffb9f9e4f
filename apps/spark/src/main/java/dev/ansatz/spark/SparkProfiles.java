package dev.ansatz.spark;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.revenue.LifetimeValue;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.Profiles;
import dev.ansatz.revenue.RevenueModel;
import dev.ansatz.revenue.internal.log.History;
import dev.ansatz.revenue.internal.log.Users;
import dev.ansatz.spark.internal.Box;
import dev.ansatz.spark.internal.Cache;
import dev.ansatz.spark.internal.Frames;
import dev.ansatz.spark.internal.Lazily;
import dev.ansatz.spark.internal.LogScan;
import dev.ansatz.spark.internal.RddPartitions;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * The users of an event log, spread over a cluster. They are equal to those that {@link LogReader} finds in a file of
 * the same events. The driver sees no event, and no more than a sample of the users. Closing releases the executors'
 * memory and disks.
 */
public final class SparkProfiles implements AutoCloseable {

    private static final int USERS_IN_A_BATCH = 4096;

    private final SparkSession spark;
    private final Cache cache;
    private final JavaRDD<History> histories;
    private final Users frame;
    private final long size;
    private final List<String> notices;

    private SparkProfiles(Dataset<Row> events, LogReader reader, Cache cache) {
        this.spark = events.sparkSession();
        this.cache = cache;
        LogScan.Result log = LogScan.of(events, reader.settings(), cache);
        this.histories = log.histories().filter(History::hasStarted);
        Map<Boolean, Long> counts = log.histories().map(History::hasStarted).countByValue();
        this.size = counts.getOrDefault(true, 0L);
        this.frame = log.outline().frame(size + counts.getOrDefault(false, 0L), size);
        this.notices = List.copyOf(RowSampling.concat(log.notices(), frame.notices()));
    }

    /**
     * Reads events, in any order, by a reader's columns and windows. A time may also be a date or a timestamp.
     *
     * @throws DataException if a column is missing, or a value cannot be read without a guess that might be wrong
     */
    public static SparkProfiles read(Dataset<Row> events, LogReader reader) {
        Cache cache = new Cache();
        try {
            return new SparkProfiles(events, reader, cache);
        } catch (Exception failure) {
            cache.close();
            throw failure;
        }
    }

    /** Returns the number of users. */
    public long size() {
        return size;
    }

    /** Returns what was skipped or assumed. */
    public List<String> notices() {
        return notices;
    }

    /** Returns a row for each user, as {@link Profiles#toTable} does. */
    public Dataset<Row> toDataFrame() {
        List<String> channels =
                frame.namesOf(new RddPartitions<>(batches(), cache).reduce(Users::usedChannelNumbers, (all, more) -> {
                    all.or(more);
                    return all;
                }));
        return spark.createDataFrame(
                batches()
                        .flatMap(users -> Frames.rowsOf(users.toTable(channels)).iterator()),
                Frames.schemaOf(frame.toTable(channels).columns(), ""));
    }

    /** Learns from up to 100,000 users. */
    public RevenueModel fit(LifetimeValue trainer) {
        return fit(trainer, LogScan.TRAINING_USERS, Run.defaults());
    }

    /** Learns on the driver from the users whose horizon is whole: from all, or from a sample of about so many. */
    public RevenueModel fit(LifetimeValue trainer, int mostUsers, Run run) {
        Users log = frame;
        JavaRDD<History> complete = histories.filter(log::isComplete);
        long count = complete.count();
        // With too few, the trainer needs the others to say what would help.
        Users sample =
                count < RowSampling.FEWEST && size > count ? sample(mostUsers) : sample(complete, count, mostUsers);
        return trainer.fit(sample, run);
    }

    /**
     * Predicts for every user, on the executors.
     *
     * @throws DataException if the log was not read with {@link LogReader#like} the model
     */
    public SparkForecast predict(RevenueModel model) {
        return new SparkForecast(this, model);
    }

    @Override
    public void close() {
        cache.close();
    }

    SparkSession spark() {
        return spark;
    }

    JavaRDD<Users> batches() {
        Users log = frame;
        return histories
                .mapPartitions(all -> Lazily.inLists(all, USERS_IN_A_BATCH))
                .map(log::with);
    }

    Users sample(int most) {
        return sample(histories, size, most);
    }

    private Users sample(JavaRDD<History> candidates, long count, int most) {
        double chance = (double) Require.atLeast("the number of training users", RowSampling.FEWEST, most) / count;
        return frame.with(
                Box.collect(candidates.filter(
                                history -> RowSampling.uniform(history.user().hashCode()) < chance))
                        .stream()
                        .sorted(Comparator.comparing(History::user, History.ID_ORDER))
                        .toList());
    }
}
