package dev.ansatz.coreset;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.coreset.internal.oneclass.OneClassMethods;
import dev.ansatz.coreset.internal.oneclass.OneClassSettings;
import dev.ansatz.coreset.internal.oneclass.OneClassTraining;
import java.util.function.Consumer;

/**
 * Support vector data description with squared slack, solved exactly: ε is 0. With knowledge it is SVDD-C.
 *
 * <p>Tax and Duin (2004), <cite>Support vector data description</cite>.
 */
public final class Svdd extends OneClassTrainer<Svdd> {
    private Svdd(OneClassSettings settings) {
        super(settings);
    }

    /** Returns the trainer that trusts every row, with at most 2000 support vectors. */
    public static Svdd defaults() {
        return new Svdd(new OneClassSettings());
    }

    /**
     * Learns from rows in parts.
     */
    @Override
    public OneClassModel fitPartitions(PartitionedRows data, Run run) {
        return new OneClassTraining(data, settings, run).fit(new OneClassMethods.SvddMethod().startReport(this));
    }

    @Override
    Svdd with(Consumer<OneClassSettings> change) {
        return new Svdd(settings.with(change));
    }
}
