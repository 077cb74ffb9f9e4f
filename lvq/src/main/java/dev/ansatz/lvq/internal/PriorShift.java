package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Distances;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.Mixture;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import java.util.Arrays;
import java.util.function.UnaryOperator;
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

    /** Limits the factor of an Ω where the slope s is next to 0. */
    private static final double LARGEST_EXPONENT = 5;

    private final Block distances;
    private final Block gram;
    private final Codebook codebook;
    private final int[] labels;
    private final double[] rowWeights;

    private PriorShift(Block distances, Block gram, Codebook codebook, TrainingRows rows) {
        this.distances = distances;
        this.gram = gram;
        this.codebook = codebook;
        this.labels = rows.sample().classIndices();
        this.rowWeights = rows.sampleWeights();
    }

    /** Moves the prototypes of a shared metric. */
    static void movePrototypes(
            ParameterLayout layout, double[] parameters, Codebook codebook, TrainingRows rows, Run run) {
        UnaryOperator<Block> projector = layout.metricIn(parameters).projector(0, Arithmetic.fastest());
        Block prototypes = layout.prototypesIn(parameters);
        Block points = projector.apply(prototypes.copy());
        Frame frame = Frame.of(Matrix.wrap(points));
        Block centred = frame.enter(points);
        Block distances = rows.sparse().isPresent()
                ? sparseOffsets(rows, layout.metricIn(parameters), prototypes, frame.unit(), run)
                : new Distances(Arithmetic.scalar(), centred).of(frame.enter(projector.apply(filled(rows))));
        double[] coefficients = new PriorShift(
                        distances, Arithmetic.scalar().product(centred, centred.transposed()), codebook, rows)
                .coefficients(run);
        Block shift = Arithmetic.scalar()
                .product(
                        Block.of(coefficients, 0, 1, coefficients.length),
                        Matrices.centred(prototypes, Matrices.meanRow(prototypes), 1));
        for (int k = 0; k < prototypes.rows(); k++) {
            prototypes.addToRow(k, 1, shift, 0, Arithmetic.scalar());
        }
    }

    /**
     * Scales each local Ω instead. The regression is then on log d, with G = 1 where two prototypes share an Ω, and
     * each Ω is multiplied by exp((Ga)<sub>k</sub>).
     */
    static void scaleMetrics(
            ParameterLayout layout, double[] parameters, PrototypeScorer scorer, TrainingRows rows, Run run) {
        int[] omegaOf = layout.omegaOf();
        Block logarithms = Block.zeros(rows.sample().size(), omegaOf.length);
        scorer.distances()
                .forEachRow(
                        rows.sample().features(),
                        run,
                        () -> (row, x, distances, complete) -> logarithms.setRow(
                                row,
                                Arrays.stream(distances)
                                        .map(d -> Math.log(d + 1e-12 * scorer.unit()))
                                        .toArray()));
        Block shared = Matrix.of(omegaOf.length, omegaOf.length, (k, l) -> omegaOf[k] == omegaOf[l] ? 1 : 0)
                .view();
        double[] coefficients = new PriorShift(logarithms, shared, scorer.codebook(), rows).coefficients(run);
        double[] exponents = new double[layout.omegas()];
        IntStream.range(0, omegaOf.length).forEach(k -> exponents[omegaOf[k]] += coefficients[k]);
        for (int index = 0; index < exponents.length; index++) {
            Block omega = layout.omegaIn(parameters, index);
            double factor = Math.exp(Math.max(-LARGEST_EXPONENT, Math.min(LARGEST_EXPONENT, exponents[index])));
            for (int i = omega.offset(); i < omega.start(omega.rows()); i++) {
                parameters[i] *= factor;
            }
        }
    }

    /** Returns the sample in the frame. A missing value counts as the mean: its class's would give the label away. */
    private static Block filled(TrainingRows rows) {
        Block sample = rows.frame().enter(rows.sample().features().view());
        Arrays.setAll(sample.values(), i -> Double.isNaN(sample.values()[i]) ? 0 : sample.values()[i]);
        return sample;
    }

    /** Returns the squared distances in a unit of length, up to a term for each row that the regression ignores. */
    private static Block sparseOffsets(TrainingRows rows, Metric metric, Block prototypes, double unit, Run run) {
        Block offsets = metric.offsets(rows.sparse().orElseThrow(), prototypes, run);
        Arrays.setAll(offsets.values(), i -> offsets.values()[i] / unit / unit);
        return offsets;
    }

    /** Returns the coefficients a. */
    private double[] coefficients(Run run) {
        int count = codebook.size();
        double[] best = Lbfgs.minimize(
                        this::logLoss,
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
