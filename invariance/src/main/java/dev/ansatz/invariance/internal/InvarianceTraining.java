package dev.ansatz.invariance.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.solve.Iterations;
import dev.ansatz.core.toolkit.solve.Lbfgs;
import dev.ansatz.core.toolkit.solve.Objective;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.invariance.InvarianceModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One fit: it prepares the rows once, and descends by L-BFGS or Adam. */
public final class InvarianceTraining {
    private static final int MOST_ROWS_FOR_LBFGS = 2000;
    private static final int USUAL_ITERATIONS = 1500;
    private static final int POLISH_ITERATIONS = 4000;
    private static final int USUAL_EPOCHS = 20;

    private final LabeledData data;
    private final InvarianceSettings settings;
    private final Run run;
    private final List<String> notices = new ArrayList<>();
    private final Preparation preparation;
    private final Matrix rows;
    private final Energy energy;
    private final double tightness;
    private final double size;

    /** Checks and prepares the data. */
    public InvarianceTraining(LabeledData data, InvarianceSettings settings, Run run) {
        run.checkCancelled();
        TrainingData.requireClasses(data);
        this.data = data;
        this.settings = settings;
        this.run = run;
        this.preparation = Preparation.fit(
                data.features(), Images.shape(settings.shape, data.space(), settings.deskews, notices), settings, run);
        this.rows = preparation.apply(data.features(), run);
        int classes = data.classes().size();
        this.energy = new Energy(
                rows.columns(),
                settings.projections,
                settings.vectors,
                classes,
                Arithmetic.forJob(200.0 * rows.rows() * rows.columns() * settings.projections * settings.vectors));
        this.tightness = settings.tightness.orElse(2 * settings.projections < classes ? 150 : 5);
        this.size = Math.sqrt(Arrays.stream(Arithmetic.scalar().squaredNorms(rows.view()))
                .average()
                .orElseThrow());
        if (!(size > 1e-100 && size < 1e100)) {
            throw new DataException(
                    size == 0
                            ? "every training row is blank, so there is nothing to learn"
                            : "the values are too large or too small to compute with; change their unit");
        }
    }

    /** Returns the model. */
    public InvarianceModel fit(FitReport report) {
        boolean small = rows.rows() <= MOST_ROWS_FOR_LBFGS;
        int budget = settings.maxIterations.orElse(small ? USUAL_ITERATIONS : USUAL_EPOCHS);
        Iterations iterations = new Iterations(run, report.method(), budget, settings.tolerance);
        Lbfgs.Minimum minimum = small ? descend(start(), true, iterations) : adam(iterations);
        double[] history = iterations.finish();
        if (settings.polishes) {
            Iterations more = new Iterations(run, "polish", POLISH_ITERATIONS, 0);
            minimum = descend(minimum.point(), false, more);
            history = DoubleStream.concat(Arrays.stream(history), Arrays.stream(more.finish()))
                    .toArray();
        }
        double[] point = minimum.point();
        double cost = energy.overAll(rows, data.classIndices(), tightness, true, run)
                .evaluate(point, new double[point.length]);
        Matrix weights = Matrix.wrap(energy.weightsIn(point));
        return new LearnedSignature(
                data.space().names(),
                preparation,
                weights,
                data.classes(),
                Matrix.wrap(energy.targetsIn(point, energy.weights())),
                report.withIterations(history, minimum.stop())
                        .withObjective(cost)
                        .withNotices(notices));
    }

    /** Each signature starts near 0.5, among targets from 0 to 1. */
    private double[] start() {
        SplittableRandom random = Seeds.stream(settings.seed, 0);
        double spread = Math.sqrt(0.5 / settings.vectors) / size;
        return IntStream.range(0, energy.weights() + energy.classes() * settings.projections)
                .mapToDouble(i -> i < energy.weights() ? spread * random.nextGaussian() : random.nextDouble())
                .toArray();
    }

    /** L-BFGS sees the weights times the rows' size, so that weights and targets are alike in any units. */
    private Lbfgs.Minimum descend(double[] start, boolean repels, Iterations iterations) {
        Objective cost = energy.overAll(rows, data.classIndices(), tightness, repels, run);
        Objective inUnits = (point, gradient) -> {
            double value = cost.evaluate(withWeightsTimes(1 / size, point), gradient);
            System.arraycopy(withWeightsTimes(1 / size, gradient), 0, gradient, 0, gradient.length);
            return value;
        };
        Lbfgs.Minimum minimum =
                Lbfgs.minimize(inUnits, withWeightsTimes(size, start), iterations, iterations.remaining());
        return new Lbfgs.Minimum(withWeightsTimes(1 / size, minimum.point()), minimum.stop());
    }

    private double[] withWeightsTimes(double factor, double[] point) {
        double[] scaled = point.clone();
        for (int i = energy.weights() - 1; i >= 0; i--) {
            scaled[i] *= factor;
        }
        return scaled;
    }

    private Lbfgs.Minimum adam(Iterations iterations) {
        Epochs epochs = new Epochs(energy, rows, data.classIndices(), tightness, start());
        int count = iterations.remaining();
        for (int epoch = 0; epoch < count; epoch++) {
            iterations.record(epochs.run(
                    Seeds.permutation(rows.rows(), Seeds.stream(settings.seed, 1L + epoch)), size, epoch, count, run));
        }
        return new Lbfgs.Minimum(epochs.point(), FitReport.Stop.ITERATION_LIMIT);
    }
}
