package dev.ansatz.lvq;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.CounterfactualClassifier;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.RelevanceModel;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.lvq.internal.PrototypeModel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * Labelled prototypes. Only Ansatz implements this interface, and it may gain methods.
 *
 * <p>A model of the RSLVQ family scores each class by its posterior. Any other scores class c by
 * <i>(d⁻ − d) / D</i>, where d is the squared distance to the nearest prototype of c, d⁻ that to the nearest of another
 * class, and D the mean squared distance from a prototype to its nearest rival. That score is positive for the class of
 * the nearest prototype, about 1 at the prototype itself, and grows with the distance from the class boundary.
 *
 * <p>A row may hold NaN for a missing value. Its distances are then measured over the values that it has.
 */
public interface LvqModel extends CounterfactualClassifier, Explainable, RelevanceModel {
    /** Returns a model with the given rows as prototypes, which predicts the class of the nearest. */
    static LvqModel of(LabeledData prototypes) {
        return PrototypeModel.byHand(prototypes);
    }

    /** Returns a row for each prototype. */
    Matrix prototypes();

    /** Returns the class of each prototype. */
    List<String> prototypeLabels();

    /** Returns a name for each prototype: its class, with a number such as "#2" if the class has several. */
    List<String> prototypeNames();

    /**
     * Splits among the features the winning class's score or, in the RSLVQ family, the log-odds of the winning class
     * over its rival. The details name the nearest prototype of each of the two, as {@link #prototypeNames()} does.
     */
    @Override
    Explanations explain(Matrix rows, Run run);

    /**
     * Returns the Ω of GMLVQ or GRLVQ, scaled so that its squared entries sum to 1. Distances are measured between the
     * Ωx.
     */
    Optional<Matrix> projection();

    /** Returns LGMLVQ's Ω of each prototype, and for any other model an empty list. */
    List<Matrix> localProjections();

    /**
     * Returns the relevance matrix Λ = ΩᵀΩ, whose trace is 1, if a distance was learned. For LGMLVQ it is a mean of the
     * local ones: each is scaled to the trace 1, the classes count equally, and so do the prototypes within a class.
     */
    Optional<Matrix> relevanceMatrix();

    /** Returns each feature's relevance: the diagonal of {@link #relevanceMatrix()}, which sums to 1. */
    @Override
    Optional<double[]> relevances();

    /** Returns LGMLVQ's relevances for each prototype, which sum to 1, and for any other model an empty list. */
    List<double[]> localRelevances();

    /** Returns the eigenvalues of {@link #relevanceMatrix()}, the largest first. They sum to 1. */
    Optional<double[]> eigenvalues();

    /** Returns the width σ of the prototypes' Gaussians, if the model is of the RSLVQ family. */
    OptionalDouble sigma();

    /**
     * Returns p(class | row) in the order of {@link #classes()}. The values sum to 1 however far away the row is.
     *
     * @throws UnsupportedOperationException unless the model is of the RSLVQ family
     */
    double[] posteriors(double[] row);

    /**
     * Returns Σ d⁺, the squared Euclidean distances of the rows to the nearest prototype of their own class. The
     * smaller it is, the more typical the prototypes are.
     */
    double quantizationError(LabeledData data);
}
