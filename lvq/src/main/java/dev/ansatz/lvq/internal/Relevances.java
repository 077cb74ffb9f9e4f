package dev.ansatz.lvq.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What a learned metric says about the features. For local metrics the overall Λ is a mean: each Λ is scaled to the
 * trace 1, the classes count equally, and so do the prototypes within a class.
 */
final class Relevances {
    private Relevances() {}

    /** Returns a matrix R with RᵀR = Λ, unless the metric is Euclidean or diagonal. */
    static Optional<Matrix> root(PrototypeScorer model) {
        Metric metric = model.metric();
        if (!metric.isLocal()) {
            return metric.omegas().stream().findFirst();
        }
        double[] shares = new double[metric.count()];
        int[] classOf = model.codebook().classOf();
        for (int k = 0; k < classOf.length; k++) {
            shares[metric.indexOf(k)] += 1.0 / model.codebook().classes() / model.membersOf(classOf[k]).length;
        }
        List<Matrix> omegas = metric.omegas();
        double[] factors = new double[shares.length];
        Arrays.setAll(factors, index -> Math.sqrt(shares[index] / trace(omegas.get(index))));
        int rank = omegas.get(0).rows();
        return Optional.of(Matrix.of(
                rank * omegas.size(),
                model.rows().columns(),
                (i, j) -> factors[i / rank] * omegas.get(i / rank).get(i % rank, j)));
    }

    /** Returns the diagonal of Λ. */
    static Optional<double[]> diagonal(PrototypeScorer model) {
        return model.metric() instanceof Metric.Diagonal diagonal
                ? Optional.of(Arrays.stream(diagonal.factors())
                        .map(factor -> factor * factor)
                        .toArray())
                : root(model).map(Relevances::squaredColumns);
    }

    /** Returns the diagonal of one Ω's own Λ, scaled to the sum 1. */
    static double[] diagonal(Matrix omega) {
        double trace = trace(omega);
        return Arrays.stream(squaredColumns(omega))
                .map(square -> square / trace)
                .toArray();
    }

    /** Returns Λ where some features cross. */
    static Optional<Matrix> matrix(PrototypeScorer model, int[] features) {
        if (model.metric() instanceof Metric.Diagonal diagonal) {
            return Optional.of(Matrix.of(
                    features.length,
                    features.length,
                    (i, j) -> i == j ? Math.pow(diagonal.factors()[features[i]], 2) : 0));
        }
        return root(model)
                .map(root -> root.select(IntStream.range(0, root.rows()).toArray(), features))
                .map(columns -> columns.transposed().times(columns));
    }

    /** Returns all eigenvalues of Λ, the largest first. */
    static Optional<double[]> eigenvalues(PrototypeScorer model) {
        return root(model)
                .map(Relevances::eigenvalues)
                .or(() -> diagonal(model)
                        .map(shares -> Arrays.stream(shares)
                                .map(share -> -share)
                                .sorted()
                                .map(share -> -share)
                                .toArray()));
    }

    /** RᵀR and RRᵀ have the same eigenvalues apart from zeros, so the smaller one is decomposed. */
    private static double[] eigenvalues(Matrix root) {
        Matrix gram = root.rows() < root.columns()
                ? root.times(root.transposed())
                : root.transposed().times(root);
        double[] values = Spectrum.of(gram.view(), false).values();
        return Arrays.stream(Arrays.copyOf(values, root.columns()))
                .map(value -> Math.max(0, value))
                .toArray();
    }

    private static double[] squaredColumns(Matrix matrix) {
        return Arithmetic.scalar().squaredNorms(matrix.transposed().view());
    }

    private static double trace(Matrix omega) {
        return Math.max(
                Double.MIN_NORMAL,
                Arrays.stream(Arithmetic.scalar().squaredNorms(omega.view())).sum());
    }
}
