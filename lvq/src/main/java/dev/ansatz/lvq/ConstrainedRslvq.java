package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.lvq.internal.ConstrainedMixtureCost;
import dev.ansatz.lvq.internal.LvqTraining;
import dev.ansatz.lvq.internal.TrainingRows;
import java.util.OptionalDouble;

/**
 * Learns a Gaussian mixture for each class, with a penalty for misclassified rows. For a row x of class y, with the
 * squared distance d<sub>k</sub> to prototype k, the cost is <i>−log Σ<sub>k of class y</sub>
 * e<sup>−d<sub>k</sub>/2σ²</sup> + α Σ<sub>c ≠ y</sub> max(0, p(c | x) − p(y | x))</i>. Here σ is the width of the
 * Gaussians, and α the weight of the hinge loss.
 *
 * <p>This is RSLVQ OP of Hammer, Nebel, Riedel and Villmann, <cite>Enforcing interpretability in classification by
 * modelling constrained optimization problems using LVQ decision rules</cite>, with the slack variables eliminated.
 */
public final class ConstrainedRslvq extends LvqTrainer<ConstrainedRslvq> {
    private ConstrainedRslvq(Settings settings) {
        super("constrained-rslvq", settings, ConstrainedRslvq::new, ALPHA, SIGMA, SMOOTHING);
    }

    /** Returns the trainer with one prototype for each class, α = 30, and σ² the total variance of the data. */
    public static ConstrainedRslvq defaults() {
        return new ConstrainedRslvq(CONSTRAINED.with(ALPHA, 30.0));
    }

    /** Sets the weight α of the hinge loss. For close prototypes it acts as α/2 does in {@link ConstrainedGlvq}. */
    public ConstrainedRslvq withAlpha(double alpha) {
        return with(ALPHA, alpha);
    }

    /** Sets σ, in the units of the features that the trainer sees. A small one leaves the fit at the class means. */
    public ConstrainedRslvq withSigma(double sigma) {
        return with(SIGMA, sigma);
    }

    /** Sets the final width of the smoothed hinge on the posteriors. The default is 1e-5. */
    public ConstrainedRslvq withSmoothing(double width) {
        return with(SMOOTHING, width);
    }

    /** Returns α. */
    public double alpha() {
        return get(ALPHA);
    }

    /** Returns σ, unless it comes from the data. */
    public OptionalDouble sigma() {
        return findReal(SIGMA);
    }

    /** Returns the final width of the smoothed hinge. */
    public double smoothing() {
        return get(SMOOTHING);
    }

    @Override
    LvqModel fitRows(TrainingRows data, Run run) {
        LvqTraining training = new LvqTraining(data, this, startReport(), run);
        // The solver sees data of total variance 1, so 2σ² = 2 makes σ² that variance.
        double width = training.chooseWidth(sigma(), () -> 2);
        training.minimizeByContinuation(
                smoothing(), hinge -> new ConstrainedMixtureCost(training.codebook(), width, alpha(), hinge));
        return training.model();
    }
}
