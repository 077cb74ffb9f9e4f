package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.DataException;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.internal.Eigenvalues;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.MissingPatterns;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;

/**
 * The M-step of Gaussian emissions. It sums each state's posterior weight, its deviations from the current mean, and
 * their products. Deviations keep the digits that plain squares would lose. No variance, in any direction, falls below
 * a floor.
 *
 * <p>An independent feature is estimated from the steps that have it. Of correlated ones, a missing value adds its
 * expected deviation and products given the others, as in Ghahramani and Jordan (1994), <cite>Supervised learning from
 * incomplete data via an EM approach</cite>.
 *
 * @param current the emissions so far
 * @param statistics the statistics of the features, with the variance floors
 * @param conditionals for each pattern of missing values, their distribution in each state
 */
record GaussianEstimator(
        GaussianEmissions current, FeatureStatistics statistics, MissingPatterns<List<ConditionalNormal>> conditionals)
        implements EmissionEstimator {
    GaussianEstimator(GaussianEmissions current, FeatureStatistics statistics) {
        this(
                current,
                statistics,
                new MissingPatterns<>(observed -> IntStream.range(0, current.states())
                        .mapToObj(state -> ConditionalNormal.of(current.covariance(state), observed))
                        .toList()));
    }

    @Override
    public int size() {
        return current.states() * sumsOfAState();
    }

    @Override
    public void add(Block observations, Block posteriors, double[] sums) {
        int dimension = current.dimension();
        double[] means = current.means().view().values();
        double[] values = observations.values();
        double[] deviations = new double[dimension];
        boolean full = isFull();
        for (int step = 0; step < observations.rows(); step++) {
            int row = observations.start(step);
            int states = current.states();
            if (EmissionLikelihoods.isMissing(values, row, dimension)) {
                if (!EmissionLikelihoods.isBlank(values, row, dimension)) {
                    addPartial(values, row, posteriors.rowsFrom(step, 1), sums);
                }
                continue;
            }
            for (int state = 0; state < states; state++) {
                double share = posteriors.get(step, state);
                int at = state * sumsOfAState();
                sums[at] += share;
                for (int j = 0; j < dimension && share > 0; j++) {
                    deviations[j] = values[row + j] - means[state * dimension + j];
                    sums[at + 1 + j] += share * deviations[j];
                    for (int k = full ? 0 : j; k <= j; k++) {
                        sums[at + productAt(j, k)] += share * deviations[j] * deviations[k];
                    }
                }
            }
        }
    }

    /** Adds a step that lacks some of its values. */
    private void addPartial(double[] values, int row, Block posteriors, double[] sums) {
        int dimension = current.dimension();
        boolean full = isFull();
        List<ConditionalNormal> given = full ? conditionals.of(values, row, dimension) : List.of();
        double[] deviations = new double[dimension];
        for (int state = 0; state < current.states(); state++) {
            double share = posteriors.get(0, state);
            int at = state * sumsOfAState();
            sums[at] += share;
            for (int j = 0; j < dimension; j++) {
                deviations[j] = values[row + j] - current.means().get(state, j);
            }
            if (full) {
                given.get(state).complete(deviations);
                int[] missing = given.get(state).missing();
                for (int j = 0; j < missing.length; j++) {
                    for (int k = 0; k <= j; k++) {
                        sums[at + productAt(missing[j], missing[k])] +=
                                share * given.get(state).covariance().get(j, k);
                    }
                }
            }
            for (int j = 0; j < dimension && share > 0; j++) {
                if (Double.isNaN(deviations[j])) {
                    sums[at + unseenAt(j)] += share;
                    continue;
                }
                sums[at + 1 + j] += share * deviations[j];
                for (int k = full ? 0 : j; k <= j; k++) {
                    sums[at + productAt(j, k)] += share * deviations[j] * deviations[k];
                }
            }
        }
    }

    @Override
    public GaussianEmissions estimate(double[] sums) {
        Block totals = Block.of(sums, 0, current.states(), sumsOfAState());
        int dimension = current.dimension();
        Matrix means = Matrix.of(
                current.states(),
                dimension,
                (state, j) -> current.means().get(state, j)
                        + (isEmpty(totals, state, j) ? 0 : totals.get(state, 1 + j) / seen(totals, state, j)));
        if (isFull()) {
            return GaussianEmissions.full(
                    means,
                    IntStream.range(0, current.states())
                            .mapToObj(state -> isEmpty(totals, state, 0)
                                    ? current.covariance(state)
                                    : floored(Matrix.of(
                                            dimension,
                                            dimension,
                                            (j, k) -> covariance(totals, state, Math.max(j, k), Math.min(j, k)))))
                            .toList());
        }
        Matrix old = current.variances();
        return GaussianEmissions.diagonal(
                means,
                Matrix.of(
                        current.states(),
                        dimension,
                        (state, j) -> isEmpty(totals, state, j)
                                ? old.get(state, j)
                                : Math.max(statistics.floors()[j], covariance(totals, state, j, j))));
    }

    /** Returns the number of steps that the sums give a state. */
    double steps(double[] sums, int state) {
        return sums[state * sumsOfAState()];
    }

    /** Returns the states, or components, whose variance is at the floor in some direction. */
    int[] collapsed() {
        Matrix variances = current.variances();
        IntToDoubleFunction narrowest = state -> isFull()
                ? Eigenvalues.ofSymmetric(relative(current.covariance(state)))[current.dimension() - 1]
                : IntStream.range(0, current.dimension())
                        .mapToDouble(j -> variances.get(state, j) / statistics.floors()[j])
                        .min()
                        .orElseThrow();
        return IntStream.range(0, current.states())
                .filter(state -> narrowest.applyAsDouble(state) < 1.01)
                .toArray();
    }

    private double covariance(Block totals, int state, int j, int k) {
        double steps = seen(totals, state, j);
        return totals.get(state, productAt(j, k)) / steps
                - totals.get(state, 1 + j) / steps * (totals.get(state, 1 + k) / steps);
    }

    /** Raises each eigenvalue that is below the floor to it, which is the best matrix that respects the floor. */
    private Matrix floored(Matrix covariance) {
        int dimension = covariance.rows();
        EigenDecomposition_F64<DMatrixRMaj> solver = DecompositionFactory_DDRM.eig(dimension, true, true);
        if (!solver.decompose(new DMatrixRMaj(relative(covariance).toArray()))) {
            throw new DataException("a covariance matrix could not be decomposed; use option `covariance=diagonal`");
        }
        Block raised = covariance.view().copy();
        for (int i = 0; i < dimension; i++) {
            double lack = 1 - solver.getEigenvalue(i).real;
            double[] direction =
                    Objects.requireNonNull(solver.getEigenVector(i)).getData();
            for (int entry = 0; entry < dimension * dimension && lack > 0; entry++) {
                int j = entry / dimension;
                int k = entry % dimension;
                raised.add(j, k, lack * (direction[j] * direction[k]) * units(j, k));
            }
        }
        return Matrix.wrap(raised);
    }

    /** Returns a covariance matrix in units of the variance floors. */
    private Matrix relative(Matrix covariance) {
        return Matrix.of(covariance.rows(), covariance.rows(), (j, k) -> covariance.get(j, k) / units(j, k));
    }

    private double units(int j, int k) {
        return Math.sqrt(statistics.floors()[j]) * Math.sqrt(statistics.floors()[k]);
    }

    /** Tells whether a state has next to no steps with a feature, or fewer than rounding can tell from none. */
    private boolean isEmpty(Block totals, int state, int feature) {
        return !(seen(totals, state, feature) > 1e-20 + 1e-10 * totals.get(state, 0));
    }

    /** Returns the posterior weight of the steps that have added to a feature's sums. */
    private double seen(Block totals, int state, int feature) {
        return totals.get(state, 0) - totals.get(state, unseenAt(feature));
    }

    /** Returns the place of the weight of the steps that have added nothing to a feature's sums. */
    private int unseenAt(int feature) {
        return productAt(current.dimension() - 1, current.dimension() - 1) + 1 + feature;
    }

    private boolean isFull() {
        return current.shape() == Covariance.FULL;
    }

    /** Returns the place of the products of two deviations, k ≤ j, among a state's sums. */
    int productAt(int j, int k) {
        return 1 + current.dimension() + (isFull() ? j * (j + 1) / 2 + k : j);
    }

    private int sumsOfAState() {
        return unseenAt(current.dimension());
    }
}
