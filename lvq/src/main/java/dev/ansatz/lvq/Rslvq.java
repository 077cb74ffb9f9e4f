package dev.ansatz.lvq;

import dev.ansatz.core.Run;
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

    private Rslvq(Settings settings) {
        super("rslvq", settings, Rslvq::new, SIGMA);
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
        training.minimize(new PosteriorCost(training.codebook(), width));
        return training.model();
    }
}
