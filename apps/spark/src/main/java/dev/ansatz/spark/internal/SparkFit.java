package dev.ansatz.spark.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.spi.Method;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.core.toolkit.plan.FitPlan;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/**
 * A fit that Spark can run.
 *
 * @param plan the method, its options and its preprocessing
 * @param columns what the columns are for
 * @param sampleSize the most rows that the driver takes for starts and pictures
 */
public record SparkFit(FitPlan plan, Columns columns, int sampleSize) {
    /** The usual limit of the sample. */
    public static final int SAMPLE_SIZE = 100_000;

    /** However wide the rows, the sample takes no more than 64 MB. */
    private static final int SAMPLE_VALUES = 1 << 23;

    /** Checks that the fit is possible. */
    public SparkFit {
        requirePossible(plan, columns.sequence());
    }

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
    public Pipeline fit(Dataset<Row> frame, Run run) {
        return plan.task().isSequential() ? SequenceFit.fit(frame, this, run) : RowFit.fit(frame, this, run);
    }

    int sampleRows(int width) {
        return Math.min(sampleSize, Math.max(RowSampling.FEWEST, SAMPLE_VALUES / width));
    }
}
