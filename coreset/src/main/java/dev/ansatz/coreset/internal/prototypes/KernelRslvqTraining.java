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
import dev.ansatz.coreset.KernelRslvq;
import dev.ansatz.coreset.KernelRslvqModel;
import dev.ansatz.coreset.internal.BallSearch;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One fit of kernel RSLVQ: it clusters each class, chooses the basis and initial prototypes, and runs L-BFGS. */
public final class KernelRslvqTraining {
    /** The rows from which the clusters and the basis are chosen: all, or on Spark a sample. */
    private final LabeledData data;

    private final RowIndices indices;
    private final KernelMatrix kernel;
    private final KernelRslvq trainer;
    private final Run run;
    private final List<PrototypeCluster> clusters;
    private final List<BallSearch> balls;
    private final int[] basis;

    /** The indices of those rows in the whole training data, and the size of that. */
    private record RowIndices(int[] numbers, int size) {}

    private KernelRslvqTraining(
            LabeledData data,
            RowIndices indices,
            KernelMatrix kernel,
            Function<int[], Matrix> coordinates,
            KernelRslvq trainer,
            Run run) {
        if (trainer.basisSize().isPresent() && trainer.basis() != Basis.RANDOM) {
            throw new DataException("only a random basis takes a size; add option `basis=random`,"
                    + " or set the size of core sets with option `epsilon`");
        }
        this.data = data;
        this.indices = indices;
        this.kernel = kernel;
        this.trainer = trainer;
        this.run = run;
        this.clusters = PrototypeCluster.of(data, coordinates, trainer, run);
        boolean needsBalls = trainer.basis() != Basis.ALL && trainer.basisSize().isEmpty();
        this.balls = Parallel.fits(run, "core sets", needsBalls ? clusters.size() : 0, this::ball);
        this.basis = chooseBasis();
    }

    /** Learns from features, or from a square matrix of proximities. */
    public static KernelRslvqModel onRows(PartitionedRows all, KernelRslvq trainer, Run run) {
        RowPartition sample = all.sample();
        LabeledData data = all.labeled(sample);
        RowIndices indices = new RowIndices(sample.numbers(), all.size());
        boolean isSample = data.size() < indices.size();
        if (isSample && trainer.basis() == Basis.ALL) {
            throw new DataException(
                    "a basis of all " + indices.size() + " rows fits no machine; leave out option `basis`");
        }
        Matrix rows = data.features();
        KernelChoice choice = new KernelChoice(trainer.kernel());
        if (choice.isProximity()) {
            KernelMatrix values = ProximityKernel.of(rows, choice);
            KernelRslvqTraining training = new KernelRslvqTraining(
                    data, indices, values, PrototypeCluster.byLandmarks(values, trainer.seed(), run), trainer, run);
            KernelGeometry geometry = training.ofKernel();
            return training.solve(
                    geometry,
                    training.blocksOf(geometry),
                    new KernelToBasisMap.ByColumns(choice, training.basis),
                    data.space().names());
        }
        Kernel kernel = choice.on(rows, Seeds.stream(trainer.seed(), -1));
        KernelRslvqTraining training =
                new KernelRslvqTraining(data, indices, kernel.over(rows), rows::selectRows, trainer, run);
        Matrix basisRows = rows.selectRows(training.basis);
        boolean linear = choice.text().equals("linear");
        KernelGeometry geometry = linear
                ? new KernelGeometry.OfFeatures(rows.view(), basisRows.view(), training.arithmetic())
                : training.ofKernel();
        Partitions<RowBlocks> blocks =
                isSample ? RowBlocks.of(all.partitions(), kernel, basisRows, linear) : training.blocksOf(geometry);
        return training.solve(
                geometry,
                blocks,
                new KernelToBasisMap.ByKernel(kernel, basisRows),
                data.space().names());
    }

    /** Learns from items that have no features, only a kernel. The model takes the kernel values with its basis. */
    public static KernelRslvqModel onItems(KernelMatrix values, List<String> labels, KernelRslvq trainer, Run run) {
        LabeledData items = LabeledData.of(Matrix.of(values.size(), 1, (item, column) -> item), labels);
        TrainingData.requireClasses(items);
        RowIndices indices = new RowIndices(IntStream.range(0, items.size()).toArray(), items.size());
        KernelRslvqTraining training = new KernelRslvqTraining(
                items, indices, values, PrototypeCluster.byLandmarks(values, trainer.seed(), run), trainer, run);
        KernelToBasisMap basisMap = new KernelToBasisMap.ByColumns(
                new KernelChoice(trainer.kernel()),
                IntStream.range(0, training.basis.length).toArray());
        KernelGeometry geometry = training.ofKernel();
        List<String> names =
                training.basisNumbers().mapToObj(KernelPrototypeModel::rowName).toList();
        return training.solve(geometry, training.blocksOf(geometry), basisMap, names);
    }

    private BallSearch ball(int cluster, Run inner) {
        KernelMatrix part = clusters.get(cluster).partOf(kernel);
        SplittableRandom random = Seeds.stream(trainer.seed(), (long) Integer.MAX_VALUE + cluster);
        BallSearch search = new BallSearch(part, random.nextInt(part.size()), inner);
        while (!search.round(trainer.epsilon(), BallSearch.DEFAULT_SAMPLE_SIZE, random)) {
            inner.checkCancelled();
        }
        return search;
    }

    private int[] chooseBasis() {
        int[] coreSets = IntStream.range(0, balls.size())
                .flatMap(k -> Arrays.stream(clusters.get(k).inWhole(balls.get(k).coreSet())))
                .sorted()
                .toArray();
        return switch (trainer.basis()) {
            case CORESET -> coreSets;
            case RANDOM ->
                Seeds.sample(
                        data.size(), trainer.basisSize().orElse(coreSets.length), Seeds.stream(trainer.seed(), -3));
            case ALL -> IntStream.range(0, data.size()).toArray();
        };
    }

    /** Returns the initial coefficients: those of each ball's centre, or else those nearest to each cluster's mean. */
    private Block start(KernelGeometry geometry) {
        if (trainer.basis() == Basis.RANDOM) {
            return ClusterMeanProjection.of(geometry, clusters, basis.length, run);
        }
        Block coefficients = Block.zeros(clusters.size(), basis.length);
        for (int k = 0; k < clusters.size(); k++) {
            PrototypeCluster cluster = clusters.get(k);
            int[] rows = balls.isEmpty()
                    ? cluster.rows()
                    : cluster.inWhole(balls.get(k).coreSet());
            double[] weights = balls.isEmpty()
                    ? DoubleStream.generate(() -> 1.0 / rows.length)
                            .limit(rows.length)
                            .toArray()
                    : balls.get(k).weights();
            for (int i = 0; i < rows.length; i++) {
                coefficients.set(k, Arrays.binarySearch(basis, rows[i]), weights[i]);
            }
        }
        return coefficients;
    }

    private KernelRslvqModel solve(
            KernelGeometry geometry,
            Partitions<RowBlocks> blocks,
            KernelToBasisMap basisMap,
            List<String> featureNames) {
        FitReport report = trainer.startReport();
        Codebook codebook = new Codebook(
                clusters.stream().mapToInt(PrototypeCluster::label).toArray(),
                data.classes().size());
        KernelRslvqCost cost = new KernelRslvqCost(geometry, blocks, indices.size(), arithmetic());
        Block start = start(geometry);
        double width = width(() -> cost.at(start, codebook.absoluteMargin()).cost());

        RowCost posterior = new PosteriorCost(codebook, width);
        Iterations iterations = new Iterations(run, report.method(), trainer.maxIterations(), trainer.tolerance());
        Objective objective = Simplex.overRoots(coefficients -> cost.at(coefficients, posterior), codebook.size());
        Lbfgs.Minimum minimum =
                Lbfgs.minimize(objective, Simplex.rootsNear(start), iterations, trainer.maxIterations());

        Block coefficients = Simplex.coefficients(minimum.point(), codebook.size());
        Block prototypes = geometry.prototypes(coefficients);
        double[] history = Arrays.stream(iterations.finish())
                .map(mean -> mean * indices.size())
                .toArray();
        FitReport finished = report.withIterations(history, minimum.stop())
                .withObjective(cost.at(coefficients, posterior).cost() * indices.size())
                .withNotices(notices());
        KernelPrototypes learned = new KernelPrototypes(
                Matrix.wrap(coefficients),
                KernelRslvqCost.squaredLengths(prototypes, geometry.timesGram(prototypes)),
                codebook,
                Math.sqrt(width / 2));
        return new KernelPrototypeModel(
                featureNames, data.classes(), basisMap, learned, basisNumbers().toArray(), finished);
    }

    /** Returns 2σ². */
    private double width(DoubleSupplier meanAbsoluteMargin) {
        double width = trainer.sigma().isPresent()
                ? 2 * Math.pow(trainer.sigma().getAsDouble(), 2)
                : 0.1 * meanAbsoluteMargin.getAsDouble();
        // If all prototypes coincide, the mean margin is 0 and gives no scale.
        return width > 1e-100 || trainer.sigma().isPresent() ? Math.max(1e-100, width) : 1;
    }

    private List<String> notices() {
        long missing = (long) trainer.prototypesPerClass() * data.classes().size() - clusters.size();
        return missing == 0
                ? List.of()
                : List.of("some class has fewer different rows than prototypes, so the model has only "
                        + Messages.count(clusters.size(), "prototype"));
    }

    private IntStream basisNumbers() {
        return Arrays.stream(basis).map(row -> indices.numbers()[row]);
    }

    private Partitions<RowBlocks> blocksOf(KernelGeometry geometry) {
        return RowBlocks.local(geometry, data.classIndices(), clusters.size(), run);
    }

    private KernelGeometry ofKernel() {
        return KernelGeometry.OfKernel.of(kernel, basis, arithmetic(), run);
    }

    private Arithmetic arithmetic() {
        return Arithmetic.forJob(40.0 * indices.size() * basis.length * clusters.size());
    }
}
