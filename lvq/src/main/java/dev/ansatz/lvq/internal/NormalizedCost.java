package dev.ansatz.lvq.internal;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.Objective;
import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.decomposition.TriangularSolver_DDRM;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;

/**
 * A cost for which each Ω is first scaled to trace(ΩᵀΩ) = 1, with a penalty against its collapse. For an Ω of r rows
 * that is −½ log det(r ΩΩᵀ), which is 0 if all eigenvalues are equal. Schneider, Bunte, Stiekema, Hammer, Villmann and
 * Biehl (2010), <cite>Regularization in matrix relevance learning</cite>.
 *
 * @param cost the cost of the scaled parameters
 * @param layout their layout
 * @param weight the weight of the penalty
 */
record NormalizedCost(Objective cost, ParameterLayout layout, double weight) implements Objective {
    @Override
    public double evaluate(double[] parameters, double[] gradient) {
        double[] scaled = parameters.clone();
        double[] lengths = normalize(layout, scaled);
        double value = cost.evaluate(scaled, gradient) + addPenalty(scaled, gradient);
        int size = layout.rank() * layout.dimension();
        for (int index = 0; index < lengths.length; index++) {
            int from = layout.omegaIn(scaled, index).offset();
            double radial = Arithmetic.scalar().dot(scaled, from, gradient, from, size);
            for (int i = from; i < from + size; i++) {
                gradient[i] = (gradient[i] - radial * scaled[i]) / lengths[index];
            }
        }
        return value;
    }

    /** Scales each Ω to trace(ΩᵀΩ) = 1, and returns what it was divided by. */
    static double[] normalize(ParameterLayout layout, double[] parameters) {
        double[] lengths = new double[layout.omegas()];
        for (int index = 0; index < lengths.length; index++) {
            Block omega = layout.omegaIn(parameters, index);
            lengths[index] = Math.sqrt(
                    Arrays.stream(Arithmetic.scalar().squaredNorms(omega)).sum());
            for (int i = omega.offset(); i < omega.start(omega.rows()); i++) {
                parameters[i] /= lengths[index];
            }
        }
        return lengths;
    }

    /** Returns the weighted penalty of scaled parameters, and adds its gradient. It is infinite if an Ω is singular. */
    double addPenalty(double[] scaled, double[] gradient) {
        double penalty = 0;
        for (int index = 0; weight > 0 && index < layout.omegas(); index++) {
            Block omega = layout.omegaIn(scaled, index);
            Block byOmega = layout.omegaIn(gradient, index);
            penalty += layout.diagonal() ? ofDiagonal(omega, byOmega) : ofMatrix(omega, byOmega);
        }
        return weight * penalty;
    }

    private double ofDiagonal(Block omega, Block gradient) {
        double penalty = 0;
        for (int j = 0; j < omega.columns(); j++) {
            penalty -= Math.log(omega.columns() * omega.get(0, j) * omega.get(0, j)) / 2;
            gradient.add(0, j, -weight / omega.get(0, j));
        }
        return penalty;
    }

    /** The gradient is −(ΩΩᵀ)⁻¹Ω. */
    private double ofMatrix(Block omega, Block gradient) {
        int rank = omega.rows();
        Arithmetic arithmetic = Arithmetic.forJob(400.0 * rank * rank * omega.columns());
        DMatrixRMaj gram = DMatrixRMaj.wrap(
                rank, rank, arithmetic.product(omega, omega.transposed()).values());
        if (!DecompositionFactory_DDRM.chol(0, true).decompose(gram)) {
            return Double.POSITIVE_INFINITY;
        }
        double penalty = -rank * Math.log(rank) / 2;
        for (int i = 0; i < rank; i++) {
            penalty -= Math.log(gram.get(i, i));
        }
        TriangularSolver_DDRM.invertLower(gram.data, rank);
        Block inverseRoot = Block.of(gram.data, 0, rank, rank);
        Block slopes = arithmetic.product(inverseRoot.transposed(), arithmetic.product(inverseRoot, omega));
        for (int i = 0; i < rank; i++) {
            gradient.addToRow(i, -weight, slopes, i, arithmetic);
        }
        return penalty;
    }
}
