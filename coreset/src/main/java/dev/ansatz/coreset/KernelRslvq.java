package dev.ansatz.coreset;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.coreset.internal.prototypes.KernelChoice;
import dev.ansatz.coreset.internal.prototypes.KernelRslvqMethod;
import dev.ansatz.coreset.internal.prototypes.RslvqSettings;
import dev.ansatz.coreset.internal.prototypes.RslvqTraining;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.ToDoubleBiFunction;

/**
 * Robust soft LVQ in a kernel's feature space. It minimises <i>−Σ log p(y | x)</i> over all rows, where prototype k is
 * at the squared distance <i>k(x, x) − 2 γ<sub>k</sub>·κ(x) + γ<sub>k</sub>ᵀKγ<sub>k</sub></i> and κ(x) holds the
 * kernel values of x with a small basis. Trainers are immutable.
 *
 * <p>Schleif, Zhu and Hammer, <cite>Sparse prototype representation by core sets</cite>.
 */
public final class KernelRslvq
        implements Trainer<LabeledData, KernelRslvqModel>, PartitionedTrainer<PartitionedRows, KernelRslvqModel> {
    private final RslvqSettings settings;

    private KernelRslvq(RslvqSettings settings) {
        this.settings = settings;
    }

    /**
     * Returns the trainer with the ELM kernel, which wants standardised features, and two prototypes for each class.
     */
    public static KernelRslvq defaults() {
        return new KernelRslvq(new RslvqSettings());
    }

    /** Sets the kernel. */
    public KernelRslvq withKernel(Kernel kernel) {
        return withKernel(kernel.toString());
    }

    /**
     * Sets the kernel by a text as for {@link Kernels#parse}, but a missing γ is derived from the data. With
     * {@code precomputed} the rows are a square matrix of similarities, and with {@code dissimilarity} one of squared
     * distances or the like.
     */
    public KernelRslvq withKernel(String text) {
        return with(copy -> copy.kernel = new KernelChoice(text));
    }

    /** Sets the number of prototypes in each class. */
    public KernelRslvq withPrototypesPerClass(int count) {
        return with(copy -> copy.prototypesPerClass = Require.atLeast("prototypes", 1, count));
    }

    /** Sets which rows form the basis. The default is {@link Basis#CORESET}. */
    public KernelRslvq withBasis(Basis basis) {
        return with(copy -> copy.basis = Objects.requireNonNull(basis));
    }

    /** Sets the size of a random basis. */
    public KernelRslvq withBasisSize(int rows) {
        return with(copy -> copy.basisSize = OptionalInt.of(Require.atLeast("basis-size", 1, rows)));
    }

    /** Sets the ε of the core sets: the smaller, the larger the basis. The default is 0.1. */
    public KernelRslvq withEpsilon(double epsilon) {
        return with(copy -> copy.epsilon = Require.nonNegative("epsilon", epsilon));
    }

    /** Sets the width of the prototypes' Gaussians. By default 2σ² is a tenth of the mean |d⁺ − d⁻| at the start. */
    public KernelRslvq withSigma(double sigma) {
        return with(copy -> copy.sigma = OptionalDouble.of(Require.positive("sigma", sigma)));
    }

    /** Sets the most L-BFGS iterations. The default is 100. */
    public KernelRslvq withMaxIterations(int count) {
        return with(copy -> copy.maxIterations = Require.atLeast("max-iterations", 0, count));
    }

    /** Sets the relative gain under which a fit has converged; with 0 it goes on while it can. The default is 1e-10. */
    public KernelRslvq withTolerance(double gain) {
        return with(copy -> copy.tolerance = Require.nonNegative("tolerance", gain));
    }

    /** Sets the seed of the clusters and the basis. The default is 0. */
    public KernelRslvq withSeed(long seed) {
        return with(copy -> copy.seed = seed);
    }

    /** Returns the kernel's text. */
    public String kernel() {
        return settings.kernel.text();
    }

    /** Returns the number of prototypes in each class. */
    public int prototypesPerClass() {
        return settings.prototypesPerClass;
    }

    /** Returns which rows form the basis. */
    public Basis basis() {
        return settings.basis;
    }

    /** Returns the size of a random basis, if it was given. */
    public OptionalInt basisSize() {
        return settings.basisSize;
    }

    /** Returns the ε of the core sets. */
    public double epsilon() {
        return settings.epsilon;
    }

    /** Returns σ, if it was given. */
    public OptionalDouble sigma() {
        return settings.sigma;
    }

    /** Returns the most iterations. */
    public int maxIterations() {
        return settings.maxIterations;
    }

    /** Returns the relative gain under which a fit has converged. */
    public double tolerance() {
        return settings.tolerance;
    }

    /** Returns the seed. */
    public long seed() {
        return settings.seed;
    }

    @Override
    public KernelRslvqModel fit(LabeledData data, Run run) {
        return fitPartitions(PartitionedRows.of(data, run), run);
    }

    /**
     * Learns from rows in parts.
     */
    @Override
    public KernelRslvqModel fitPartitions(PartitionedRows data, Run run) {
        return RslvqTraining.onRows(data, settings, new KernelRslvqMethod().startReport(this), run);
    }

    /**
     * Learns from objects under your own kernel; after {@code withKernel("dissimilarity")} it is a distance instead.
     * Threads call it at the same time.
     */
    public <X> ItemClassifier<X> fit(List<X> items, List<String> labels, ToDoubleBiFunction<X, X> kernel, Run run) {
        List<X> all = List.copyOf(items);
        KernelChoice kind =
                settings.kernel.isProximity() ? settings.kernel : new KernelChoice(KernelChoice.SIMILARITIES);
        KernelMatrix values = new KernelMatrix() {
            @Override
            public int size() {
                return all.size();
            }

            @Override
            public double get(int row, int column) {
                return kind.factor() * kernel.applyAsDouble(all.get(row), all.get(column));
            }
        };
        KernelRslvq trainer = withKernel(kind.text());
        KernelRslvqModel model = RslvqTraining.onItems(
                values, labels, trainer.settings, new KernelRslvqMethod().startReport(trainer), run);
        return ItemClassifier.of(
                Arrays.stream(model.basisRows()).mapToObj(all::get).toList(), kernel, model);
    }

    private KernelRslvq with(Consumer<RslvqSettings> change) {
        return new KernelRslvq(settings.with(change));
    }
}
