package dev.ansatz.coreset.internal.prototypes;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.kernel.Kernel;
import dev.ansatz.core.kernel.KernelMatrix;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.PosteriorCost;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import dev.ansatz.core.toolkit.solve.Objective;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.coreset.Basis;
import dev.ansatz.coreset.KernelRslvqModel;
import dev.ansatz.coreset.internal.BallSearch;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One fit: clusters, then the basis and a start, then L-BFGS on all rows. */
public final class RslvqTraining {
    private static final int BALL_SAMPLE = 59;

    /** The rows that clusters and basis are chosen from: all, or on a cluster of machines a sample. */
    private final LabeledData data;

    private final Places places;
    private final KernelMatrix kernel;
    private final RslvqSettings settings;
    private final Run run;
    private final List<Cluster> clusters;
    private final List<BallSearch> balls;
    private final int[] basis;

    /** Where the rows are in the whole training data. */
    private record Places(int[] numbers, int size) {}

    private RslvqTraining(
            LabeledData data,
            Places places,
            KernelMatrix kernel,
            Function<int[], Matrix> coordinates,
            RslvqSettings settings,
            Run run) {
        if (settings.basisSize.isPresent() && settings.basis != Basis.RANDOM) {
            throw new DataException("only a random basis takes a size; add --basis random, or set the size of core sets"
                    + " with --epsilon");
        }
        this.data = data;
        this.places = places;
        this.kernel = kernel;
        this.settings = settings;
        this.run = run;
        this.clusters = Cluster.of(data, coordinates, settings, run);
        boolean needsBalls = settings.basis != Basis.ALL && settings.basisSize.isEmpty();
        this.balls = Parallel.fits(run, "core sets", needsBalls ? clusters.size() : 0, this::ball);
        this.basis = chooseBasis();
    }

    /** Learns from features, or from a square matrix of proximities. */
    public static KernelRslvqModel onRows(PartitionedRows all, RslvqSettings settings, FitReport report, Run run) {
        RowPartition sample = all.sample();
        LabeledData data = all.labeled(sample);
        Places places = new Places(sample.numbers(), all.size());
        boolean isSample = data.size() < places.size();
        if (isSample && settings.basis == Basis.ALL) {
            throw new DataException("a basis of all " + places.size() + " rows fits no machine; leave out --basis");
        }
        Matrix rows = data.features();
        if (settings.kernel.isProximity()) {
            KernelMatrix values = ProximityKernel.of(rows, settings.kernel);
            RslvqTraining training = new RslvqTraining(
                    data, places, values, Cluster.byLandmarks(values, settings.seed, run), settings, run);
            Geometry geometry = training.ofKernel();
            return training.solve(
                    geometry,
                    training.bandsOf(geometry),
                    new Reach.ByColumns(settings.kernel, training.basis),
                    data.space().names(),
                    report);
        }
        Kernel kernel = settings.kernel.on(rows, Seeds.stream(settings.seed, -1));
        RslvqTraining training = new RslvqTraining(data, places, kernel.over(rows), rows::selectRows, settings, run);
        Matrix basisRows = rows.selectRows(training.basis);
        boolean linear = settings.kernel.text().equals("linear");
        Geometry geometry = linear
                ? new Geometry.OfFeatures(rows.view(), basisRows.view(), training.arithmetic())
                : training.ofKernel();
        Partitions<Bands> bands =
                isSample ? Bands.of(all.parts(), kernel, basisRows, linear) : training.bandsOf(geometry);
        return training.solve(
                geometry,
                bands,
                new Reach.ByKernel(kernel, basisRows),
                data.space().names(),
                report);
    }

    /** Learns from items that only their kernel knows. The model takes the kernel values with its basis. */
    public static KernelRslvqModel onItems(
            KernelMatrix values, List<String> labels, RslvqSettings settings, FitReport report, Run run) {
        LabeledData items = LabeledData.of(Matrix.of(values.size(), 1, (item, column) -> item), labels);
        TrainingData.requireClasses(items);
        Places places = new Places(IntStream.range(0, items.size()).toArray(), items.size());
        RslvqTraining training = new RslvqTraining(
                items, places, values, Cluster.byLandmarks(values, settings.seed, run), settings, run);
        Reach reach = new Reach.ByColumns(
                settings.kernel, IntStream.range(0, training.basis.length).toArray());
        Geometry geometry = training.ofKernel();
        return training.solve(geometry, training.bandsOf(geometry), reach, training.basisNames(), report);
    }

    private BallSearch ball(int cluster, Run inner) {
        KernelMatrix part = clusters.get(cluster).partOf(kernel);
        SplittableRandom random = Seeds.stream(settings.seed, (long) Integer.MAX_VALUE + cluster);
        BallSearch search = new BallSearch(part, random.nextInt(part.size()), inner);
        while (!search.round(settings.epsilon, BALL_SAMPLE, random)) {
            inner.checkCancelled();
        }
        return search;
    }

    private int[] chooseBasis() {
        int[] coreSets = IntStream.range(0, balls.size())
                .flatMap(k -> Arrays.stream(clusters.get(k).inWhole(balls.get(k).coreSet())))
                .sorted()
                .toArray();
        return switch (settings.basis) {
            case CORESET -> coreSets;
            case RANDOM ->
                Seeds.sample(data.size(), settings.basisSize.orElse(coreSets.length), Seeds.stream(settings.seed, -3));
            case ALL -> IntStream.range(0, data.size()).toArray();
        };
    }

    /** A prototype starts at its ball's centre, or else as near to its cluster's mean as the basis allows. */
    private Block start(Geometry geometry) {
        if (settings.basis == Basis.RANDOM) {
            return NearestMixes.of(geometry, clusters, basis.length, run);
        }
        Block mixes = Block.zeros(clusters.size(), basis.length);
        for (int k = 0; k < clusters.size(); k++) {
            Cluster cluster = clusters.get(k);
            int[] rows = balls.isEmpty()
                    ? cluster.rows()
                    : cluster.inWhole(balls.get(k).coreSet());
            double[] weights = balls.isEmpty()
                    ? DoubleStream.generate(() -> 1.0 / rows.length)
                            .limit(rows.length)
                            .toArray()
                    : balls.get(k).weights();
            for (int i = 0; i < rows.length; i++) {
                mixes.set(k, Arrays.binarySearch(basis, rows[i]), weights[i]);
            }
        }
        return mixes;
    }

    private KernelRslvqModel solve(
            Geometry geometry, Partitions<Bands> bands, Reach reach, List<String> featureNames, FitReport report) {
        Codebook codebook = new Codebook(
                clusters.stream().mapToInt(Cluster::label).toArray(),
                data.classes().size());
        MixCost cost = new MixCost(geometry, bands, places.size(), arithmetic());
        Block start = start(geometry);
        double width = width(() -> cost.at(start, codebook.gap()).cost());

        RowCost posterior = new PosteriorCost(codebook, width);
        Iterations iterations = new Iterations(run, report.method(), settings.maxIterations, settings.tolerance);
        Objective objective = Simplex.overRoots(mixes -> cost.at(mixes, posterior), codebook.size());
        Lbfgs.Minimum minimum = Lbfgs.minimize(objective, Simplex.rootsNear(start), iterations, settings.maxIterations);

        Block mixes = Simplex.mixes(minimum.point(), codebook.size());
        Block prototypes = geometry.prototypes(mixes);
        double[] history = Arrays.stream(iterations.finish())
                .map(mean -> mean * places.size())
                .toArray();
        FitReport finished = report.withIterations(history, minimum.stop())
                .withObjective(cost.at(mixes, posterior).cost() * places.size())
                .withNotices(notices());
        Mixes learned = new Mixes(
                Matrix.wrap(mixes),
                MixCost.squaredLengths(prototypes, geometry.lowered(prototypes)),
                codebook,
                Math.sqrt(width / 2));
        return new MixModel(
                featureNames, data.classes(), reach, learned, basisNumbers().toArray(), finished);
    }

    /** Returns 2σ². */
    private double width(DoubleSupplier meanGap) {
        double width = settings.sigma.isPresent()
                ? 2 * Math.pow(settings.sigma.getAsDouble(), 2)
                : 0.1 * meanGap.getAsDouble();
        // Prototypes that all coincide leave no gap to go by.
        return width > 1e-100 || settings.sigma.isPresent() ? Math.max(1e-100, width) : 1;
    }

    private List<String> notices() {
        long missing = (long) settings.prototypesPerClass * data.classes().size() - clusters.size();
        return missing == 0
                ? List.of()
                : List.of("some class has fewer different rows than prototypes, so the model has only "
                        + Messages.count(clusters.size(), "prototype"));
    }

    private List<String> basisNames() {
        return basisNumbers().mapToObj(MixModel::rowName).toList();
    }

    private IntStream basisNumbers() {
        return Arrays.stream(basis).map(row -> places.numbers()[row]);
    }

    private Partitions<Bands> bandsOf(Geometry geometry) {
        return Bands.local(geometry, data.classIndices(), clusters.size(), run);
    }

    private Geometry ofKernel() {
        return Geometry.OfKernel.of(kernel, basis, arithmetic(), run);
    }

    private Arithmetic arithmetic() {
        return Arithmetic.forJob(40.0 * places.size() * basis.length * clusters.size());
    }
}
