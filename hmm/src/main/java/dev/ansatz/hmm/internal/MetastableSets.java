package dev.ansatz.hmm.internal;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * Groups the states of a reversible chain into the sets between which its slow processes run. The rows of the slowest
 * eigenvectors lie near the corners of a simplex, and each state joins the corner that it has most of. Deuflhard and
 * Weber (2005), <cite>Robust Perron cluster analysis in conformation dynamics</cite> (PCCA+).
 *
 * <p>With the eigenvalues Λ and each set's mean row of the eigenvectors in V, the transitions between the sets are <i>V
 * Λ V⁻¹</i>. They have the sets' stationary weights and the slow time scales, and ignore quick visits to another set.
 *
 * @param setOfState each state's set. Sets are numbered in the order of their states.
 * @param transitions the transition matrix between the sets, with negative entries raised to 0
 */
public record MetastableSets(int[] setOfState, Matrix transitions) {
    /** Makes this many sets from the symmetric joint probabilities of two successive states, unless they fall flat. */
    public static Optional<MetastableSets> of(Matrix joint, int count) {
        double[] weights = StochasticRows.rowSums(joint);
        int states = weights.length;
        if (count == 1) {
            return Optional.of(new MetastableSets(new int[states], Matrix.of(new double[] {1})));
        }
        double[] roots = Arrays.stream(weights)
                .map(weight -> Math.sqrt(Math.max(weight, 1e-300)))
                .toArray();
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(states, true, true);
        if (count > states
                || !solver.decompose(new DMatrixRMaj(
                        Matrix.of(states, states, (i, j) -> joint.get(i, j) / (roots[i] * roots[j]))
                                .toArray()))) {
            return Optional.empty();
        }
        int[] slowest = IntStream.range(0, states)
                .boxed()
                .sorted(Comparator.comparingDouble(k -> -solver.getEigenvalue(k).real))
                .limit(count)
                .mapToInt(k -> k)
                .toArray();
        Matrix rows = Matrix.of(
                states,
                count,
                (i, k) -> Objects.requireNonNull(solver.getEigenVector(slowest[k]))
                                .get(i)
                        / roots[i]);
        return inverse(rows.selectRows(corners(rows)))
                .map(toCorners -> numbered(rows.times(toCorners), weights))
                .flatMap(sets -> {
                    Matrix centres = StochasticRows.normalize(
                                    Matrix.of(count, states, (set, i) -> sets[i] == set ? weights[i] : 0))
                            .times(rows);
                    Matrix scaled = Matrix.of(
                            count, count, (set, k) -> centres.get(set, k) * solver.getEigenvalue(slowest[k]).real);
                    return inverse(centres)
                            .map(scaled::times)
                            .map(exact -> new MetastableSets(
                                    sets,
                                    StochasticRows.normalize(
                                            Matrix.of(count, count, (i, j) -> Math.max(0, exact.get(i, j))))));
                });
    }

    /** Returns the joint probabilities of two successive states, for a model that starts in its stationary weights. */
    public static Matrix joint(HmmParameters model) {
        return Matrix.of(
                model.states(),
                model.states(),
                (i, j) -> (model.start()[i] * model.transitions().get(i, j)
                                + model.start()[j] * model.transitions().get(j, i))
                        / 2);
    }

    /** Returns the corners of the simplex: each is the row farthest from the span of those before it. */
    private static int[] corners(Matrix rows) {
        double[][] rest = rows.toArray();
        int[] corners = new int[rows.columns()];
        for (int k = 0; k < corners.length; k++) {
            double[] squares = Arrays.stream(rest)
                    .mapToDouble(row -> Arithmetic.scalar().dot(row, 0, row, 0, row.length))
                    .toArray();
            corners[k] = Block.of(squares, 0, 1, squares.length).largestIn(0);
            double[] corner = rest[corners[k]].clone();
            for (double[] row : rest) {
                double along = Arithmetic.scalar().dot(row, 0, corner, 0, row.length) / squares[corners[k]];
                Arithmetic.scalar().addScaled(-along, corner, 0, row, 0, row.length);
            }
        }
        return corners;
    }

    /** Puts each state into the set of its largest membership, and numbers the sets by their heaviest states. */
    private static int[] numbered(Matrix memberships, double[] weights) {
        int[] sets = IntStream.range(0, weights.length)
                .map(memberships.view()::largestIn)
                .toArray();
        Block held = Matrix.of(memberships.columns(), weights.length, (set, i) -> sets[i] == set ? weights[i] : -1)
                .view();
        List<Integer> order = IntStream.range(0, held.rows())
                .boxed()
                .sorted(Comparator.comparingInt(held::largestIn))
                .toList();
        return Arrays.stream(sets).map(order::indexOf).toArray();
    }

    private static Optional<Matrix> inverse(Matrix square) {
        DMatrixRMaj values = new DMatrixRMaj(square.toArray());
        return CommonOps_DDRM.invert(values) && Arrays.stream(values.getData()).allMatch(Double::isFinite)
                ? Optional.of(Matrix.of(square.rows(), square.rows(), values::get))
                : Optional.empty();
    }
}
