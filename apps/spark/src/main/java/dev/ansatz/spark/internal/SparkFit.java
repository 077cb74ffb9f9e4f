package dev.ansatz.spark.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Method;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import java.util.function.BiConsumer;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * A fit that Spark can run.
 *
 * @param plan the method, its options and its preprocessing
 * @param sampleSize the most rows that the driver takes for starts and pictures
 */
public record SparkFit(FitPlan plan, int sampleSize) {
    /** The usual limit of the sample. */
    public static final int SAMPLE_SIZE = 100_000;

    /** However wide the rows, the sample takes no more than 64 MB. */
    private static final int SAMPLE_VALUES = 1 << 23;

    /** Refuses a plan that needs all its data on one machine, or does not go with this column of sequences. */
    public static void requirePossible(FitPlan plan, String sequence) {
        if (!(plan.method().trainer() instanceof PartitionedTrainer)) {
            List<String> able = Plugins.methods().values().stream()
                    .filter(method -> method.defaults() instanceof PartitionedTrainer)
                    .map(Method::name)
                    .toList();
            throw new UsageException(plan.name() + " learns on one machine only, though Spark can score with its"
                    + " model; these learn on Spark: " + String.join(", ", able));
        }
        if (plan.method().input().equals(Input.PROXIMITIES)) {
            throw new UsageException("a square matrix of proximities is for one machine; name a kernel on features");
        }
        if (plan.task().isSequential() == sequence.isEmpty()) {
            throw new UsageException(
                    plan.task().isSequential()
                            ? "Spark spreads whole sequences over its executors; name the column that tells them"
                                    + " apart with option `sequence`"
                            : "a column of sequences is only for hmm");
        }
        if (plan.task().isSequential() && plan.missing() == Missing.DROP) {
            throw new UsageException(
                    "a step cannot be dropped, and a missing value is simply not observed; leave out option `missing`");
        }
    }

    /** Learns from a data frame. */
    public Pipeline fit(Dataset<Row> frame, Columns columns, Run run) {
        requirePossible(plan, columns.sequence());
        SpreadTable table = FrameRows.spread(
                frame, columns.slots(frame, plan.method().input().needsLabel()));
        if (plan.task().isSequential() && columns.order().isEmpty()) {
            Steps.requireOneFileEach(frame, columns.sequence());
        }
        return fit(
                table, columns.order(), (census, sample) -> census.requireUsable(sample, columns, plan.missing()), run);
    }

    /**
     * Learns from a table whose columns have their roles. The steps of sequences are sorted by a column, unless it is
     * "".
     */
    public Pipeline fit(SpreadTable table, String order, Run run) {
        return fit(table, order, (census, sample) -> {}, run);
    }

    private Pipeline fit(SpreadTable table, String order, BiConsumer<Census, Table> check, Run run) {
        return plan.recordedIn(
                plan.task().isSequential()
                        ? SequenceFit.fit(table, order, this, check, run)
                        : RowFit.fit(table, this, check, run));
    }

    int sampleRows(int width) {
        return Math.min(sampleSize, Math.max(RowSampling.FEWEST, SAMPLE_VALUES / width));
    }
}
