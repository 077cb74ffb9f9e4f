package dev.ansatz.spark.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Input;
import dev.ansatz.core.data.Scaling;
import dev.ansatz.core.model.Missing;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.model.PipelineTrainer;
import dev.ansatz.core.spi.Method;
import dev.ansatz.core.spi.Plugins;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.core.toolkit.plan.ConfiguredMethod;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.jspecify.annotations.Nullable;

/**
 * A fit, with its options checked.
 *
 * @param recipe the method and its options
 * @param scaling how features are scaled, or null for what suits the method
 * @param missing what is done about gaps
 * @param columns what the columns are for
 * @param sampleSize the most rows that the driver takes for starts and pictures
 */
public record FitPlan(
        ConfiguredMethod<?, ?, ?> recipe, @Nullable Scaling scaling, Missing missing, Columns columns, int sampleSize) {
    /** The usual limit of the sample. */
    public static final int SAMPLE_SIZE = 100_000;

    /** However wide the rows, the sample takes no more than 64 MB. */
    private static final int SAMPLE_VALUES = 1 << 23;

    /** Refuses a method that needs all its data on one machine. */
    public FitPlan {
        if (!(recipe.trainer() instanceof PartitionedTrainer)) {
            List<String> able = Plugins.methods().values().stream()
                    .filter(method -> method.defaults() instanceof PartitionedTrainer)
                    .map(Method::name)
                    .toList();
            throw new UsageException(
                    recipe.method().name() + " learns on one machine only, though Spark can score with its"
                            + " model; these learn on Spark: " + String.join(", ", able));
        }
        if (recipe.input().equals(Input.PROXIMITIES)) {
            throw new UsageException("a square matrix of proximities is for one machine; name a kernel on features");
        }
        if (recipe.input().isSequential() == columns.sequence().isEmpty()) {
            throw new UsageException(
                    recipe.input().isSequential()
                            ? "Spark spreads whole sequences over its executors; name the column that tells them"
                                    + " apart with --sequence (in Java, setSequenceCol)"
                            : "a column of sequences is only for hmm");
        }
        if (recipe.input().isSequential() && missing == Missing.DROP) {
            throw new UsageException(
                    "a step cannot be dropped, and its gap is simply not observed; leave out --missing");
        }
    }

    /** Learns from a data frame. */
    public Pipeline fit(Dataset<Row> frame, Run run) {
        return recipe.input().isSequential() ? SequenceFit.fit(frame, this, run) : RowFit.fit(frame, this, run);
    }

    PipelineTrainer trainer() {
        PipelineTrainer plain = recipe.asLastStep().withMissing(missing);
        return scaling == null ? plain : plain.withScaling(scaling);
    }

    boolean needsLabel() {
        return recipe.input().needsLabel();
    }

    int sampleRows(int width) {
        return Math.min(sampleSize, Math.max(RowSampling.FEWEST, SAMPLE_VALUES / width));
    }
}
