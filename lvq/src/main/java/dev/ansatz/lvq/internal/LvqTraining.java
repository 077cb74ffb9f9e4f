package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.prototype.Codebook;
import dev.ansatz.core.toolkit.prototype.RowCost;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import dev.ansatz.core.toolkit.solve.Objective;
import dev.ansatz.lvq.LvqModel;
import dev.ansatz.lvq.LvqTrainer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The working state of one fit. It solves in the data's {@link Frame}, and converts back at the end. */
public final class LvqTraining {
    /** The width of the smoothed hinge in the first stage. Each further stage divides it by ten. */
    private static final double WIDEST_HINGE = 1e-2;

    private static final double NARROWEST_GAUSSIAN = 1e-100;

    private final TrainingRows rows;
    private final LvqTrainer<?> trainer;
    private final FitReport report;
    private final Run run;
    private final Iterations iterations;
    private final Frame frame;
    private final Codebook codebook;
    private final double[] weights;
    private final List<String> metricNotices = new ArrayList<>();

    private ParameterLayout layout;
    private @Nullable Partitions<LvqPartition> partitions;
    private double[] parameters;
    private OptionalDouble sigma = OptionalDouble.empty();
    private FitReport.Stop stop = FitReport.Stop.ITERATION_LIMIT;
    private @Nullable RowCost measuredCost;
    private double penalty;
    private double meanPenalty;
    private double meanCost;
    private double costInDataUnits;

    /** Checks the data and chooses the initial prototypes. */
    public LvqTraining(TrainingRows rows, LvqTrainer<?> trainer, FitReport report, Run run) {
        this.rows = rows;
        this.trainer = trainer;
        this.report = report;
        this.run = run;
        this.iterations = new Iterations(run, report.method(), trainer.maxIterations(), trainer.tolerance());
        this.weights = rows.weights(trainer);
        this.frame = rows.frame();
        InitialPrototypes start = InitialPrototypes.of(rows.filledSample(), frame, trainer, run);
        this.codebook = start.codebook();
        this.layout = new ParameterLayout(codebook.size(), start.prototypes().columns(), 0);
        this.parameters = start.prototypes().values();
    }

    /** Returns the prototypes' classes. */
    public Codebook codebook() {
        return codebook;
    }

    /** Returns the mean of |d⁺ − d⁻| for the current prototypes, or 1 if that is 0. */
    public double meanAbsoluteMargin() {
        double margin = valueOf(codebook.absoluteMargin());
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

    /** Minimises a smooth cost over the prototypes. */
    public void minimize(RowCost cost) {
        descend(objective(cost), iterations.remaining());
        measure(cost);
    }

    /**
     * Minimises the cost of Gaussians with this 2σ², plus a ridge penalty on the slopes 2w / width of their logits. Its
     * default is 0, but for sparse rows, which can always be separated, the one given.
     */
    public void minimize(RowCost cost, double width, OptionalDouble givenPenalty, double sparsePenalty) {
        penalty = givenPenalty.orElse(rows.sparse().isPresent() ? sparsePenalty : 0);
        if (penalty == 0) {
            minimize(cost);
            return;
        }
        Arithmetic arithmetic = Arithmetic.forJob(100.0 * parameters.length);
        double curvature = penalty / rows.size() * Math.pow(2 / width, 2);
        Objective plain = objective(cost);
        descend(
                (point, gradient) -> {
                    double value = plain.evaluate(point, gradient);
                    arithmetic.addScaled(curvature, point, 0, gradient, 0, point.length);
                    return value + curvature / 2 * arithmetic.dot(point, 0, point, 0, point.length);
                },
                iterations.remaining());
        meanPenalty = curvature / 2 * arithmetic.dot(parameters, 0, parameters, 0, parameters.length);
        measure(cost);
    }

    /**
     * Minimises a smooth cost over the prototypes and a metric. A common factor of all distances must not change it.
     */
    public void minimize(RowCost cost, MetricPlan metric) {
        MetricPlan.Start start = metric.start(codebook, layout.prototypesIn(parameters), rows, trainer.seed(), run);
        SpanCoordinates coordinates = start.coordinates().orElse(null);
        layout = coordinates == null ? start.layout() : coordinates.enter(start.layout());
        parameters = coordinates == null ? start.parameters() : coordinates.enter(start.parameters());
        if (coordinates != null) {
            partitions = rows.sparse().isPresent()
                    ? rows.project(layout, coordinates, run)
                    : rows.partition(layout, coordinates);
        }
        metricNotices.addAll(start.notices());
        penalty = metric.penalty(rows);
        NormalizedCost normalized = new NormalizedCost(objective(cost), layout, penalty / rows.size());
        descend(layout.omegas() == 1 && penalty == 0 ? normalized.cost() : normalized, iterations.remaining());
        NormalizedCost.normalize(layout, parameters);
        meanPenalty = normalized.addPenalty(parameters, new double[parameters.length]);
        if (coordinates != null) {
            layout = start.layout();
            parameters = coordinates.leave(parameters);
            if (rows.sparse().isPresent()) {
                // Outside the span, where Ω measures nothing, the prototypes stay where they started.
                coordinates.addRemainders(layout.prototypesIn(start.parameters()), layout.prototypesIn(parameters));
            }
            partitions = null;
        }
        metric.finish(layout, parameters, this::partitions);
        measure(cost);
    }

    /** Minimises a cost with a hinge, in warm-started stages that reduce its smoothing to the given width. */
    public void minimizeByContinuation(double smoothing, Function<Hinge, RowCost> costWith) {
        int stages = 1 + Math.max(0, (int) Math.ceil(Math.log10(WIDEST_HINGE / smoothing) - 1e-9));
        for (int stage = 0; stage < stages; stage++) {
            int stagesLeft = stages - stage;
            double width = stagesLeft == 1 ? smoothing : WIDEST_HINGE / Math.pow(10, stage);
            descend(objective(costWith.apply(new Hinge(width))), iterations.remaining() / stagesLeft);
        }
        measure(costWith.apply(Hinge.EXACT));
    }

    /** Returns the model, in the data's units. */
    public LvqModel model() {
        return model(List.of());
    }

    /** Like {@link #model()}, with these notices in its report. */
    LvqModel model(List<String> notices) {
        PrototypeScorer prototypes = prototypes();
        List<String> classes = rows.classes();
        DataSummary dataSummary =
                DataSummary.of(rows.filledSample(), rows.classMeans(this::partitions), frame, prototypes, run);
        double[] history = Arrays.stream(iterations.finish()).map(this::total).toArray();
        FitReport finished = FitReport.of(report.method(), resolvedOptions())
                .withIterations(history, stop)
                .withObjective(total(meanCost))
                .withNotices(metricNotices)
                .withNotices(notices)
                .withNotices(ClassSeparation.notices(prototypes, dataSummary.classMeans(), classes));
        return new PrototypeModel(
                rows.sample().space().names(), classes, prototypes, Optional.of(dataSummary), finished);
    }

    TrainingRows rows() {
        return rows;
    }

    /** Returns the recall of each class on the sampled rows. */
    double[] recalls() {
        return rows.recalls(prototypes(), run);
    }

    /** Corrects the model for the class priors; see {@link PriorShift}. */
    void shiftToPriors() {
        if (layout.omegas() > 1) {
            PriorShift.scaleMetrics(layout, parameters, prototypes(), rows, run);
        } else {
            PriorShift.movePrototypes(layout, parameters, codebook, rows, run);
        }
        measure(Objects.requireNonNull(measuredCost));
    }

    /** Returns the options, with the values that were chosen for those that the data settles. */
    private Map<String, String> resolvedOptions() {
        Map<String, String> options = new LinkedHashMap<>(report.options());
        options.replace("rank", Integer.toString(layout.rank()));
        options.replace("penalty", NumberText.shortest(penalty));
        sigma.ifPresent(value -> options.replace("sigma", NumberText.shortest(value)));
        return options;
    }

    /** Returns the prototypes, with all Ω scaled alike so that the mean of trace(ΩᵀΩ) is 1. */
    private PrototypeScorer prototypes() {
        Block omegas = layout.omegaIn(parameters);
        double length = Math.sqrt(
                Arrays.stream(Arithmetic.scalar().squaredNorms(omegas)).sum() / layout.omegas());
        for (int i = omegas.offset(); i < parameters.length; i++) {
            parameters[i] /= length;
        }
        return new PrototypeScorer(
                frame.leave(layout.prototypesIn(parameters)), codebook, layout.metricIn(parameters), sigma);
    }

    private void descend(Objective objective, int budget) {
        Lbfgs.Minimum minimum = Lbfgs.minimize(objective, parameters, iterations, budget);
        parameters = minimum.point();
        stop = minimum.stop();
    }

    private void measure(RowCost cost) {
        measuredCost = cost;
        meanCost = valueOf(cost) + meanPenalty;
        costInDataUnits = cost.growth(frame.unit());
    }

    /** Converts a mean cost in the frame to the papers' objective, a sum over the rows in the data's units. */
    private double total(double mean) {
        return mean == 0 ? 0 : mean * rows.size() * costInDataUnits;
    }

    private double valueOf(RowCost cost) {
        if (rows.sparse().isPresent() && layout.rank() > 0) {
            return SparseCost.underMetric(rows, layout, parameters, cost, weights, run);
        }
        return objective(cost).evaluate(parameters, new double[parameters.length]);
    }

    private Objective objective(RowCost cost) {
        if (rows.sparse().isPresent() && layout.rank() == 0) {
            return new SparseCost(rows.sparse().get(), rows.sample().classIndices(), layout, cost, weights, run);
        }
        return new MeanCost(
                partitions(), layout, cost, weights, Arithmetic.forJob(2 * layout.operationsPerRow() * rows.size()));
    }

    private Partitions<LvqPartition> partitions() {
        if (partitions == null) {
            partitions = rows.partition(layout);
        }
        return partitions;
    }
}
