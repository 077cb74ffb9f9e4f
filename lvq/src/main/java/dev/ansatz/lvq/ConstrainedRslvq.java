package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.lvq.internal.ConstrainedMixtureCost;
import dev.ansatz.lvq.internal.LvqMethods;
import dev.ansatz.lvq.internal.Settings;
import dev.ansatz.lvq.internal.Training;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * A Gaussian mixture for each class that pays a price α for each mistake: the fit minimises
 * <i>Σ −log Σ<sub>k of class y</sub> e<sup>−d<sub>k</sub>/2σ²</sup> + α Σ<sub>c ≠ y</sub> max(0, p(c | x) − p(y |
 * x))</i>.
 *
 * <p>This is RSLVQ OP of Hammer, Nebel, Riedel and Villmann, <cite>Enforcing interpretability in classification by
 * modelling constrained optimization problems using LVQ decision rules</cite>, with the slacks eliminated.
 */
public final class ConstrainedRslvq extends LvqTrainer<ConstrainedRslvq> {
    private static final ConstrainedRslvq DEFAULTS = new ConstrainedRslvq(Settings.constrained(30));

    private ConstrainedRslvq(Settings settings) {
        super(settings);
    }

    /** Returns the trainer with one prototype for each class, α = 30, and σ² the total variance of the data. */
    public static ConstrainedRslvq defaults() {
        return DEFAULTS;
    }

    /** Sets α. Once the prototypes are close, it acts like half of it does in {@link ConstrainedGlvq}. */
    public ConstrainedRslvq withAlpha(double alpha) {
        return with(copy -> copy.alpha = Require.nonNegative("alpha", alpha));
    }

    /** Sets σ, in the units of the features that the trainer sees. A small one leaves the fit at the class means. */
    public ConstrainedRslvq withSigma(double sigma) {
        return with(copy -> copy.sigma = OptionalDouble.of(Require.positive("sigma", sigma)));
    }

    /** Sets the width down to which the hinge on the posteriors is sharpened. The default is 1e-5. */
    public ConstrainedRslvq withSmoothing(double width) {
        return with(copy -> copy.smoothing = Require.positive("smoothing", width));
    }

    /** Returns α. */
    public double alpha() {
        return settings.alpha;
    }

    /** Returns σ, unless it comes from the data. */
    public OptionalDouble sigma() {
        return settings.sigma;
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
        Training training =
                new Training(data, settings, new LvqMethods.ConstrainedRslvqMethod().startReport(this), run);
        // The solver's data has variance 1, so this 2σ² makes σ² the variance.
        double width = training.chooseWidth(() -> 2);
        training.minimizeBySharpening(
                hinge -> new ConstrainedMixtureCost(training.codebook(), width, settings.alpha, hinge));
        return training.model();
    }

    @Override
    ConstrainedRslvq with(Consumer<Settings> change) {
        return new ConstrainedRslvq(settings.with(change));
    }
}
