package dev.ansatz.core.baseline;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.Discriminants;
import dev.ansatz.core.baseline.internal.SparseDiscriminants;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.List;

/**
 * Linear discriminant analysis: each class is a Gaussian with its own mean μ and the pooled covariance Σ, and its prior
 * π is its share of the rows. The posteriors are the softmax of <i>xᵀΣ⁻¹μ − ½ μᵀΣ⁻¹μ + log π</i>. Instances are
 * immutable.
 */
public final class Lda extends Configurable<Lda> implements Trainer<LabeledData, LdaModel> {
    private static final Setting<Double> SHRINKAGE = Setting.real(
            "shrinkage",
            Require::positive,
            "Share of the mean variance that is added to each variance; auto is 1e-6, or for sparse rows,"
                    + " features / rows.");

    private static final double DENSE_SHRINKAGE = 1e-6;

    private Lda(Settings settings) {
        super("lda", settings, Lda::new, List.of(SHRINKAGE));
    }

    /** Returns the trainer with a shrinkage of 1e-6, or for sparse rows, of features / rows. */
    public static Lda defaults() {
        return new Lda(Settings.NONE);
    }

    /** Sets the share of Σ's mean diagonal that is added to its diagonal. Raise it when rows are few. */
    public Lda withShrinkage(double share) {
        return with(SHRINKAGE, share);
    }

    /** Returns the shrinkage: the one that was set, or else that of dense rows. */
    public double shrinkage() {
        return find(SHRINKAGE).orElse(DENSE_SHRINKAGE);
    }

    @Override
    public boolean takesSparse() {
        return true;
    }

    @Override
    public LdaModel fit(LabeledData data, Run run) {
        TrainingData.requireClasses(data);
        if (data.features().isSparse()) {
            double share = find(SHRINKAGE).orElseGet(() -> SparseDiscriminants.usualShrinkage(data));
            return SparseDiscriminants.fit(data, share, withShrinkage(share).startReport(), run);
        }
        return Discriminants.fit(data, shrinkage(), withShrinkage(shrinkage()).startReport(), run);
    }
}
