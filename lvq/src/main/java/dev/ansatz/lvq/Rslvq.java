package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.prototype.PosteriorCost;
import dev.ansatz.lvq.internal.LvqMethods;
import dev.ansatz.lvq.internal.Settings;
import dev.ansatz.lvq.internal.Training;
import java.util.OptionalDouble;
import java.util.function.Consumer;

/**
 * Robust soft LVQ. Each prototype is a Gaussian of width σ, and the fit minimises <i>−Σ log p(y | x)</i>. The model
 * gives class posteriors. On separable data the cost has no minimum, and the prototypes drift away from the data.
 *
 * <p>Seo and Obermayer (2003), <cite>Soft learning vector quantization</cite>.
 */
public final class Rslvq extends LvqTrainer<Rslvq> {
    private static final Rslvq DEFAULTS = new Rslvq(new Settings());
    private static final double WIDTH_PER_GAP = 0.1;

    private Rslvq(Settings settings) {
        super(settings);
    }

    /** Returns the trainer with one prototype for each class, and 2σ² a tenth of the mean |d⁺ − d⁻| at the start. */
    public static Rslvq defaults() {
        return DEFAULTS;
    }

    /** Sets σ, in the units of the features that the trainer sees. */
    public Rslvq withSigma(double sigma) {
        return with(copy -> copy.sigma = OptionalDouble.of(Require.positive("sigma", sigma)));
    }

    /** Returns σ, unless it comes from the data. */
    public OptionalDouble sigma() {
        return settings.sigma;
    }

    /**
     * Learns from rows in parts.
     */
    @Override
    public LvqModel fitPartitions(PartitionedRows data, Run run) {
        Training training = new Training(data, settings, new LvqMethods.RslvqMethod().startReport(this), run);
        double width = training.chooseWidth(() -> WIDTH_PER_GAP * training.meanGap());
        training.minimize(new PosteriorCost(training.codebook(), width));
        return training.model();
    }

    @Override
    Rslvq with(Consumer<Settings> change) {
        return new Rslvq(settings.with(change));
    }
}
