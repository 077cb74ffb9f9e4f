package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import dev.ansatz.core.toolkit.solve.Objective;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.LvqTrainer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The working state of one fit. It solves in the data's {@link Frame}, and converts back at the end. */
public final class LvqTraining {
    /** The width of the smoothed hinge in the first stage. Each further stage divides it by ten. */
    private static final double WIDEST_HINGE = 1e-2;

    private static final double NARROWEST_GAUSSIAN = 1e-100;
    private static final int AXIS_SAMPLE = 2000;

    private final PartitionedRows data;
    private final LabeledData sample;
    private final double[] classSizes;
    private final double size;
    private final LvqTrainer<?> trainer;
    private final FitReport report;

    private final Run run;
    private final Iterations iterations;
    private final Frame frame;
    private final int dimension;
    private final Codebook codebook;
    private final double[] weights;

    private ParameterLayout layout;
    private @Nullable Partitions<LvqPartition> partitions;
    private double[] parameters;
    private OptionalDouble sigma = OptionalDouble.empty();
    private FitReport.Stop stop = FitReport.Stop.ITERATION_LIMIT;
    private @Nullable RowCost measuredCost;
    private double meanCost;
    private double costInDataUnits;

    /** Checks the data and chooses the initial prototypes. */
    public LvqTraining(PartitionedRows data, LvqTrainer<?> trainer, FitReport report, Run run) {
        this.data = data;
        this.sample = data.labeled(data.sample());
        this.classSizes = data.classSizes();
        this.size = Arrays.stream(classSizes).sum();
        this.dimension = sample.features().columns();
        this.trainer = trainer;
        this.report = report;
        this.run = run;

        this.iterations = new Iterations(run, report.method(), trainer.maxIterations(), trainer.tolerance());
        this.weights = rowWeights(data.classes(), classSizes, trainer);
        this.frame = Frame.of(data.partitions().map(RowPartition::features));
        InitialPrototypes start = InitialPrototypes.of(sample, frame, trainer, run);
        this.codebook = start.codebook();
        this.layout = new ParameterLayout(codebook.size(), dimension, 0);
        this.parameters = start.prototypes().values();
    }

    /** Returns the prototypes' classes. */
    public Codebook codebook() {
        return codebook;
    }

    /** Adds Ω to the parameters. It starts diagonal if it is square, and else along the principal axes. */
    public void addProjection(int maxRank) {
        int rank = Math.min(maxRank, dimension);
        // L-BFGS keeps some thirty vectors of this length.
        Memory.require(
                "an Ω of " + rank + " x " + dimension + " (lower option `rank` to shrink it)",
                30.0 * Double.BYTES * rank * dimension);
        layout = new ParameterLayout(layout.prototypes(), layout.dimension(), rank);
        parameters = Arrays.copyOf(parameters, layout.length());
        Block omega = layout.omegaIn(parameters);
        Matrix rows = sample.features();
        if (rank == dimension) {
            // A constant feature gets no gradient, so it would keep whatever relevance it started with.
            int[] varying = IntStream.range(0, rank)
                    .filter(j -> IntStream.range(0, rows.rows()).anyMatch(row -> rows.get(row, j) != rows.get(0, j)))
                    .toArray();
            Arrays.stream(varying.length == 0 ? new int[] {0} : varying).forEach(j -> omega.set(j, j, 1));
        } else {
            Matrix few = rows.selectRows(Seeds.sample(rows.rows(), AXIS_SAMPLE, Seeds.stream(trainer.seed(), -1)));
            LeadingDirections.of(frame.enter(few.view()), rank).copyTo(omega);
        }
        normalizeOmega();
    }

    /** Returns the mean of |d⁺ − d⁻| for the current prototypes, or 1 if that is 0. */
    public double meanAbsoluteMargin() {
        double margin = valueOf(partitions(), codebook.absoluteMargin());
        return margin > 1e-12 ? margin : 1;
    }

    /** Makes the prototypes Gaussians, and returns their 2σ² in the frame: from the given σ, or else the default. */
    public double chooseWidth(OptionalDouble givenSigma, DoubleSupplier byDefault) {
        double width = givenSigma.isPresent()
                ? 2 * Math.pow(givenSigma.getAsDouble() / frame.unit(), 2)
                : byDefault.getAsDouble();
        sigma = OptionalDouble.of(givenSigma.orElse(frame.unit() * Math.sqrt(width / 2)));
        return Math.max(width, NARROWEST_GAUSSIAN);
    }

    /** Minimises a smooth cost. */
    public void minimize(RowCost cost) {
        Partitions<LvqPartition> partitions = partitions();
        descend(partitions, cost, iterations.remaining());
        measure(partitions, cost);
    }

    /** Minimises a cost with a hinge, in warm-started stages that reduce its smoothing to the given width. */
    public void minimizeByContinuation(double smoothing, Function<Hinge, RowCost> costWith) {
        Partitions<LvqPartition> partitions = partitions();
        int stages = 1 + Math.max(0, (int) Math.ceil(Math.log10(WIDEST_HINGE / smoothing) - 1e-9));
        for (int stage = 0; stage < stages; stage++) {
            int stagesLeft = stages - stage;
            double width = stagesLeft == 1 ? smoothing : WIDEST_HINGE / Math.pow(10, stage);
            descend(partitions, costWith.apply(new Hinge(width)), iterations.remaining() / stagesLeft);
        }
        measure(partitions, costWith.apply(Hinge.EXACT));
    }

    /** Returns the model, in the data's units. */
    public LvqModel model() {
        return model(List.of());
    }

    /** Like {@link #model()}, with these notices in its report. */
    LvqModel model(List<String> notices) {
        PrototypeScorer prototypes = prototypes();
        DataSummary dataSummary = DataSummary.of(
                sample,
                classMeans(),
                frame,
                prototypes.metric().omegas().stream().findFirst());
        double[] history = Arrays.stream(iterations.finish()).map(this::total).toArray();
        FitReport finished = report.withIterations(history, stop)
                .withObjective(total(meanCost))
                .withNotices(notices)
                .withNotices(ClassSeparation.notices(prototypes, dataSummary.classMeans(), data.classes()));
        return new PrototypeModel(data.space().names(), data.classes(), prototypes, Optional.of(dataSummary), finished);
    }

    /** Returns the number of training rows. */
    double size() {
        return size;
    }

    /** Returns each class's share of the training rows. */
    double[] classShares() {
        return Arrays.stream(classSizes).map(rows -> rows / size).toArray();
    }

    /** Returns the recall of each class on the sampled rows. */
    double[] recalls() {
        Block scores = prototypes().scores(sample.features(), run).view();
        List<int[]> members = sample.rowsByClass();
        return IntStream.range(0, members.size())
                .mapToDouble(c -> Arrays.stream(members.get(c))
                        .mapToDouble(row -> scores.largestIn(row) == c ? 1 : 0)
                        .average()
                        .orElse(0))
                .toArray();
    }

    /** Corrects the prototypes for the class priors; see {@link PriorShift}. */
    void shiftToPriors() {
        // On Spark the sample over-represents rare classes, so the weights come from the full class sizes.
        List<int[]> members = sample.rowsByClass();
        double[] rowWeights = IntStream.range(0, classSizes.length)
                .mapToDouble(c -> classSizes[c] / size / members.get(c).length)
                .toArray();
        Block prototypes = layout.prototypesIn(parameters);
        double[] coefficients = PriorShift.coefficients(
                projected(frame.enter(sample.features().view())),
                projected(prototypes.copy()),
                codebook,
                sample.classIndices(),
                rowWeights,
                run);
        Block shift = Arithmetic.scalar()
                .product(
                        Block.of(coefficients, 0, 1, coefficients.length),
                        Matrices.centred(prototypes, Matrices.meanRow(prototypes), 1));
        for (int k = 0; k < prototypes.rows(); k++) {
            prototypes.addToRow(k, 1, shift, 0, Arithmetic.scalar());
        }
        measure(partitions(), Objects.requireNonNull(measuredCost));
    }

    private Block projected(Block rows) {
        return layout.rank() == 0
                ? rows
                : Arithmetic.fastest().product(rows, layout.omegaIn(parameters).transposed());
    }

    private PrototypeScorer prototypes() {
        Metric omega = new Metric.Euclidean();
        if (layout.rank() > 0) {
            normalizeOmega();
            omega = Metric.Full.shared(Matrix.wrap(layout.omegaIn(parameters).copy()), codebook.size());
        }
        return new PrototypeScorer(frame.leave(layout.prototypesIn(parameters)), codebook, omega, sigma);
    }

    private void descend(Partitions<LvqPartition> partitions, RowCost cost, int budget) {
        Lbfgs.Minimum minimum = Lbfgs.minimize(objective(partitions, cost), parameters, iterations, budget);
        parameters = minimum.point();
        stop = minimum.stop();
    }

    private void measure(Partitions<LvqPartition> partitions, RowCost cost) {
        measuredCost = cost;
        meanCost = valueOf(partitions, cost);
        costInDataUnits = cost.growth(frame.unit());
    }

    /** Converts a mean cost in the frame to the papers' objective, a sum over the rows in the data's units. */
    private double total(double mean) {
        return mean == 0 ? 0 : mean * size * costInDataUnits;
    }

    private double valueOf(Partitions<LvqPartition> partitions, RowCost cost) {
        return objective(partitions, cost).evaluate(parameters, new double[parameters.length]);
    }

    private Objective objective(Partitions<LvqPartition> partitions, RowCost cost) {
        return new MeanCost(partitions, layout, cost, weights, Arithmetic.forJob(2 * layout.operationsPerRow() * size));
    }

    /** Returns the rows in the frame, in partitions whose size suits the parameter layout. */
    private Partitions<LvqPartition> partitions() {
        if (partitions == null) {
            // Each partition pays for a whole Ω gradient, so it is not worth having for fewer rows than Ω has.
            double usefulWork =
                    Math.min(layout.operationsPerRow(), layout.rank() == 0 ? Double.MAX_VALUE : 1e6 / layout.rank());
            Frame target = frame;
            partitions = data.partitions()
                    .flatMap((part, partitionRun) ->
                            LvqPartition.partition(target.enter(part.features()), part.labels(), usefulWork))
                    .kept();
        }
        return partitions;
    }

    private Matrix classMeans() {
        int classes = classSizes.length;
        Block sums = Block.of(partitions().sum(rows -> rows.sumsByClass(classes)), 0, classes, dimension);
        return frame.leave(Matrix.of(classes, dimension, (c, j) -> sums.get(c, j) / classSizes[c])
                .view());
    }

    /** Scales Ω to trace(ΩᵀΩ) = 1, which leaves the cost unchanged. */
    private void normalizeOmega() {
        Block omega = layout.omegaIn(parameters);
        double length =
                Math.sqrt(Arrays.stream(Arithmetic.scalar().squaredNorms(omega)).sum());
        for (int i = omega.offset(); i < parameters.length; i++) {
            parameters[i] /= length;
        }
    }

    /** Returns the weight of a row of each class, scaled so that the weights of all rows sum to 1. */
    private static double[] rowWeights(List<String> classes, double[] sizes, LvqTrainer<?> trainer) {
        InitialPrototypes.requireKnown(
                "the class weights", trainer.classWeights().keySet(), classes);

        double[] weights = new double[classes.size()];
        Arrays.setAll(
                weights,
                c -> trainer.balancesClasses()
                        ? 1.0 / sizes[c]
                        : trainer.classWeights().getOrDefault(classes.get(c), 1.0));
        double total = IntStream.range(0, sizes.length)
                .mapToDouble(c -> sizes[c] * weights[c])
                .sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }
}
