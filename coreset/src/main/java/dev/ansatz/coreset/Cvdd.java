package dev.ansatz.coreset;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.coreset.internal.oneclass.OneClassMethods;
import dev.ansatz.coreset.internal.oneclass.OneClassSettings;
import dev.ansatz.coreset.internal.oneclass.OneClassTraining;
import java.util.function.Consumer;

/**
 * Core vector data description: the problem of {@link Svdd}, solved to within ε by adding the worst row or knot, one at
 * a time. With knowledge it is CVDD-C.
 *
 * <p>Chu, Tsang and Kwok (2004), <cite>Scaling up support vector data description by using core-sets</cite>.
 */
public final class Cvdd extends OneClassTrainer<Cvdd> {
    private Cvdd(OneClassSettings settings) {
        super(settings);
    }

    /** Returns the trainer that trusts every row, with ε = 0.005 and a core set of at most 1000 rows. */
    public static Cvdd defaults() {
        return new Cvdd(new OneClassSettings()).withEpsilon(0.005).withMaxVectors(1000);
    }

    /**
     * Learns from rows in parts.
     */
    @Override
    public OneClassModel fitPartitions(PartitionedRows data, Run run) {
        return new OneClassTraining(data, settings, run).fit(new OneClassMethods.CvddMethod().startReport(this));
    }

    @Override
    Cvdd with(Consumer<OneClassSettings> change) {
        return new Cvdd(settings.with(change));
    }
}
