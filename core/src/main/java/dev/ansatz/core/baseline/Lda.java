package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.Discriminants;
import dev.ansatz.core.baseline.internal.LdaMethod;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.solve.TrainingData;

/**
 * Linear discriminant analysis: each class is a Gaussian with its own mean μ and the pooled covariance Σ, and its prior
 * π is its share of the rows. The posteriors are the softmax of <i>xᵀΣ⁻¹μ − ½ μᵀΣ⁻¹μ + log π</i>. Instances are
 * immutable.
 */
public final class Lda implements Trainer<LabeledData, LdaModel> {
    private static final Lda DEFAULTS = new Lda(1e-6);

    private final double shrinkage;

    private Lda(double shrinkage) {
        this.shrinkage = Require.positive("shrinkage", shrinkage);
    }

    /** Returns the trainer with a shrinkage of 1e-6. */
    public static Lda defaults() {
        return DEFAULTS;
    }

    /** Sets the share of Σ's mean diagonal that is added to its diagonal. Raise it when rows are few. */
    public Lda withShrinkage(double share) {
        return new Lda(share);
    }

    /** Returns the shrinkage. */
    public double shrinkage() {
        return shrinkage;
    }

    @Override
    public LdaModel fit(LabeledData data, Run run) {
        TrainingData.requireClasses(data);
        return Discriminants.fit(data, shrinkage, new LdaMethod().startReport(this), run);
    }
}
