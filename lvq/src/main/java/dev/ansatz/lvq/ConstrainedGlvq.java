package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.lvq.internal.ConstrainedDistanceCost;
import dev.ansatz.lvq.internal.LvqMethods;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.Settings;
import java.util.function.Consumer;

/**
 * Prototypes that stay typical of their class, and pay a price α for each mistake: the fit minimises
 * <i>Σ d⁺ + α·max(0, d⁺ − d⁻)</i>. With α = 0 that is k-means within each class.
 *
 * <p>This is GLVQ OP2 of Hammer, Nebel, Riedel and Villmann, <cite>Enforcing interpretability in classification by
 * modelling constrained optimization problems using LVQ decision rules</cite>, with the slacks eliminated. Their OP1,
 * which allows no mistake, is the limit of a large α.
 */
public final class ConstrainedGlvq extends LvqTrainer<ConstrainedGlvq> {
    private static final ConstrainedGlvq DEFAULTS = new ConstrainedGlvq(Settings.constrained(15));

    private ConstrainedGlvq(Settings settings) {
        super(settings);
    }

    /** Returns the trainer with one prototype for each class and α = 15. */
    public static ConstrainedGlvq defaults() {
        return DEFAULTS;
    }

    /** Sets α, which has no unit. */
    public ConstrainedGlvq withAlpha(double alpha) {
        return with(copy -> copy.alpha = Require.nonNegative("alpha", alpha));
    }

    /** Sets the width down to which the hinge is sharpened, as a share of the data's variance. The default is 1e-5. */
    public ConstrainedGlvq withSmoothing(double width) {
        return with(copy -> copy.smoothing = Require.positive("smoothing", width));
    }

    /** Returns α. */
    public double alpha() {
        return settings.alpha;
    }

    /** Returns the last width of the hinge. */
    public double smoothing() {
        return settings.smoothing;
    }

    /**
     * Learns from rows in parts.
     */
    @Override
    public LvqModel fitPartitions(PartitionedRows data, Run run) {
        return RareClasses.fit(
                data,
                settings,
                new LvqMethods.ConstrainedGlvqMethod().startReport(this),
                run,
                training -> training.minimizeBySharpening(
                        hinge -> new ConstrainedDistanceCost(training.codebook(), settings.alpha, hinge)));
    }

    @Override
    ConstrainedGlvq with(Consumer<Settings> change) {
        return new ConstrainedGlvq(settings.with(change));
    }
}
