package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.lvq.internal.ConstrainedDistanceCost;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.TrainingRows;

/**
 * Learns prototypes that stay typical of their class. The fit minimises <i>Σ d⁺ + α·max(0, d⁺ − d⁻)</i>, where d⁺ and
 * d⁻ are a row's squared distances to the nearest prototype of its own class and of any other, and α weights the hinge
 * loss. With α = 0 that is k-means within each class.
 *
 * <p>This is GLVQ OP2 of Hammer, Nebel, Riedel and Villmann, <cite>Enforcing interpretability in classification by
 * modelling constrained optimization problems using LVQ decision rules</cite>, with the slack variables eliminated.
 * Their OP1, which allows no misclassification, is the limit of a large α.
 */
public final class ConstrainedGlvq extends LvqTrainer<ConstrainedGlvq> {
    private ConstrainedGlvq(Settings settings) {
        super("constrained-glvq", settings, ConstrainedGlvq::new, ALPHA, SMOOTHING);
    }

    /** Returns the trainer with one prototype for each class and α = 15. */
    public static ConstrainedGlvq defaults() {
        return new ConstrainedGlvq(CONSTRAINED);
    }

    /** Sets the weight α of the hinge loss, which has no unit. */
    public ConstrainedGlvq withAlpha(double alpha) {
        return with(ALPHA, alpha);
    }

    /** Sets the final width of the smoothed hinge, as a share of the data's variance. The default is 1e-5. */
    public ConstrainedGlvq withSmoothing(double width) {
        return with(SMOOTHING, width);
    }

    /** Returns α. */
    public double alpha() {
        return get(ALPHA);
    }

    /** Returns the final width of the smoothed hinge. */
    public double smoothing() {
        return get(SMOOTHING);
    }

    @Override
    LvqModel fitRows(TrainingRows data, Run run) {
        return RareClasses.fit(
                data,
                this,
                run,
                training -> training.minimizeByContinuation(
                        smoothing(), hinge -> new ConstrainedDistanceCost(training.codebook(), alpha(), hinge)));
    }
}
