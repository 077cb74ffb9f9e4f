package dev.ansatz.coreset;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.PartitionedTrainer;
import dev.ansatz.coreset.internal.prototypes.KernelChoice;
import dev.ansatz.coreset.internal.prototypes.KernelRslvqTraining;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.ToDoubleBiFunction;

/**
 * Robust soft LVQ in the feature space of a kernel k. It minimises <i>−Σ log p(y | x)</i> over all rows x with their
 * classes y. Each prototype is a convex combination of a few basis rows, with the coefficients γ. If κ(x) holds the
 * kernel values of x with the basis, and K is the basis's Gram matrix, the squared distance to the prototype is <i>k(x,
 * x) − 2 γ·κ(x) + γᵀKγ</i>. Trainers are immutable.
 *
 * <p>Schleif, Zhu and Hammer, <cite>Sparse prototype representation by core sets</cite>.
 */
public final class KernelRslvq extends Configurable<KernelRslvq>
        implements Trainer<LabeledData, KernelRslvqModel>, PartitionedTrainer<PartitionedRows, KernelRslvqModel> {

    private static final Setting<KernelChoice> KERNEL = Setting.text(
                    "kernel",
                    "KERNEL",
                    "elm, linear, rbf, tanh or polynomial, with any parameters as in rbf:sigma=2. For a"
                            + " square matrix: precomputed or dissimilarity.",
                    KernelChoice::text,
                    KernelChoice::new)
            .withDefault(new KernelChoice("elm"));
    private static final Setting<Integer> PROTOTYPES =
            Setting.integer("prototypes", 1, "Prototypes for each class.").withDefault(2);
    private static final Setting<Basis> BASIS = Setting.choice(
                    "basis", Basis.class, "The rows of which the prototypes are convex combinations.")
            .withDefault(Basis.CORESET);
    private static final Setting<Integer> BASIS_SIZE =
            Setting.integer("basis-size", 1, "Rows of a random basis; auto takes as many as the core sets have.");
    private static final Setting<Double> EPSILON = Setting.real(
                    "epsilon",
                    Require::nonNegative,
                    "Relative error of the core sets' enclosing balls; less gives a larger basis.")
            .withDefault(0.1);
    private static final Setting<Double> SIGMA = Setting.real(
            "sigma", Require::positive, "Width of the prototypes' Gaussians in the feature space, not of the kernel.");
    private static final Setting<Integer> MAX_ITERATIONS = Setting.integer(
                    "max-iterations", 0, "Maximum number of L-BFGS iterations.")
            .withDefault(100);
    private static final Setting<Double> TOLERANCE = Setting.real(
                    "tolerance",
                    Require::nonNegative,
                    "Stop when the relative decrease of the cost is smaller; 0 continues while it decreases.")
            .withDefault(1e-10);

    private KernelRslvq(Settings settings) {
        super(
                "kernel-rslvq",
                settings,
                KernelRslvq::new,
                List.of(
                        KERNEL,
                        PROTOTYPES,
                        BASIS,
                        BASIS_SIZE,
                        EPSILON,
                        SIGMA,
                        MAX_ITERATIONS,
                        TOLERANCE,
                        Setting.SEED));
    }

    /**
     * Returns the trainer with the ELM kernel, which needs standardised features, and two prototypes for each class.
     */
    public static KernelRslvq defaults() {
        return new KernelRslvq(Settings.NONE);
    }

    /** Sets the kernel. */
    public KernelRslvq withKernel(Kernel kernel) {
        return withKernel(kernel.toString());
    }

    /**
     * Sets the kernel by a text as for {@link Kernels#parse}, but a missing {@code gamma} is derived from the data.
     * With {@code precomputed} the rows are a square matrix of similarities, and with {@code dissimilarity} one of
     * squared distances or the like.
     */
    public KernelRslvq withKernel(String text) {
        return with(KERNEL, new KernelChoice(text));
    }

    /** Sets the number of prototypes in each class. */
    public KernelRslvq withPrototypesPerClass(int count) {
        return with(PROTOTYPES, count);
    }

    /** Sets which rows form the basis. The default is {@link Basis#CORESET}. */
    public KernelRslvq withBasis(Basis basis) {
        return with(BASIS, basis);
    }

    /** Sets the size of a random basis. */
    public KernelRslvq withBasisSize(int rows) {
        return with(BASIS_SIZE, rows);
    }

    /** Sets the relative error ε of the enclosing balls. A smaller one gives a larger basis. The default is 0.1. */
    public KernelRslvq withEpsilon(double epsilon) {
        return with(EPSILON, epsilon);
    }

    /**
     * Sets the width σ of the prototypes' Gaussians. By default 2σ² is a tenth of the initial mean of |d⁺ − d⁻|, where
     * d⁺ and d⁻ are a row's squared distances to the nearest prototype of its own class and of any other.
     */
    public KernelRslvq withSigma(double sigma) {
        return with(SIGMA, sigma);
    }

    /** Sets the maximum number of L-BFGS iterations. The default is 100. */
    public KernelRslvq withMaxIterations(int count) {
        return with(MAX_ITERATIONS, count);
    }

    /**
     * Sets the relative decrease of the cost below which a fit has converged. The default is 1e-10; with 0 the fit
     * continues while the cost decreases.
     */
    public KernelRslvq withTolerance(double decrease) {
        return with(TOLERANCE, decrease);
    }

    /** Sets the seed of the clusters and the basis. The default is 0. */
    public KernelRslvq withSeed(long seed) {
        return with(Setting.SEED, seed);
    }

    /** Returns the kernel's text. */
    public String kernel() {
        return get(KERNEL).text();
    }

    /** Returns the number of prototypes in each class. */
    public int prototypesPerClass() {
        return get(PROTOTYPES);
    }

    /** Returns which rows form the basis. */
    public Basis basis() {
        return get(BASIS);
    }

    /** Returns the size of a random basis, if it was given. */
    public OptionalInt basisSize() {
        return findInteger(BASIS_SIZE);
    }

    /** Returns the ε of the core sets. */
    public double epsilon() {
        return get(EPSILON);
    }

    /** Returns σ, if it was given. */
    public OptionalDouble sigma() {
        return findReal(SIGMA);
    }

    /** Returns the maximum number of iterations. */
    public int maxIterations() {
        return get(MAX_ITERATIONS);
    }

    /** Returns the relative decrease of the cost below which a fit has converged. */
    public double tolerance() {
        return get(TOLERANCE);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    @Override
    public KernelRslvqModel fit(LabeledData data, Run run) {
        return fitPartitions(PartitionedRows.of(data, run), run);
    }

    @Override
    public KernelRslvqModel fitPartitions(PartitionedRows data, Run run) {
        return KernelRslvqTraining.onRows(data, this, run);
    }

    /**
     * Learns from objects under your own kernel; after {@code withKernel("dissimilarity")} it is a distance instead.
     * Threads call it at the same time.
     */
    public <X> ItemClassifier<X> fit(List<X> items, List<String> labels, ToDoubleBiFunction<X, X> kernel, Run run) {
        List<X> all = List.copyOf(items);
        KernelChoice kind = get(KERNEL).isProximity() ? get(KERNEL) : new KernelChoice(KernelChoice.SIMILARITIES);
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

        KernelRslvqModel model = KernelRslvqTraining.onItems(values, labels, with(KERNEL, kind), run);
        return ItemClassifier.of(
                Arrays.stream(model.basisRows()).mapToObj(all::get).toList(), kernel, model);
    }
}
