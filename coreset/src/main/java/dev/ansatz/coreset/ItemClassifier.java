package dev.ansatz.coreset;

import dev.ansatz.core.learn.Classifier;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.Messages;
import java.util.List;
import java.util.function.ToDoubleBiFunction;

/**
 * Kernel RSLVQ over objects of any type. A prediction calls the kernel once for each item of the basis. It is immutable
 * if the items are.
 *
 * @param <X> the type of an item
 */
public final class ItemClassifier<X> implements Classifier<X> {
    private final List<X> basis;
    private final ToDoubleBiFunction<X, X> kernel;
    private final KernelRslvqModel overBasis;

    private ItemClassifier(List<X> basis, ToDoubleBiFunction<X, X> kernel, KernelRslvqModel overBasis) {
        if (basis.size() != overBasis.featureNames().size()) {
            throw new IllegalArgumentException("the model has a basis of "
                    + overBasis.featureNames().size() + ", but " + Messages.count(basis.size(), "item") + " are given");
        }
        this.basis = List.copyOf(basis);
        this.kernel = kernel;
        this.overBasis = overBasis;
    }

    /** Rebuilds a classifier from its {@link #basis()}, its kernel and {@link #overBasis()}. */
    public static <X> ItemClassifier<X> of(List<X> basis, ToDoubleBiFunction<X, X> kernel, KernelRslvqModel overBasis) {
        return new ItemClassifier<>(basis, kernel, overBasis);
    }

    /** Returns the items of which the prototypes are convex combinations. */
    public List<X> basis() {
        return basis;
    }

    /**
     * Returns the model of an item's kernel values with the basis. Unlike the items and the kernel, it can be saved.
     */
    public KernelRslvqModel overBasis() {
        return overBasis;
    }

    @Override
    public List<String> classes() {
        return overBasis.classes();
    }

    @Override
    public double[] scores(X item) {
        return overBasis.scores(basis.stream()
                .mapToDouble(other -> kernel.applyAsDouble(item, other))
                .toArray());
    }

    @Override
    public FitReport report() {
        return overBasis.report();
    }
}
