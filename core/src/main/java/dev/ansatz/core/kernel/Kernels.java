package dev.ansatz.core.kernel;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;

/** Makes kernels. */
public final class Kernels {
    private Kernels() {}

    /** Returns k(x, z) = x·z. */
    public static Kernel linear() {
        return new ProductKernel("linear", (product, xNorm, zNorm) -> product);
    }

    /** Returns k(x, z) = (γ x·z + offset)<sup>degree</sup>. */
    public static Kernel polynomial(int degree, double gamma, double offset) {
        Require.atLeast("degree", 1, degree);
        String description = "polynomial:degree=" + degree + describe(gamma, offset);
        return new ProductKernel(description, (product, xNorm, zNorm) -> Math.pow(gamma * product + offset, degree));
    }

    /** Returns k(x, z) = exp(−γ |x − z|²). */
    public static Kernel rbfGamma(double gamma) {
        return new RbfKernel(gamma);
    }

    /** Returns k(x, z) = exp(−|x − z|² / (2σ²)). */
    public static Kernel rbfSigma(double sigma) {
        Require.positive("sigma", sigma);
        return new RbfKernel(0.5 / sigma / sigma);
    }

    /** Returns k(x, z) = tanh(γ x·z + offset), which is not positive semi-definite. */
    public static Kernel tanh(double gamma, double offset) {
        String description = "tanh" + describe(gamma, offset);
        return new ProductKernel(description, (product, xNorm, zNorm) -> Math.tanh(gamma * product + offset));
    }

    /**
     * Returns k(x, z) = (2/π) asin((1 + x·z) / √((1 + x·x)(1 + z·z))), for standardised features. It has no parameter.
     *
     * <p>This is the large-weight limit of the kernel of Frénay and Verleysen (2011), <cite>Parameter-insensitive
     * kernel in extreme learning for non-linear support vector regression</cite>.
     */
    public static Kernel elm() {
        return new ProductKernel("elm", (product, xNorm, zNorm) -> {
            double cosine = (1 + product) / Math.sqrt((1 + xNorm) * (1 + zNorm));
            return 2 / Math.PI * Math.asin(Math.max(-1, Math.min(1, cosine)));
        });
    }

    /**
     * Returns the kernel that a text such as {@code elm}, {@code rbf:sigma=2} or {@code tanh:gamma=0.1:offset=1} names.
     * A kernel's {@code toString} gives such a text. Unless they are given, γ is 1, the degree is 3, and the offset is
     * 1 for a polynomial and 0 for tanh.
     *
     * @throws IllegalArgumentException with the nearest name if the text names none
     */
    public static Kernel parse(String text) {
        return KernelSyntax.parse(text);
    }

    /**
     * Returns kernel values that were computed elsewhere.
     *
     * @throws DataException if the matrix is not square
     */
    public static KernelMatrix precomputed(Matrix values) {
        if (values.rows() != values.columns()) {
            throw new DataException(
                    "a precomputed kernel needs a row and a column for each item, but this is a " + values);
        }
        return new KernelMatrix() {
            @Override
            public int size() {
                return values.rows();
            }

            @Override
            public double get(int row, int column) {
                return values.get(row, column);
            }
        };
    }

    private static String describe(double gamma, double offset) {
        return ":gamma=" + NumberText.shortest(Require.positive("gamma", gamma)) + ":offset="
                + NumberText.shortest(Require.finite("offset", offset));
    }
}
