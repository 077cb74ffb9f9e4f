package dev.ansatz.core.kernel;

import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;

/** A kernel that is a function of x·z and the two squared norms. */
final class ProductKernel extends Kernel {
    /** A kernel's value, given x·z and the two squared norms. */
    interface Formula {
        double of(double product, double xNorm, double zNorm);
    }

    private final String description;
    private final Formula formula;

    ProductKernel(String description, Formula formula) {
        this.description = description;
        this.formula = formula;
    }

    @Override
    double valueOf(double[] x, double[] z) {
        return formula.of(dot(x, z), dot(x, x), dot(z, z));
    }

    @Override
    Block positioned(Block rows, Block reference) {
        return rows;
    }

    @Override
    Columns against(Block fixedRows, Arithmetic arithmetic) {
        Factor factor = arithmetic.factor(fixedRows.transposed());
        double[] fixedNorms = arithmetic.squaredNorms(fixedRows);
        return (rows, squaredNorms, firstNorm, values) -> {
            factor.addProduct(rows, values);
            for (int i = 0; i < values.rows(); i++) {
                for (int j = 0; j < fixedNorms.length; j++) {
                    values.set(i, j, formula.of(values.get(i, j), squaredNorms[firstNorm + i], fixedNorms[j]));
                }
            }
        };
    }

    @Override
    public String toString() {
        return description;
    }

    private static double dot(double[] x, double[] z) {
        return Arithmetic.scalar().dot(x, 0, z, 0, x.length);
    }
}
