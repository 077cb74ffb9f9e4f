package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.lvq.internal.MarginCost;
import dev.ansatz.lvq.internal.MetricPlan;
import dev.ansatz.lvq.internal.RareClasses;
import dev.ansatz.lvq.internal.TrainingRows;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * Localized generalized matrix LVQ: {@link Gmlvq} with a matrix Ω for each prototype or class. The class boundaries are
 * then quadratic, and each class has its own relevances.
 *
 * <p>Schneider, Biehl and Hammer (2009), <cite>Adaptive relevance matrices in learning vector quantization</cite>.
 */
public final class Lgmlvq extends LvqTrainer<Lgmlvq> {
    private static final double USUAL_PENALTY = 0.1;

    private static final Setting<MatrixPer> MATRIX_PER = Setting.choice(
                    "matrix-per", MatrixPer.class, "What has a matrix of its own.")
            .withDefault(MatrixPer.PROTOTYPE);

    /** What has a matrix of its own. */
    public enum MatrixPer {
        /** Each prototype. */
        PROTOTYPE,
        /** Each class, whose prototypes share it. */
        CLASS
    }

    private Lgmlvq(Settings settings) {
        super("lgmlvq", settings, Lgmlvq::new, BETA, RANK, MATRIX_PER, PENALTY, NULL_SPACE_CORRECTION);
    }

    /** Returns the trainer with one prototype for each class, an Ω of full rank for each, and β = 10. */
    public static Lgmlvq defaults() {
        return new Lgmlvq(Settings.NONE);
    }

    /** Sets the slope β of the sigmoid. With 0, f is the identity. */
    public Lgmlvq withBeta(double beta) {
        return with(BETA, beta);
    }

    /**
     * Gives each Ω at most this many rows, which start along the principal axes. Time and memory shrink in proportion.
     */
    public Lgmlvq withRank(int rank) {
        return with(RANK, rank);
    }

    /** Sets what has a matrix of its own. The default is each prototype. */
    public Lgmlvq withMatrixPer(MatrixPer owner) {
        return with(MATRIX_PER, owner);
    }

    /**
     * Sets the weight of the penalty against a collapse onto a few directions. It stands beside the sum of the rows'
     * costs, so it matters less the more rows there are. The default is 0.1 for features of equal variance, and less
     * the more their variances differ.
     */
    public Lgmlvq withPenalty(double weight) {
        return with(PENALTY, weight);
    }

    /** Sets whether directions in which the training rows do not vary lose their relevance. By default they do. */
    public Lgmlvq withNullSpaceCorrection(boolean value) {
        return with(NULL_SPACE_CORRECTION, value);
    }

    /** Returns β. */
    public double beta() {
        return get(BETA);
    }

    /** Returns the maximum number of rows of each Ω, if it was set. */
    public OptionalInt rank() {
        return findInteger(RANK);
    }

    /** Returns what has a matrix of its own. */
    public MatrixPer matrixPer() {
        return get(MATRIX_PER);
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
    LvqModel fitRows(TrainingRows data, Run run) {
        MetricPlan metric = new MetricPlan(
                matrixPer() == MatrixPer.CLASS ? MetricPlan.Form.BY_CLASS : MetricPlan.Form.BY_PROTOTYPE,
                rank().orElse(Integer.MAX_VALUE),
                penalty(),
                USUAL_PENALTY,
                correctsNullSpace());
        return RareClasses.fit(
                data, this, run, training -> training.minimize(new MarginCost(training.codebook(), beta()), metric));
    }
}
