package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.MetricPlan;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.TrainingRows;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Generalized matrix LVQ: {@link Glvq} with the distance <i>|Ω(x − w)|²</i> from a row x to a prototype w, where the
 * matrix Ω is learned with the prototypes. The diagonal of ΩᵀΩ tells which features matter.
 *
 * <p>Schneider, Biehl and Hammer (2009), <cite>Adaptive relevance matrices in learning vector quantization</cite>.
 */
public final class Gmlvq extends LvqTrainer<Gmlvq> {
    private static final double USUAL_PENALTY = 0.3;

    private Gmlvq(Settings settings) {
        super("gmlvq", settings, Gmlvq::new, BETA, RANK, PENALTY, NULL_SPACE_CORRECTION);
    }

    /** Returns the trainer with one prototype for each class, an Ω of full rank and β = 10. */
    public static Gmlvq defaults() {
        return new Gmlvq(Settings.NONE);
    }

    /** Sets the slope β of the sigmoid. With 0, f is the identity. */
    public Gmlvq withBeta(double beta) {
        return with(BETA, beta);
    }

    /** Gives Ω at most this many rows, which start along the principal axes. Time and memory shrink in proportion. */
    public Gmlvq withRank(int rank) {
        return with(RANK, rank);
    }

    /**
     * Sets the weight of the penalty against a collapse onto a few directions. It stands beside the sum of the rows'
     * costs, so it matters less the more rows there are. The default is 0.3 for features of equal variance, and less
     * the more their variances differ.
     */
    public Gmlvq withPenalty(double weight) {
        return with(PENALTY, weight);
    }

    /** Sets whether directions in which the training rows do not vary lose their relevance. By default they do. */
    public Gmlvq withNullSpaceCorrection(boolean value) {
        return with(NULL_SPACE_CORRECTION, value);
    }

    /** Returns β. */
    public double beta() {
        return get(BETA);
    }

    /** Returns the maximum number of rows of Ω, if it was set. */
    public OptionalInt rank() {
        return findInteger(RANK);
    }

    /** Returns the weight of the penalty, if it was set. */
    public OptionalDouble penalty() {
        return findReal(PENALTY);
    }

    /** Tells whether directions in which the training rows do not vary lose their relevance. */
    public boolean correctsNullSpace() {
        return get(NULL_SPACE_CORRECTION);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    LvqModel fitRows(TrainingRows data, Run run) {
        MetricPlan metric = new MetricPlan(
                MetricPlan.Form.SHARED,
                rank().orElse(Integer.MAX_VALUE),
                penalty(),
                USUAL_PENALTY,
                correctsNullSpace());
        return RareClasses.fit(
                data, this, run, training -> training.minimize(new MarginCost(training.codebook(), beta()), metric));
    }
}
