package dev.ansatz.hmm;

import static dev.ansatz.hmm.SmallModels.rows;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.hmm.internal.EmissionOperations;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MissingFeaturesTest {
    private static final Matrix MEANS = rows(2, -2, 1, 2, 0);
    private static final Matrix CHAIN = rows(2, 0.9, 0.1, 0.2, 0.8);
    private static final List<Matrix> CORRELATED = List.of(rows(2, 1, 0.8, 0.8, 1), rows(2, 2, -0.6, -0.6, 0.5));

    private static Hmm model(String kind) {
        return Hmm.of(
                new double[] {0.5, 0.5},
                CHAIN,
                switch (kind) {
                    case "diagonal" -> GaussianEmissions.diagonal(MEANS, rows(2, 1, 0.5, 2, 1));
                    case "full" -> GaussianEmissions.full(MEANS, CORRELATED);
                    case "poisson" -> PoissonEmissions.of(rows(2, 1, 6, 7, 2));
                    default ->
                        MixtureEmissions.of(
                                rows(2, 0.3, 0.7, 0.5, 0.5),
                                GaussianEmissions.full(
                                        rows(2, -4, 2, -1, -1, 2, 3, 4, -2),
                                        Stream.concat(CORRELATED.stream(), CORRELATED.stream())
                                                .toList()));
                });
    }

    /** Returns a sample in which each step lacks one feature, or else every third step does. */
    private static Sequences holed(Hmm truth, int steps, boolean always) {
        Matrix whole = truth.sample(steps, 1).observations();
        return Sequences.of(Matrix.of(
                steps, 2, (step, j) -> (always || step % 3 == 0) && step % 2 == j ? Double.NaN : whole.get(step, j)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"diagonal", "full", "poisson", "mixture"})
    void theLikelihoodIsTheIntegralOverTheMissingValue(String kind) {
        Hmm model = model(kind);
        double width = kind.equals("poisson") ? 1 : 0.05;
        for (int missing = 0; missing < 2; missing++) {
            double[][] steps = {{1, 2}, {3, 1}, {0, 2}};
            double integral = 0;
            double ofFirstState = 0;
            for (int i = kind.equals("poisson") ? 0 : -300; i < 300; i++) {
                steps[1][missing] = i * width;
                double density = width * Math.exp(model.logLikelihood(Matrix.of(steps)));
                integral += density;
                ofFirstState += density * model.smoothed(Matrix.of(steps)).get(1, 0);
            }
            steps[1][missing] = Double.NaN;
            OnlineFilter filter = model.newFilter();
            Arrays.stream(steps).forEach(filter::update);
            assertThat(model.logLikelihood(Matrix.of(steps))).isCloseTo(Math.log(integral), within(1e-9));
            assertThat(filter.logLikelihood()).isCloseTo(Math.log(integral), within(1e-9));
            assertThat(model.smoothed(Matrix.of(steps)).get(1, 0)).isCloseTo(ofFirstState / integral, within(1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"diagonal", "full", "poisson", "mixture"})
    void trainingEndsWhereTheMarginalLikelihoodIsFlat(String kind) {
        Sequences data = holed(model(kind), 600, false);
        Hmm fitted = BaumWelch.defaults()
                .withStart(model(kind))
                .withPseudocount(0)
                .withTolerance(1e-14)
                .fit(data);
        assertThat(fitted.report().notices()).isEmpty();
        DoubleUnaryOperator logLikelihood =
                change -> Hmm.of(fitted.start(), fitted.transitions(), nudged(fitted.emissions(), change))
                        .logLikelihood(data);
        assertThat((logLikelihood.applyAsDouble(1e-5) - logLikelihood.applyAsDouble(-1e-5)) / 2e-5)
                .isCloseTo(0, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"diagonal", "poisson"})
    void bothMethodsLearnThoughNoStepIsComplete(String kind) {
        Hmm truth = model(kind);
        Sequences data = holed(truth, 3000, true);
        EmissionKind family = kind.equals("poisson") ? EmissionKind.POISSON : EmissionKind.GAUSSIAN;
        Hmm sampled = SparseSpectrum.defaults()
                .withEmissions(family)
                .withStates(2)
                .withChains(1)
                .withMaxIterations(200)
                .fit(data)
                .representative();
        for (Hmm found : List.of(BaumWelch.defaults().withEmissions(family).fit(data), sampled)) {
            assertThat(Samples.largestDifference(
                            EmissionOperations.expectations(found.emissions()),
                            EmissionOperations.expectations(truth.emissions())))
                    .isLessThan(0.4);
        }
    }

    /** Moves every parameter, each by another multiple of the change. */
    private static Emissions nudged(Emissions emissions, double change) {
        if (emissions instanceof PoissonEmissions poisson) {
            return PoissonEmissions.of(nudged(poisson.rates(), change));
        }
        if (emissions instanceof MixtureEmissions mixture) {
            return MixtureEmissions.of(mixture.weights(), (GaussianEmissions) nudged(mixture.components(), change));
        }
        GaussianEmissions gaussian = (GaussianEmissions) emissions;
        return gaussian.shape() == Covariance.DIAGONAL
                ? GaussianEmissions.diagonal(nudged(gaussian.means(), change), nudged(gaussian.variances(), change))
                : GaussianEmissions.full(
                        nudged(gaussian.means(), change),
                        IntStream.range(0, gaussian.states())
                                .mapToObj(state -> nudged(gaussian.covariance(state), change))
                                .toList());
    }

    private static Matrix nudged(Matrix values, double change) {
        return Matrix.of(values.rows(), values.columns(), (i, j) -> values.get(i, j) + change * Math.cos(1 + i + j));
    }
}
