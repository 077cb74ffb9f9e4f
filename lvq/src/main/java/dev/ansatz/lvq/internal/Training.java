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
public final class Training {
    /** The hinge starts this wide, and gets ten times sharper from stage to stage. */
    private static final double WIDEST_HINGE = 1e-2;

    private static final double NARROWEST_GAUSSIAN = 1e-100;
    private static final int AXIS_SAMPLE = 2000;

    private final PartitionedRows data;
    private final LabeledData sample;
    private final double[] classSizes;
    private final double size;
    private final Settings settings;
    private final FitReport report;

    private final Run run;
    private final Iterations iterations;
    private final Frame frame;
    private final int dimension;
    private final Codebook codebook;
    private final double[] weights;

    private Shape shape;
    private @Nullable Partitions<Rows> partitions;
    private double[] parameters;
    private OptionalDouble sigma = OptionalDouble.empty();
    private FitReport.Stop stop = FitReport.Stop.ITERATION_LIMIT;
    private @Nullable RowCost measuredCost;
    private double meanCost;
    private double costInDataUnits;

    /** Places the prototypes at their start. */
    public Training(PartitionedRows data, Settings settings, FitReport report, Run run) {
        this.data = data;
        this.sample = data.labeled(data.sample());
        this.classSizes = data.classSizes();
        this.size = Arrays.stream(classSizes).sum();
        this.dimension = sample.features().columns();
        this.settings = settings;
        this.report = report;
        this.run = run;

        this.iterations = new Iterations(run, report.method(), settings.maxIterations, settings.tolerance);
        this.weights = rowWeights(data.classes(), classSizes, settings);
        this.frame = Frame.of(data.parts().map(RowPartition::features));
        Start start = Start.of(sample, frame, settings, run);
        this.codebook = start.codebook();
        this.shape = new Shape(codebook.size(), dimension, 0);
        this.parameters = start.prototypes().values();
    }

    /** Returns the prototypes' classes. */
    public Codebook codebook() {
        return codebook;
    }

    /** Adds Ω to what is learned. A square one starts as I/√D, and a flat one along the principal axes. */
    public void addProjection(int mostRows) {
        int rank = Math.min(mostRows, dimension);
        // L-BFGS keeps some thirty vectors of this length.
        Memory.require(
                "an Ω of " + rank + " x " + dimension + " (a lower --rank shrinks it)",
                30.0 * Double.BYTES * rank * dimension);
        shape = new Shape(shape.prototypes(), shape.dimension(), rank);
        parameters = Arrays.copyOf(parameters, shape.length());
        Block omega = shape.omegaIn(parameters);
        Matrix rows = sample.features();
        if (rank == dimension) {
            // A constant feature gets no gradient, so it would keep whatever relevance it started with.
            int[] varying = IntStream.range(0, rank)
                    .filter(j -> IntStream.range(0, rows.rows()).anyMatch(row -> rows.get(row, j) != rows.get(0, j)))
                    .toArray();
            Arrays.stream(varying.length == 0 ? new int[] {0} : varying).forEach(j -> omega.set(j, j, 1));
        } else {
            Matrix few = rows.selectRows(Seeds.sample(rows.rows(), AXIS_SAMPLE, Seeds.stream(settings.seed, -1)));
            LeadingDirections.of(frame.enter(few.view()), rank).copyTo(omega);
        }
        normalizeOmega();
    }

    /** Returns the mean of |d⁺ − d⁻| where the prototypes are now, or 1 if that is 0. */
    public double meanGap() {
        double gap = valueOf(partitions(), codebook.gap());
        return gap > 1e-12 ? gap : 1;
    }

    /** Makes the prototypes Gaussians, and returns their 2σ² in the frame: from the user's σ, or else the default. */
    public double chooseWidth(DoubleSupplier byDefault) {
        double width = settings.sigma.isPresent()
                ? 2 * Math.pow(settings.sigma.getAsDouble() / frame.unit(), 2)
                : byDefault.getAsDouble();
        sigma = OptionalDouble.of(settings.sigma.orElse(frame.unit() * Math.sqrt(width / 2)));
        return Math.max(width, NARROWEST_GAUSSIAN);
    }

    /** Minimises a smooth cost. */
    public void minimize(RowCost cost) {
        Partitions<Rows> partitions = partitions();
        descend(partitions, cost, iterations.remaining());
        measure(partitions, cost);
    }

    /** Minimises a cost with a hinge in it, through ever sharper smooth forms, each from the last one's result. */
    public void minimizeBySharpening(Function<Hinge, RowCost> costWith) {
        Partitions<Rows> partitions = partitions();
        int stages = 1 + Math.max(0, (int) Math.ceil(Math.log10(WIDEST_HINGE / settings.smoothing) - 1e-9));
        for (int stage = 0; stage < stages; stage++) {
            int stagesLeft = stages - stage;
            double width = stagesLeft == 1 ? settings.smoothing : WIDEST_HINGE / Math.pow(10, stage);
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
        Prototypes prototypes = prototypes();
        Backdrop backdrop = Backdrop.of(sample, classMeans(), frame, prototypes.omega());
        double[] history = Arrays.stream(iterations.finish()).map(this::total).toArray();
        FitReport finished = report.withIterations(history, stop)
                .withObjective(total(meanCost))
                .withNotices(notices)
                .withNotices(Separation.notices(prototypes, backdrop.classMeans(), data.classes()));
        return new PrototypeModel(data.space().names(), data.classes(), prototypes, Optional.of(backdrop), finished);
    }

    /** Returns the number of training rows. */
    double size() {
        return size;
    }

    /** Returns each class's share of the training rows. */
    double[] classShares() {
        return Arrays.stream(classSizes).map(rows -> rows / size).toArray();
    }

    /** Returns the share of each class's sampled rows that the prototypes get right. */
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

    /** Moves all prototypes together until the boundaries suit the classes' real shares; see {@link PriorShift}. */
    void shiftToPriors() {
        // The sample of a cluster holds more than its share of a rare class.
        List<int[]> members = sample.rowsByClass();
        double[] rowWeights = IntStream.range(0, classSizes.length)
                .mapToDouble(c -> classSizes[c] / size / members.get(c).length)
                .toArray();
        Block prototypes = shape.prototypesIn(parameters);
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
            Arithmetic.scalar().addScaled(1, shift.values(), 0, prototypes.values(), prototypes.start(k), dimension);
        }
        measure(partitions(), Objects.requireNonNull(measuredCost));
    }

    private Block projected(Block rows) {
        return shape.rank() == 0
                ? rows
                : Arithmetic.fastest().product(rows, shape.omegaIn(parameters).transposed());
    }

    private Prototypes prototypes() {
        Optional<Matrix> omega = Optional.empty();
        if (shape.rank() > 0) {
            normalizeOmega();
            omega = Optional.of(Matrix.wrap(shape.omegaIn(parameters).copy()));
        }
        return new Prototypes(frame.leave(shape.prototypesIn(parameters)), codebook, omega, sigma);
    }

    private void descend(Partitions<Rows> partitions, RowCost cost, int budget) {
        Lbfgs.Minimum minimum = Lbfgs.minimize(objective(partitions, cost), parameters, iterations, budget);
        parameters = minimum.point();
        stop = minimum.stop();
    }

    private void measure(Partitions<Rows> partitions, RowCost cost) {
        measuredCost = cost;
        meanCost = valueOf(partitions, cost);
        costInDataUnits = cost.growth(frame.unit());
    }

    /** The paper's costs are sums over the rows, in the data's units. */
    private double total(double mean) {
        return mean == 0 ? 0 : mean * size * costInDataUnits;
    }

    private double valueOf(Partitions<Rows> partitions, RowCost cost) {
        return objective(partitions, cost).evaluate(parameters, new double[parameters.length]);
    }

    private Objective objective(Partitions<Rows> partitions, RowCost cost) {
        return new MeanCost(partitions, shape, cost, weights, Arithmetic.forJob(2 * shape.operationsPerRow() * size));
    }

    /** Returns the rows in the frame, cut for the shape that is learned. */
    private Partitions<Rows> partitions() {
        if (partitions == null) {
            // Each partition pays for a whole Ω gradient, so it is not worth having for fewer rows than Ω has.
            double usefulWork =
                    Math.min(shape.operationsPerRow(), shape.rank() == 0 ? Double.MAX_VALUE : 1e6 / shape.rank());
            Frame target = frame;
            partitions = data.parts()
                    .flatMap((part, there) -> Rows.partition(target.enter(part.features()), part.labels(), usefulWork))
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

    /** The cost ignores the size of Ω, so it can be set to trace(ΩᵀΩ) = 1 at any time. */
    private void normalizeOmega() {
        Block omega = shape.omegaIn(parameters);
        double length =
                Math.sqrt(Arrays.stream(Arithmetic.scalar().squaredNorms(omega)).sum());
        for (int i = omega.offset(); i < parameters.length; i++) {
            parameters[i] /= length;
        }
    }

    /** Returns what a row of each class weighs, so that all rows together weigh 1. */
    private static double[] rowWeights(List<String> classes, double[] sizes, Settings settings) {
        Start.requireKnown("the class weights", settings.classWeights.keySet(), classes);

        double[] weights = new double[classes.size()];
        Arrays.setAll(
                weights,
                c -> settings.balanced ? 1.0 / sizes[c] : settings.classWeights.getOrDefault(classes.get(c), 1.0));
        double total = IntStream.range(0, sizes.length)
                .mapToDouble(c -> sizes[c] * weights[c])
                .sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }
}
