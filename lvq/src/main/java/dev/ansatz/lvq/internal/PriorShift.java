package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import java.util.stream.IntStream;

/**
 * Corrects a fit with balanced classes for the class priors, by moving all prototypes by one vector. That changes each
 * squared distance d<sub>k</sub> by a constant of its own, so with two prototypes the ranking of the rows is kept.
 *
 * <p>With the centred prototypes v<sub>k</sub>, their Gram matrix G and the shift Σ a<sub>l</sub> v<sub>l</sub>,
 * d<sub>k</sub> grows by 2(Ga)<sub>k</sub> plus a term common to all k. A logistic regression fits the slope s and the
 * vector u of the logits −s·d<sub>k</sub> + (Gu)<sub>k</sub>, and then a = −u / 2s.
 */
final class PriorShift {
    private static final int ITERATIONS = 100;

    /** The ridge penalty, which keeps the regression finite on separable classes. */
    private static final double RIDGE = 1e-6;

    private final Block distances;
    private final Block gram;
    private final Codebook codebook;
    private final int[] labels;
    private final double[] rowWeights;

    private PriorShift(Block rows, Block centred, Codebook codebook, int[] labels, double[] rowWeights) {
        this.distances = new Distances(Arithmetic.scalar(), centred).of(rows);
        this.gram = Arithmetic.scalar().product(centred, centred.transposed());
        this.codebook = codebook;
        this.labels = labels;
        this.rowWeights = rowWeights;
    }

    /**
     * Returns the coefficients a of the shift.
     *
     * @param rows the rows, in the space of the distances
     * @param prototypes the prototypes, in that space
     * @param rowWeights the weight of a row of each class; over all rows they sum to 1
     */
    static double[] coefficients(
            Block rows, Block prototypes, Codebook codebook, int[] labels, double[] rowWeights, Run run) {
        Frame frame = Frame.of(Matrix.wrap(prototypes));
        PriorShift problem = new PriorShift(frame.enter(rows), frame.enter(prototypes), codebook, labels, rowWeights);
        int count = codebook.size();
        double[] best = Lbfgs.minimize(
                        problem::logLoss,
                        new double[count + 1],
                        new Iterations(run.silent(), "", ITERATIONS, 1e-12),
                        ITERATIONS)
                .point();
        double slope = best[count];
        return IntStream.range(0, count)
                .mapToDouble(l -> slope > 0 ? -best[l] / (2 * slope) : 0)
                .toArray();
    }

    /** Returns the penalised log loss and fills in its gradient. The parameters are u, followed by s. */
    private double logLoss(double[] parameters, double[] gradient) {
        int count = codebook.size();
        double[] offsets = timesGram(parameters);
        double[] energies = new double[count];
        double[] byOffset = new double[count];
        double bySlope = 0;
        double loss = 0;
        for (int row = 0; row < labels.length; row++) {
            for (int k = 0; k < count; k++) {
                energies[k] = parameters[count] * distances.get(row, k) - offsets[k];
            }
            Mixture all = Mixture.ofAll(energies, 1);
            Mixture own = Mixture.ofClass(energies, 1, codebook, labels[row]);
            double weight = rowWeights[labels[row]];
            loss += weight * (own.energy() - all.energy());
            for (int k = 0; k < count; k++) {
                double byEnergy = weight * (own.shares()[k] - all.shares()[k]);
                byOffset[k] -= byEnergy;
                bySlope += byEnergy * distances.get(row, k);
            }
        }
        System.arraycopy(timesGram(byOffset), 0, gradient, 0, count);
        gradient[count] = bySlope;
        for (int i = 0; i <= count; i++) {
            loss += RIDGE * parameters[i] * parameters[i];
            gradient[i] += 2 * RIDGE * parameters[i];
        }
        return loss;
    }

    private double[] timesGram(double[] vector) {
        return IntStream.range(0, gram.rows())
                .mapToDouble(k -> Arithmetic.scalar().dot(gram.values(), gram.start(k), vector, 0, gram.columns()))
                .toArray();
    }
}
