package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.hmm.BaumWelch;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.EmissionOperations;
import dev.ansatz.hmm.internal.FeatureStatistics;
import dev.ansatz.hmm.internal.HmmParameters;
import dev.ansatz.hmm.internal.StochasticRows;
import dev.ansatz.hmm.internal.inference.EmissionLikelihoods;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Builds the initial models of Baum-Welch. Windows of the sequences are clustered by k-means, and each cluster becomes
 * a state. Windows of one step find states that differ in level; long ones find persistent states, even where their
 * emissions overlap.
 */
final class InitialModels {
    /** The length of the windows, restart after restart. */
    private static final int[] WINDOWS = {20, 1, 5, 1};

    private static final int MOST_WINDOWS = 2000;
    private static final int SYMBOL_BINS = 128;

    private final Sequences data;
    private final BaumWelch trainer;
    private final EmissionKind kind;
    private final FeatureStatistics statistics;
    private final int states;

    InitialModels(Sequences data, BaumWelch trainer, EmissionKind kind, FeatureStatistics statistics, int states) {
        this.data = data;
        this.trainer = trainer;
        this.kind = kind;
        this.statistics = statistics;
        this.states = states;
    }

    /** Returns the initial model of one restart. */
    HmmParameters get(int restart, Run run) {
        SplittableRandom random = Seeds.stream(trainer.seed(), restart);
        if (trainer.topology() == Topology.LEFT_TO_RIGHT) {
            return leftToRight(restart == 0 ? 0 : 0.8, random);
        }
        int length = (int) Math.max(1, Math.min(WINDOWS[restart % WINDOWS.length], data.steps() / (5L * states)));
        Sequences windows = windows(length, random);
        Matrix profiles = Matrix.of(IntStream.range(0, windows.size())
                .mapToObj(w -> profile(windows.get(w)))
                .toArray(double[][]::new));
        int[] clusters = KMeans.cluster(profiles, states, random, run).clusterOfRow();
        Emissions emissions = emissionsOf(windows, clusters, random);

        double stay = length == 1 ? 0 : 1 - 1.0 / length;
        Matrix elsewhere = StochasticRows.normalize(Matrix.of(states, states, (i, j) -> random.nextDouble(0.5, 1.5)));
        return new HmmParameters(
                uniform(),
                Matrix.of(states, states, (i, j) -> (1 - stay) * elsewhere.get(i, j) + (i == j ? stay : 0)),
                emissions);
    }

    /** Returns a model in which all that the topology allows is equally likely, and every state emits like the data. */
    HmmParameters neutral() {
        boolean ordered = trainer.topology() == Topology.LEFT_TO_RIGHT;
        Matrix transitions =
                StochasticRows.normalize(Matrix.of(states, states, (i, j) -> !ordered || j == i || j == i + 1 ? 1 : 0));
        return new HmmParameters(
                ordered
                        ? IntStream.range(0, states)
                                .mapToDouble(state -> state == 0 ? 1 : 0)
                                .toArray()
                        : uniform(),
                transitions,
                neutralEmissions());
    }

    /** Splits each Gaussian into components around it, if the emissions are mixtures. */
    Emissions splitIntoComponents(Emissions emissions, SplittableRandom random) {
        if (kind != EmissionKind.MIXTURE) {
            return emissions;
        }
        GaussianEmissions whole = (GaussianEmissions) emissions;
        int each = trainer.components();
        Matrix means = Matrix.of(IntStream.range(0, states * each)
                .mapToObj(component -> whole.sample(component / each, random))
                .toArray(double[][]::new));
        int[] owners = IntStream.range(0, states * each)
                .map(component -> component / each)
                .toArray();
        GaussianEmissions components = trainer.covariance() == Covariance.FULL
                ? GaussianEmissions.full(
                        means, Arrays.stream(owners).mapToObj(whole::covariance).toList())
                : GaussianEmissions.diagonal(means, whole.variances().selectRows(owners));
        return MixtureEmissions.of(Matrix.of(states, each, (state, m) -> 1.0 / each), components);
    }

    /**
     * Returns a left-to-right model, from cutting each sequence into equal segments, one for each state, with some
     * jitter.
     */
    private HmmParameters leftToRight(double jitter, SplittableRandom random) {
        double[] cuts = IntStream.rangeClosed(0, states)
                .mapToDouble(cut -> (cut + (cut % states == 0 ? 0 : jitter * random.nextDouble(-0.5, 0.5))) / states)
                .toArray();
        List<Sequences.Piece> pieces = new ArrayList<>();
        for (int s = 0; s < data.size(); s++) {
            int length = data.get(s).rows();
            for (int state = 0; state < states; state++) {
                pieces.add(new Sequences.Piece(
                        s,
                        (int) Math.round(cuts[state] * length),
                        (int) Math.round(cuts[state + 1] * length),
                        1 + length / states / MOST_WINDOWS));
            }
        }
        Emissions emissions = emissionsOf(
                data.pieces(pieces),
                IntStream.range(0, pieces.size()).map(piece -> piece % states).toArray(),
                random);
        double leave = Math.min(0.5, (double) states * data.size() / data.steps());
        Matrix transitions = StochasticRows.normalize(
                Matrix.of(states, states, (i, j) -> (j == i ? 1 - leave : 0) + (j == i + 1 ? leave : 0)));
        return new HmmParameters(neutral().start(), transitions, emissions);
    }

    private Sequences windows(int length, SplittableRandom random) {
        int[] ends = IntStream.range(0, data.size())
                .map(s -> (data.get(s).rows() + length - 1) / length)
                .toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        List<Sequences.Piece> pieces = new ArrayList<>();
        int sequence = 0;
        for (int window : Seeds.sample(ends[ends.length - 1], Math.max(MOST_WINDOWS, 20 * states), random)) {
            while (window >= ends[sequence]) {
                sequence++;
            }
            int first = (window - (sequence == 0 ? 0 : ends[sequence - 1])) * length;
            pieces.add(new Sequences.Piece(
                    sequence, first, Math.min(data.get(sequence).rows(), first + length), 1));
        }
        return data.pieces(pieces);
    }

    /**
     * Returns the vector by which a window is clustered: the square roots of its symbol frequencies, or each
     * standardised feature's mean and, over several steps, its mean absolute value.
     */
    private double[] profile(Matrix window) {
        List<double[]> steps = Arrays.stream(window.toArray())
                .filter(step -> !EmissionLikelihoods.isBlank(step, 0, step.length))
                .toList();
        int dimension = window.columns();
        if (kind == EmissionKind.CATEGORICAL) {
            double[] shares = new double[Math.min(SYMBOL_BINS, data.alphabetSize())];
            steps.forEach(step -> shares[(int) step[0] % shares.length] += 1.0 / steps.size());
            return Arrays.stream(shares).map(Math::sqrt).toArray();
        }
        double[] profile = new double[2 * dimension];
        for (int j = 0; j < dimension; j++) {
            double[] seen = Arrays.stream(window.column(j))
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            for (double observed : seen) {
                double value = statistics.standardized(j, observed) / seen.length;
                profile[j] += value;
                profile[dimension + j] += window.rows() > 1 ? Math.abs(value) : 0;
            }
        }
        return profile;
    }

    /**
     * Estimates emissions from pieces that are assigned to states. Every state gets a small share of every step, so
     * that it neither collapses nor rules anything out.
     */
    private Emissions emissionsOf(Sequences pieces, int[] stateOfPiece, SplittableRandom random) {

        EmissionEstimator estimator = EmissionEstimator.of(neutralEmissions(), states, statistics, 0.1);
        double blur = kind == EmissionKind.CATEGORICAL ? 0.3 : 0.02;
        double[] sums = new double[estimator.size()];
        for (int piece = 0; piece < pieces.size(); piece++) {
            int own = stateOfPiece[piece];
            Matrix posteriors = Matrix.of(
                    pieces.get(piece).rows(),
                    states,
                    (step, state) -> blur * random.nextDouble(2) / states + (state == own ? 1 - blur : 0));
            estimator.add(pieces.get(piece).view(), posteriors.view(), sums);
        }
        Emissions estimated = estimator.estimate(sums);
        if (estimated instanceof PoissonEmissions poisson) {
            // The sample may have missed a rare count, which a rate of 0 would rule out for good.
            return PoissonEmissions.of(Matrix.of(
                    states,
                    poisson.dimension(),
                    (state, j) -> poisson.rates().get(state, j)
                            + 1e-3 * Math.max(1e-6, statistics.means()[j])));
        }
        return splitIntoComponents(estimated, random);
    }

    private Emissions neutralEmissions() {
        int dimension = statistics.means().length;
        if (kind == EmissionKind.CATEGORICAL) {
            int symbols = EmissionOperations.alphabetSize(trainer.alphabetSize(), data);
            return CategoricalEmissions.of(Matrix.of(states, symbols, (state, symbol) -> 1.0 / symbols));
        }
        if (kind == EmissionKind.POISSON) {
            return PoissonEmissions.of(Matrix.of(
                    states, dimension, (state, j) -> Math.abs(statistics.means()[j])));
        }
        Matrix means = Matrix.of(states, dimension, (state, j) -> statistics.means()[j]);
        return trainer.covariance() == Covariance.FULL
                ? GaussianEmissions.full(
                        means,
                        Collections.nCopies(
                                states,
                                Matrix.of(
                                        dimension,
                                        dimension,
                                        (j, k) -> j == k ? statistics.variances()[j] : 0)))
                : GaussianEmissions.diagonal(
                        means,
                        Matrix.of(states, dimension, (state, j) -> statistics.variances()[j]));
    }

    private double[] uniform() {
        return DoubleStream.generate(() -> 1.0 / states).limit(states).toArray();
    }
}
