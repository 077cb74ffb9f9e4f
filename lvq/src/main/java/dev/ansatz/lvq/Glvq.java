package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.TrainingRows;

/**
 * Generalized LVQ. It minimises <i>Σ f(μ)</i> with <i>μ = (d⁺ − d⁻) / (d⁺ + d⁻)</i>, where d⁺ and d⁻ are a row's
 * squared distances to the nearest prototype of its own class and of any other, and <i>f(μ) = 1 / (1 +
 * e<sup>−βμ</sup>)</i>.
 *
 * <p>Sato and Yamada (1996), <cite>Generalized learning vector quantization</cite>.
 */
public final class Glvq extends LvqTrainer<Glvq> {
    private Glvq(Settings settings) {
        super("glvq", settings, Glvq::new, BETA);
    }

    /** Returns the trainer with one prototype for each class and β = 10. */
    public static Glvq defaults() {
        return new Glvq(Settings.NONE);
    }

    /** Sets the slope β of the sigmoid. With 0, f is the identity. */
    public Glvq withBeta(double beta) {
        return with(BETA, beta);
    }

    /** Returns β. */
    public double beta() {
        return get(BETA);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    LvqModel fitRows(TrainingRows data, Run run) {
        return RareClasses.fit(
                data, this, run, training -> training.minimize(new MarginCost(training.codebook(), beta())));
    }
}
