package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.lvq.internal.LvqMethods;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.Settings;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Generalized matrix LVQ: {@link Glvq} with the distance <i>|Ω(x − w)|²</i>, where Ω is learned with the prototypes.
 * The diagonal of ΩᵀΩ tells which features matter.
 *
 * <p>Schneider, Biehl and Hammer (2009), <cite>Adaptive relevance matrices in learning vector quantization</cite>.
 */
public final class Gmlvq extends LvqTrainer<Gmlvq> {
    private static final Gmlvq DEFAULTS = new Gmlvq(new Settings());

    private Gmlvq(Settings settings) {
        super(settings);
    }

    /** Returns the trainer with one prototype for each class, a square Ω and β = 10. */
    public static Gmlvq defaults() {
        return DEFAULTS;
    }

    /** Sets the slope β of the sigmoid. With 0, f is the identity. */
    public Gmlvq withBeta(double beta) {
        return with(copy -> copy.beta = Require.nonNegative("beta", beta));
    }

    /** Gives Ω at most this many rows, which start along the principal axes. Time and memory shrink in proportion. */
    public Gmlvq withRank(int rank) {
        return with(copy -> copy.rank = OptionalInt.of(Require.atLeast("rank", 1, rank)));
    }

    /** Returns β. */
    public double beta() {
        return settings.beta;
    }

    /** Returns the most rows of Ω, unless it is square. */
    public OptionalInt rank() {
        return settings.rank;
    }

    /**
     * Learns from rows in parts.
     */
    @Override
    public LvqModel fitPartitions(PartitionedRows data, Run run) {
        return RareClasses.fit(data, settings, new LvqMethods.GmlvqMethod().startReport(this), run, training -> {
            training.addProjection(settings.rank.orElse(Integer.MAX_VALUE));
            training.minimize(new MarginCost(training.codebook(), settings.beta));
        });
    }

    @Override
    Gmlvq with(Consumer<Settings> change) {
        return new Gmlvq(settings.with(change));
    }
}
