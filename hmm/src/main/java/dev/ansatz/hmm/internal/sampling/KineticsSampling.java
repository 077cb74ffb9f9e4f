package dev.ansatz.hmm.internal.sampling;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.Kinetics;
import dev.ansatz.hmm.KineticsEstimate;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * Samples the posterior around a fitted reversible model, with its number of states. The chain starts at the model, so
 * the states keep their numbers. The prior is nearly flat in the logarithms of the fluxes, and adds one transition in
 * all.
 *
 * @param estimate the model's kinetics, with the samples
 * @param notices why the intervals are missing or rough, if they are
 */
public record KineticsSampling(KineticsEstimate estimate, List<String> notices) {
    /** The concentration β for each state, which is so large that their weights in the prior stay equal. */
    private static final double EQUAL_WEIGHTS = 1e4;

    private static final double LEAST_SAMPLE_SIZE = 30;

    /**
     * Marks a sampler whose emissions are learned from all rows, not from one subsample. No symbol of the next
     * subsample is new to them, so the chain does not smooth them.
     */
    private record FromAllRows(EmissionSampler sampler) implements EmissionSampler {
        @Override
        public Emissions draw(Block observations, int[] states, RandomGenerator random) {
            return sampler.draw(observations, states, random);
        }

        @Override
        public boolean knowsAllRows() {
            return true;
        }
    }

    /** Draws this many samples, after a fifth as many for burn-in, perhaps with the emissions held as they are. */
    public static KineticsSampling of(
            HmmModel model, boolean fixedEmissions, Sequences given, int count, long seed, Run run) {
        Kinetics best = model.kinetics();
        if (count == 0) {
            return new KineticsSampling(KineticsEstimate.of(best, List.of()), List.of());
        }
        Subsample.requireNoWeights(given);
        Sequences data = model.alphabet().encode(given);
        List<Subsample> subsamples = Subsample.allOf(data, model.lag(), seed);
        int states = model.states();
        double[] stationary =
                Matrices.meanRow(model.spectrum().stationaryOfComponents().view());
        double otherRows = model.trainingSteps() * (1 - 1.0 / subsamples.size());
        EmissionSampler sampler = fixedEmissions
                ? new FromAllRows((observations, path, random) -> model.emissions())
                : sampler(
                        model.emissions(),
                        data,
                        Arrays.stream(stationary)
                                .map(weight -> weight * otherRows)
                                .toArray());
        GibbsChain chain = new GibbsChain(
                new SparsePrior(states, EQUAL_WEIGHTS * states, 1),
                sampler,
                subsamples.get(0),
                Arithmetic.forJob(2.0 * count * subsamples.get(0).observations().rows() * states * states),
                Seeds.stream(seed, model.lag()));
        chain.startAt(model.numbers(), stationary);
        List<Kinetics> samples = new ArrayList<>();
        for (int done = -count / 5; done < count; done++) {
            run.checkCancelled();
            GibbsChain.Sweep sweep = chain.sweep(subsamples.get(Math.floorMod(done, subsamples.size())));
            if (done >= 0 && sweep.visited().length == states) {
                samples.add(Kinetics.of(sweep.fluxes().transitions(), model.lag()));
            }
        }
        if (2 * samples.size() < count) {
            return new KineticsSampling(
                    KineticsEstimate.of(best, List.of()),
                    List.of("the data does not need all " + states
                            + " states, so there are no intervals; lower option `states`"));
        }
        boolean rough = samples.size() < ChainDiagnostics.FEWEST_DRAWS
                || ChainDiagnostics.of(new double[][] {
                                    samples.stream()
                                            .mapToDouble(sample -> sample.timescales()[0])
                                            .toArray()
                                })
                                .bulkSize()
                        < LEAST_SAMPLE_SIZE;
        return new KineticsSampling(
                KineticsEstimate.of(best, samples),
                rough
                        ? List.of("the effective sample size is below 30, so the intervals are rough; raise"
                                + " option `samples`")
                        : List.of());
    }

    /**
     * Returns the sampler of the emissions, given each state's rows outside a subsample. Their symbols enter as prior
     * counts: one subsample is too short to show the rare symbols that states share, and takes them for transitions.
     */
    private static EmissionSampler sampler(Emissions fitted, Sequences data, double[] otherRows) {
        if (fitted instanceof CategoricalEmissions categorical) {
            Matrix shares = categorical.probabilities();
            return new FromAllRows(ConjugateSamplers.categorical(Matrix.of(
                    shares.rows(),
                    shares.columns(),
                    (state, symbol) -> 1.0 / shares.columns() + otherRows[state] * shares.get(state, symbol))));
        }
        return fitted instanceof PoissonEmissions
                ? ConjugateSamplers.poisson(fitted.states(), FeatureStatistics.of(data))
                : ConjugateSamplers.gaussian(fitted.states(), FeatureStatistics.of(data));
    }
}
