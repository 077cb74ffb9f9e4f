package dev.ansatz.spark.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Names;
import dev.ansatz.core.toolkit.format.ReadOptions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.read.Records;
import dev.ansatz.revenue.LogReader;
import dev.ansatz.revenue.internal.log.History;
import dev.ansatz.revenue.internal.log.LogPart;
import dev.ansatz.revenue.internal.log.LogPass;
import dev.ansatz.revenue.internal.log.LogSettings;
import dev.ansatz.revenue.internal.log.Windows;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** Turns a data frame of events into each user's history, reading it once. */
public final class LogScan {
    /** The most users that a fit learns from, unless it is told otherwise. */
    public static final int TRAINING_USERS = 100_000;

    /** So many events are summed up by user before they go to the disk. It bounds a task's memory. */
    private static final int CHUNK = 400_000;

    private LogScan() {}

    /**
     * The users of a log.
     *
     * @param outline the log without its users
     * @param histories everybody, also those who have no first day
     * @param notices what was noticed about the columns
     */
    public record Result(LogPart outline, JavaRDD<History> histories, List<String> notices) {}

    /** Settles the columns on the driver, sums up the events where they are, and sends each sum to its user. */
    public static Result of(Dataset<Row> events, LogSettings given, Cache cache) {
        LogPass trial = new LogPass(given, Run.defaults());
        List<String> all = List.of(events.columns());
        trial.add(Records.of("the log", all, Collections.emptyIterator(), given.format));
        LogSettings settings = trial.part().settings();
        // Columns that are named by their number must keep their places, so the others are blanked and not dropped.
        Set<Integer> used = Stream.concat(settings.columns.values().stream(), Stream.of("currency"))
                .filter(name -> !name.isEmpty())
                .map(name -> Names.find(name, all))
                .collect(Collectors.toSet());
        Dataset<Row> needed = events.select(IntStream.range(0, all.size())
                .mapToObj(i -> (used.contains(i)
                                ? Slot.column(requirePlain(events.schema().fields()[i]))
                                : functions.lit(null))
                        .as(all.get(i)))
                .toArray(org.apache.spark.sql.Column[]::new));
        JavaRDD<LogPart> parts = cache.hold(
                needed.javaRDD().mapPartitions(rows -> parts(rows, all, settings)), StorageLevel.DISK_ONLY());
        LogPart outline = new RddPartitions<>(parts, cache).reduce(LogPart::outline, LogPart::plus);
        outline.requireSettled();
        Windows windows = settings.windows();
        int partitions = Math.max(parts.getNumPartitions(), parts.context().defaultParallelism());
        JavaRDD<History> histories = parts.flatMap(
                        part -> part.histories(outline).iterator())
                .keyBy(History::user)
                .reduceByKey((one, other) -> one.absorb(other, windows), partitions)
                .map(user -> user._2().withoutLateCampaign(windows));
        return new Result(
                outline,
                cache.hold(histories, StorageLevel.MEMORY_AND_DISK_SER()),
                RowSampling.concat(trial.notices(), zoneNotice(events, settings)));
    }

    /** Spark makes timestamps from text in its session's zone, and we cut them into days in the reader's. */
    private static List<String> zoneNotice(Dataset<Row> events, LogSettings settings) {
        int time = Names.find(settings.columns.getOrDefault(LogReader.Field.TIME, ""), List.of(events.columns()));
        ZoneId session = ZoneId.of(events.sparkSession().conf().get("spark.sql.session.timeZone"), ZoneId.SHORT_IDS);
        boolean differs = events.schema().fields()[time].dataType() instanceof TimestampType
                && !session.normalized().equals(settings.zone.normalized());
        return differs
                ? List.of("days end at midnight in " + settings.zone + ", but Spark's session is in " + session
                        + "; if that is meant, use --zone")
                : List.of();
    }

    private static Iterator<LogPart> parts(Iterator<Row> rows, List<String> columns, LogSettings settings) {
        char mark = settings.format.find(ReadOptions.DECIMAL).orElse('.');
        Iterator<List<String>> cells =
                Lazily.stream(rows).map(row -> cells(row, mark)).iterator();
        Records records =
                Records.of("the log's partition " + TaskContext.getPartitionId(), columns, cells, settings.format);
        return Stream.generate(() -> records)
                .takeWhile(same -> cells.hasNext())
                .map(same -> {
                    LogPass pass = new LogPass(settings, RddPartitions.taskRun());
                    pass.add(same, CHUNK);
                    return pass.part();
                })
                .iterator();
    }

    private static String requirePlain(StructField field) {
        if (!Slot.isPlain(field.dataType())) {
            throw new DataException("column " + Messages.quote(field.name()) + " is of the type "
                    + field.dataType().simpleString() + "; a log's columns are strings, numbers, dates or times");
        }
        return field.name();
    }

    private static List<String> cells(Row row, char decimalMark) {
        String[] cells = new String[row.size()];
        Arrays.setAll(cells, i -> text(row.get(i), decimalMark));
        return Arrays.asList(cells);
    }

    /** Spells a value as a file would, so that one reader's rules hold for both. */
    private static String text(@Nullable Object value, char decimalMark) {
        if (value == null || value instanceof String) {
            return Objects.toString(value, "");
        }
        if (value instanceof Timestamp time) {
            return time.toInstant().toString();
        }
        if (value instanceof BigDecimal exact) {
            return exact.stripTrailingZeros().toPlainString().replace('.', decimalMark);
        }
        if (value instanceof Double || value instanceof Float) {
            double number = ((Number) value).doubleValue();
            if (number == (long) number) {
                return Long.toString((long) number);
            }
            return Double.isFinite(number) ? text(new BigDecimal(value.toString()), decimalMark) : value.toString();
        }
        return value.toString();
    }
}
