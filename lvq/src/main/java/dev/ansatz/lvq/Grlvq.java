package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.MetricPlan;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.TrainingRows;
import java.util.OptionalDouble;

/**
 * Generalized relevance LVQ: {@link Glvq} with the distance <i>Σ λ<sub>j</sub>(x<sub>j</sub> − w<sub>j</sub>)²</i> from
 * a row x to a prototype w, where the relevances λ are learned with the prototypes. Time and memory grow only in
 * proportion to the number of features.
 *
 * <p>Hammer and Villmann (2002), <cite>Generalized relevance learning vector quantization</cite>.
 */
public final class Grlvq extends LvqTrainer<Grlvq> {
    private static final double USUAL_PENALTY = 0.3;

    private Grlvq(Settings settings) {
        super("grlvq", settings, Grlvq::new, BETA, PENALTY);
    }

    /** Returns the trainer with one prototype for each class and β = 10. */
    public static Grlvq defaults() {
        return new Grlvq(Settings.NONE);
    }

    /** Sets the slope β of the sigmoid. With 0, f is the identity. */
    public Grlvq withBeta(double beta) {
        return with(BETA, beta);
    }

    /**
     * Sets the weight of the penalty against a collapse onto a few directions. It stands beside the sum of the rows'
     * costs, so it matters less the more rows there are. The default is 0.3 for features of equal variance, and less
     * the more their variances differ.
     */
    public Grlvq withPenalty(double weight) {
        return with(PENALTY, weight);
    }

    /** Returns β. */
    public double beta() {
        return get(BETA);
    }

    /** Returns the weight of the penalty, if it was set. */
    public OptionalDouble penalty() {
        return findReal(PENALTY);
    }

    @Override
    LvqModel fitRows(TrainingRows data, Run run) {
        MetricPlan metric = new MetricPlan(MetricPlan.Form.DIAGONAL, 1, penalty(), USUAL_PENALTY, true);
        return RareClasses.fit(
                data, this, run, training -> training.minimize(new MarginCost(training.codebook(), beta()), metric));
    }
}
