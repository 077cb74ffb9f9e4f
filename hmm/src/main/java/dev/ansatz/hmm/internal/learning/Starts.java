package dev.ansatz.hmm.internal.learning;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Sequences;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.KMeans;
import dev.ansatz.hmm.CategoricalEmissions;
import dev.ansatz.hmm.Covariance;
import dev.ansatz.hmm.EmissionKind;
import dev.ansatz.hmm.Emissions;
import dev.ansatz.hmm.GaussianEmissions;
import dev.ansatz.hmm.MixtureEmissions;
import dev.ansatz.hmm.PoissonEmissions;
import dev.ansatz.hmm.Topology;
import dev.ansatz.hmm.internal.Distributions;
import dev.ansatz.hmm.internal.EmissionKinds;
import dev.ansatz.hmm.internal.Parameters;
import dev.ansatz.hmm.internal.Spread;
import dev.ansatz.hmm.internal.inference.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Models to start Baum-Welch from. Windows of the sequences are clustered, and each cluster becomes a state. Windows of
 * one step find states that differ in level; long ones find states that linger, even where they emit much the same.
 */
final class Starts {
    /** The length of the windows, restart after restart. */
    private static final int[] WINDOWS = {20, 1, 5, 1};

    private static final int MOST_WINDOWS = 2000;
    private static final int SYMBOL_BINS = 128;

    private final Sequences data;
    private final BaumWelchSettings settings;
    private final EmissionKind kind;
    private final Spread spread;
    private final int states;

    Starts(Sequences data, BaumWelchSettings settings, EmissionKind kind, Spread spread, int states) {
        this.data = data;
        this.settings = settings;
        this.kind = kind;
        this.spread = spread;
        this.states = states;
    }

    /** Returns the start of one restart. */
    Parameters get(int restart, Run run) {
        SplittableRandom random = Seeds.stream(settings.seed, restart);
        if (settings.topology == Topology.LEFT_TO_RIGHT) {
            return inOrder(restart == 0 ? 0 : 0.8, random);
        }
        int length = (int) Math.max(1, Math.min(WINDOWS[restart % WINDOWS.length], data.steps() / (5L * states)));
        Sequences windows = windows(length, random);
        Matrix profiles = Matrix.of(IntStream.range(0, windows.size())
                .mapToObj(w -> profile(windows.get(w)))
                .toArray(double[][]::new));
        int[] clusters = KMeans.cluster(profiles, states, random, run).clusterOfRow();
        Emissions emissions = emissionsOf(windows, clusters, random);

        double stay = length == 1 ? 0 : 1 - 1.0 / length;
        Matrix elsewhere = Distributions.ofCounts(Matrix.of(states, states, (i, j) -> random.nextDouble(0.5, 1.5)));
        return new Parameters(
                even(),
                Matrix.of(states, states, (i, j) -> (1 - stay) * elsewhere.get(i, j) + (i == j ? stay : 0)),
                emissions);
    }

    /** Returns a model in which all that the topology allows is equally likely, and every state emits like the data. */
    Parameters neutral() {
        boolean ordered = settings.topology == Topology.LEFT_TO_RIGHT;
        Matrix transitions =
                Distributions.ofCounts(Matrix.of(states, states, (i, j) -> !ordered || j == i || j == i + 1 ? 1 : 0));
        return new Parameters(
                ordered
                        ? IntStream.range(0, states)
                                .mapToDouble(state -> state == 0 ? 1 : 0)
                                .toArray()
                        : even(),
                transitions,
                neutralEmissions());
    }

    /** Splits each Gaussian into components around it, if the emissions are mixtures. */
    Emissions finish(Emissions emissions, SplittableRandom random) {
        if (kind != EmissionKind.MIXTURE) {
            return emissions;
        }
        GaussianEmissions whole = (GaussianEmissions) emissions;
        int each = settings.components;
        Matrix means = Matrix.of(IntStream.range(0, states * each)
                .mapToObj(component -> whole.sample(component / each, random))
                .toArray(double[][]::new));
        int[] owners = IntStream.range(0, states * each)
                .map(component -> component / each)
                .toArray();
        GaussianEmissions components = settings.covariance == Covariance.FULL
                ? GaussianEmissions.full(
                        means, Arrays.stream(owners).mapToObj(whole::covariance).toList())
                : GaussianEmissions.diagonal(means, whole.variances().selectRows(owners));
        return MixtureEmissions.of(Matrix.of(states, each, (state, m) -> 1.0 / each), components);
    }

    /** Cuts each sequence into a stretch for each state, evenly up to some jitter. */
    private Parameters inOrder(double jitter, SplittableRandom random) {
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
        Matrix transitions = Distributions.ofCounts(
                Matrix.of(states, states, (i, j) -> (j == i ? 1 - leave : 0) + (j == i + 1 ? leave : 0)));
        return new Parameters(neutral().start(), transitions, emissions);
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

    /** Returns the roots of a window's symbol shares, or each feature's mean and, over several steps, its mean size. */
    private double[] profile(Matrix window) {
        List<double[]> steps = Arrays.stream(window.toArray())
                .filter(step -> !Evidence.isMissing(step, 0, step.length))
                .toList();
        int dimension = window.columns();
        if (kind == EmissionKind.CATEGORICAL) {
            double[] shares = new double[Math.min(SYMBOL_BINS, data.alphabetSize())];
            steps.forEach(step -> shares[(int) step[0] % shares.length] += 1.0 / steps.size());
            return Arrays.stream(shares).map(Math::sqrt).toArray();
        }
        double[] profile = new double[2 * dimension];
        for (double[] step : steps) {
            for (int j = 0; j < dimension; j++) {
                double value = spread.standardized(j, step[j]) / steps.size();
                profile[j] += value;
                profile[dimension + j] += window.rows() > 1 ? Math.abs(value) : 0;
            }
        }
        return profile;
    }

    /** Every state gets a little of every step, so that it neither collapses nor rules anything out. */
    private Emissions emissionsOf(Sequences pieces, int[] stateOfPiece, SplittableRandom random) {
        int width = states;
        Estimator estimator = Estimator.of(neutralEmissions(), width, spread, 0.1);
        double blur = kind == EmissionKind.CATEGORICAL ? 0.3 : 0.02;
        double[] sums = new double[estimator.size()];
        for (int piece = 0; piece < pieces.size(); piece++) {
            int own = stateOfPiece[piece];
            Matrix posteriors = Matrix.of(
                    pieces.get(piece).rows(),
                    width,
                    (step, state) -> blur * random.nextDouble(2) / states + (state == own ? 1 - blur : 0));
            estimator.add(pieces.get(piece).view(), posteriors.view(), sums);
        }
        Emissions estimated = estimator.estimate(sums);
        if (estimated instanceof PoissonEmissions poisson) {
            // The sample may have missed a rare count, which a rate of 0 would rule out for good.
            return PoissonEmissions.of(Matrix.of(
                    states,
                    poisson.dimension(),
                    (state, j) -> poisson.rates().get(state, j) + 1e-3 * Math.max(1e-6, spread.means()[j])));
        }
        return finish(estimated, random);
    }

    private Emissions neutralEmissions() {
        int dimension = spread.means().length;
        if (kind == EmissionKind.CATEGORICAL) {
            int symbols = EmissionKinds.alphabetSize(settings.alphabetSize, data);
            return CategoricalEmissions.of(Matrix.of(states, symbols, (state, symbol) -> 1.0 / symbols));
        }
        if (kind == EmissionKind.POISSON) {
            return PoissonEmissions.of(Matrix.of(states, dimension, (state, j) -> Math.abs(spread.means()[j])));
        }
        Matrix means = Matrix.of(states, dimension, (state, j) -> spread.means()[j]);
        return settings.covariance == Covariance.FULL
                ? GaussianEmissions.full(
                        means,
                        Collections.nCopies(
                                states, Matrix.of(dimension, dimension, (j, k) -> j == k ? spread.variances()[j] : 0)))
                : GaussianEmissions.diagonal(means, Matrix.of(states, dimension, (state, j) -> spread.variances()[j]));
    }

    private double[] even() {
        return DoubleStream.generate(() -> 1.0 / states).limit(states).toArray();
    }
}
