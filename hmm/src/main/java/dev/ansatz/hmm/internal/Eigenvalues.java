package dev.ansatz.hmm.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.hmm.Spectrum.Eigenvalue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/** Eigenvalues of transition matrices, by EJML. */
public final class Eigenvalues {
    private Eigenvalues() {}

    /** Returns the eigenvalues of any transition matrix chain, by falling modulus, with 1 first. */
    public static List<Eigenvalue> ofChain(Matrix transitions) {
        List<Eigenvalue> values = new ArrayList<>();
        // Class by class, since repeated eigenvalues of a triangular matrix would lose most of their digits.
        for (List<Integer> group : CommunicatingClasses.all(transitions, 1e-100)) {
            int[] states = group.stream().mapToInt(state -> state).toArray();
            values.addAll(of(transitions.select(states, states), false));
        }
        Eigenvalue one = Collections.max(values, Comparator.comparingDouble(Eigenvalue::real));
        values.remove(one);
        values.sort(Comparator.comparingDouble(Eigenvalue::modulus)
                .thenComparingDouble(Eigenvalue::imaginary)
                .reversed());
        values.add(0, new Eigenvalue(1, 0));
        return List.copyOf(values);
    }

    /** Returns the eigenvalues of a symmetric matrix, the largest first. */
    public static double[] ofSymmetric(Matrix matrix) {
        return of(matrix, true).stream()
                .mapToDouble(value -> -value.real())
                .sorted()
                .map(value -> -value)
                .toArray();
    }

    private static List<Eigenvalue> of(Matrix matrix, boolean symmetric) {
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(matrix.rows(), false, symmetric);
        if (!solver.decompose(new DMatrixRMaj(matrix.toArray()))) {
            throw new DataException("the eigenvalues of the transition matrix could not be found");
        }
        return IntStream.range(0, matrix.rows())
                .mapToObj(solver::getEigenvalue)
                .map(value -> new Eigenvalue(value.real, value.imaginary))
                .toList();
    }
}
