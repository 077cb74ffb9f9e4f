package dev.ansatz.hmm.internal.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.testing.Samples;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.internal.RandomVariates;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Geweke (2004), Getting it right: sweeping and then redrawing the symbols must leave the joint distribution of
 * parameters, paths and symbols as it is. For a long run, set -Dgeweke.rounds.
 */
class JointDistributionTest {
    private static final int ROUNDS = Integer.getInteger("geweke.rounds", 20_000);
    private static final int BATCHES = 50;
    private static final int SYMBOLS = 3;
    private static final double ALPHA = 0.5;
    private static final List<Span> SEQUENCES = List.of(new Span(0, 6), new Span(6, 4));
    private static final int STEPS = 10;

    @ParameterizedTest
    @CsvSource({"3, 3, 4", "4, 1, 1"})
    void theSweepKeepsThePrior(int states, double beta, double gamma) {
        assertThat(largestZ(new SparsePrior(states, beta, gamma), UnaryOperator.identity()))
                .isLessThan(4);
    }

    @Test
    void aSweepThatForgetsTheStartFails() {
        UnaryOperator<PathCounts> withoutStart =
                counts -> new PathCounts(counts.steps(), counts.inner(), counts.visits(), 0);
        assertThat(largestZ(new SparsePrior(3, 3, 4), withoutStart)).isGreaterThan(4);
    }

    @Test
    void thePosteriorMatchesImportanceSampling() {
        Fields file = Samples.json("/reference/sparse-posterior.json");
        Block symbols = file.matrix("sequences").transposed().view();
        GibbsChain chain = chain(
                new SparsePrior(3, file.number("beta"), file.number("gamma")),
                symbols,
                List.of(new Span(0, symbols.rows())),
                new SplittableRandom(1));
        double[] means = new double[4];
        int sweeps = 60_000;
        for (int done = 0; done < sweeps; done++) {
            GibbsChain.Sweep sweep = chain.sweep(chain.data());
            Matrix emissions = ((CategoricalEmissions) sweep.emissions()).probabilities();
            double[] values = {
                trace(sweep.fluxes().joint()),
                squares(sweep.fluxes().stationary()),
                squares(SparsePrior.normalized(chain.logWeights())),
                trace(emissions.transposed().times(sweep.fluxes().joint()).times(emissions))
            };
            Arithmetic.scalar().addScaled(1.0 / sweeps, values, 0, means, 0, means.length);
        }
        double[] expected = Stream.of("traceH", "sumPiSquared", "sumWSquared", "probabilityNextSymbolEqual")
                .mapToDouble(file.child("posteriorMean")::number)
                .toArray();
        assertThat(means).containsExactly(expected, within(file.number("tolerance")));
    }

    private static double largestZ(SparsePrior prior, UnaryOperator<PathCounts> bug) {
        SplittableRandom random = new SplittableRandom(1);
        Block symbols = Block.zeros(STEPS, 1);
        GibbsChain chain = chain(prior, symbols, SEQUENCES, random);
        Supplier<double[]> swept = () -> {
            GibbsChain.Sweep sweep = chain.sweep(bug.apply(chain.counts()), chain.data());
            return emit(
                    chain.logWeights(),
                    sweep.fluxes(),
                    ((CategoricalEmissions) sweep.emissions()).probabilities(),
                    chain.states(),
                    symbols.values(),
                    random);
        };
        Stream.generate(swept).limit(200).forEach(burnIn -> {});
        Matrix ofChain = batchMeans(swept);
        Matrix ofPrior = batchMeans(() -> independent(prior, random));
        return IntStream.range(0, ofChain.columns())
                .mapToDouble(j -> {
                    double difference =
                            Arrays.stream(ofChain.column(j)).average().orElseThrow()
                                    - Arrays.stream(ofPrior.column(j)).average().orElseThrow();
                    return Math.abs(difference)
                            * Math.sqrt(BATCHES)
                            / Math.hypot(
                                    Statistics.standardDeviation(ofChain.column(j))
                                            .orElseThrow(),
                                    Statistics.standardDeviation(ofPrior.column(j))
                                            .orElseThrow());
                })
                .max()
                .orElseThrow();
    }

    private static double[] independent(SparsePrior prior, SplittableRandom random) {
        double[] logWeights = prior.drawLogWeights(random);
        FluxMatrix fluxes = prior.drawFluxes(logWeights, random);
        Matrix emissions =
                Matrix.of(Stream.generate(() -> RandomVariates.dirichlet(new double[] {ALPHA, ALPHA, ALPHA}, random))
                        .limit(prior.states())
                        .toArray(double[][]::new));
        int[] states = new int[STEPS];
        for (int step = 0; step < STEPS; step++) {
            states[step] = RandomVariates.index(
                    step % 6 == 0 ? fluxes.stationary() : fluxes.joint().row(states[step - 1]), random);
        }
        return emit(logWeights, fluxes, emissions, states, new double[STEPS], random);
    }

    /** Draws the symbols, and returns the statistics. */
    private static double[] emit(
            double[] logWeights,
            FluxMatrix fluxes,
            Matrix emissions,
            int[] states,
            double[] symbols,
            SplittableRandom random) {
        Arrays.setAll(symbols, step -> RandomVariates.index(emissions.row(states[step]), random));
        double[] weights = SparsePrior.normalized(logWeights);
        double[] stationary = fluxes.stationary();
        return new double[] {
            squares(weights),
            trace(fluxes.joint()),
            squares(stationary),
            Arithmetic.scalar().dot(weights, 0, stationary, 0, weights.length),
            stationary[states[0]],
            fluxes.joint().get(states[0], states[1]),
            emissions.get(states[0], (int) symbols[0]),
            IntStream.range(1, 6)
                    .filter(step -> states[step] == states[step - 1])
                    .count(),
            IntStream.range(1, 6)
                    .filter(step -> symbols[step] == symbols[step - 1])
                    .count(),
            Arrays.stream(states).distinct().count()
        };
    }

    private static Matrix batchMeans(Supplier<double[]> statistics) {
        return Matrix.of(Stream.generate(() -> Matrices.meanRow(Matrix.of(Stream.generate(statistics)
                                .limit(ROUNDS / BATCHES)
                                .toArray(double[][]::new))
                        .view()))
                .limit(BATCHES)
                .toArray(double[][]::new));
    }

    private static GibbsChain chain(SparsePrior prior, Block symbols, List<Span> sequences, SplittableRandom random) {
        return new GibbsChain(
                prior,
                ConjugateSamplers.categorical(prior.states(), SYMBOLS, ALPHA),
                new Subsample(symbols, sequences),
                Arithmetic.scalar(),
                random);
    }

    private static double trace(Matrix matrix) {
        return IntStream.range(0, matrix.rows())
                .mapToDouble(i -> matrix.get(i, i))
                .sum();
    }

    private static double squares(double[] values) {
        return Arithmetic.scalar().dot(values, 0, values, 0, values.length);
    }
}
