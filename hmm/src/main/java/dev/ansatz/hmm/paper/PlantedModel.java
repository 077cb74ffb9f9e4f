package dev.ansatz.hmm.paper;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.Hmm;
import dev.ansatz.hmm.Spectrum;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.StochasticRows;
import dev.ansatz.hmm.internal.sampling.FluxMatrix;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;

/** A chain of three metastable states, whose true time scales are 102.6 and 25.95 steps. */
final class PlantedModel {
    static final int SYMBOLS = 12;
    static final double[] STATIONARY = {0.5, 0.3, 0.2};
    private static final double[][] FLUXES = {{0.4975, 0.002, 0.0005}, {0.002, 0.294, 0.004}, {0.0005, 0.004, 0.1955}};
    private static final double[] PEAKS = {2, 5.5, 9};

    private PlantedModel() {}

    /** Returns the chain with twelve symbols, of which neighbouring states share many. */
    static Hmm model() {
        Matrix emissions = StochasticRows.normalize(Matrix.of(
                3, SYMBOLS, (state, symbol) -> Math.exp(-Math.pow(symbol - PEAKS[state], 2) / 4.5)));
        return Hmm.of(STATIONARY, StochasticRows.normalize(Matrix.of(FLUXES)), CategoricalEmissions.of(emissions));
    }

    /** Fits ten states by maximum likelihood, from transitions of 0.9 I + 0.01 and random emissions. */
    static Hmm baseline(Sequences data, Topology topology, long seed, Experiment.Effort effort, Run run) {
        SplittableRandom random = Seeds.stream(seed, 1);
        int states = 10;
        Emissions emissions;
        if (data.alphabetSize() > 0) {
            emissions = CategoricalEmissions.of(StochasticRows.normalize(
                    Matrix.of(states, data.alphabetSize(), (state, symbol) -> random.nextExponential())));
        } else {
            Matrix rows = data.get(0);
            emissions = GaussianEmissions.diagonal(
                    rows.selectRows(Seeds.sample(rows.rows(), states, random)),
                    Matrix.of(
                            states, 1, (state, j) -> FeatureStatistics.of(data).variances()[0]));
        }
        Hmm start = Hmm.of(
                DoubleStream.generate(() -> 1.0 / states).limit(states).toArray(),
                Matrix.of(states, states, (i, j) -> i == j ? 0.91 : 0.01),
                emissions);
        return BaumWelch.defaults()
                .withStart(start)
                .withTopology(topology)
                .withPseudocount(0)
                .withMaxIterations(effort == Experiment.Effort.QUICK ? 100 : 300)
                .fit(data, run);
    }

    static int slowProcesses(Hmm model) {
        return FluxMatrix.slowProcesses(model.spectrum().eigenvalues().stream()
                .mapToDouble(Spectrum.Eigenvalue::real)
                .toArray());
    }
}
