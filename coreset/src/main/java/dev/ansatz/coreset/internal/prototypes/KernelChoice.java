package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.DataException;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.MedianDistance;
import java.util.SplittableRandom;

/**
 * A kernel as the user names it.
 *
 * @param text a kernel's text, whose γ may be missing, or one of the two kinds of proximities
 */
public record KernelChoice(String text) {
    /** The rows are kernel values. */
    public static final String SIMILARITIES = "precomputed";

    static final String DISSIMILARITIES = "dissimilarity";

    /** Checks the text. */
    public KernelChoice {
        if (!text.equals(SIMILARITIES) && !text.equals(DISSIMILARITIES)) {
            try {
                Kernels.parse(text);
            } catch (IllegalArgumentException wrong) {
                throw new IllegalArgumentException(
                        wrong.getMessage()
                                + (text.contains(":") ? "" : " (for a square matrix: precomputed or dissimilarity)"),
                        wrong);
            }
        }
    }

    /** Tells whether the rows are proximities. */
    public boolean isProximity() {
        return text.equals(SIMILARITIES) || text.equals(DISSIMILARITIES);
    }

    /**
     * Returns the factor that turns a proximity into a kernel value. Double centring of dissimilarities D gives −D/2
     * plus terms that depend on one item only. Those cancel in every distance to a convex combination, so −D/2 is
     * enough.
     */
    public double factor() {
        return text.equals(DISSIMILARITIES) ? -0.5 : 1;
    }

    /** Returns the kernel. A missing γ makes the median distance the RBF's width, and is else 1 over the features. */
    Kernel on(Matrix rows, SplittableRandom random) {
        if (text.contains("gamma=") || text.contains("sigma=") || text.equals("elm") || text.equals("linear")) {
            return Kernels.parse(text);
        }
        double gamma = text.equals("rbf") ? 0.5 / Math.pow(MedianDistance.of(rows, random), 2) : 1.0 / rows.columns();
        if (gamma == 0 || Double.isInfinite(gamma)) {
            throw new DataException("the values are too large or too small to compute with; scale them");
        }
        return Kernels.parse(text + ":gamma=" + NumberText.shortest(gamma));
    }
}
