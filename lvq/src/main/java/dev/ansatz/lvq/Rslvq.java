package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.prototype.PosteriorCost;
import dev.ansatz.lvq.internal.LvqTraining;
import dev.ansatz.lvq.internal.TrainingRows;
import java.util.OptionalDouble;

/**
 * Robust soft LVQ. Each prototype is a Gaussian of width σ, and the fit minimises <i>−Σ log p(y | x)</i> over the rows
 * x with their classes y. The model gives class posteriors. On separable data the cost has no minimum, and the
 * prototypes drift away from the data.
 *
 * <p>Seo and Obermayer (2003), <cite>Soft learning vector quantization</cite>.
 */
public final class Rslvq extends LvqTrainer<Rslvq> {
    private static final double WIDTH_PER_MARGIN = 0.1;

    private static final double SPARSE_PENALTY = 0.3;
    private static final Setting<Double> RIDGE = Setting.real(
            "penalty",
            Require::nonNegative,
            "Weight of the penalty that draws the prototypes towards the mean row; auto is 0, or for sparse rows 0.3.");

    private Rslvq(Settings settings) {
        super("rslvq", settings, Rslvq::new, SIGMA, RIDGE);
    }

    /**
     * Returns the trainer with one prototype for each class. Its 2σ² is a tenth of the initial mean of |d⁺ − d⁻|, with
     * d⁺ and d⁻ as in {@link Glvq}.
     */
    public static Rslvq defaults() {
        return new Rslvq(Settings.NONE);
    }

    /** Sets σ, in the units of the features that the trainer sees. */
    public Rslvq withSigma(double sigma) {
        return with(SIGMA, sigma);
    }

    /**
     * Sets the weight λ of the penalty <i>½ λ Σ |s (w − m) / σ²|²</i> on the prototypes w, where m is the mean row and
     * s the rows' root mean squared distance from it. The default is 0, or for sparse rows 0.3.
     */
    public Rslvq withPenalty(double weight) {
        return with(RIDGE, weight);
    }

    /** Returns the weight of the penalty, if it was set. */
    public OptionalDouble penalty() {
        return findReal(RIDGE);
    }

    /** Returns σ, unless it comes from the data. */
    public OptionalDouble sigma() {
        return findReal(SIGMA);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    LvqModel fitRows(TrainingRows data, Run run) {
        LvqTraining training = new LvqTraining(data, this, startReport(), run);
        double width = training.chooseWidth(sigma(), () -> WIDTH_PER_MARGIN * training.meanAbsoluteMargin());
        training.minimize(new PosteriorCost(training.codebook(), width), width, penalty(), SPARSE_PENALTY);
        return training.model();
    }
}
