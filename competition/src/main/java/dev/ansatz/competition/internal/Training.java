package dev.ansatz.competition.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;

/** What the fits of all detectors share: the scaled rows, random numbers, and the record of progress. */
public final class Training {
    private static final int MOST_BY_DEFAULT = 288;
    private static final int USUAL_PRESENTATIONS = 20_000;

    final Block rows;
    final int components;
    final SplittableRandom random;
    final Arithmetic arithmetic;
    final Run run;
    final DetectorSettings settings;

    private final Inputs inputs;
    private final Optional<ImageShape> shape;
    private final List<Double> history = new ArrayList<>();
    private FitReport report;
    private FitReport.Stop stop = FitReport.Stop.ITERATION_LIMIT;

    /** Checks and scales the rows. */
    public Training(UnlabeledData data, DetectorSettings settings, boolean nonNegative, FitReport report, Run run) {
        TrainingData.requireShape(data.features());
        run.checkCancelled();
        this.inputs = Inputs.fit(data, settings.splitSigns, nonNegative);
        this.components = settings.components.orElse(Math.min(MOST_BY_DEFAULT, inputs.width()));
        Memory.require(
                components + " detectors",
                Double.BYTES * (data.size() + 6.0 * components) * (inputs.width() + (double) components));
        this.shape = shapeOf(data.space(), settings.shape);
        this.rows = inputs.of(data.features(), 0, data.size());
        this.random = Seeds.stream(settings.seed, 0);
        this.arithmetic =
                Arithmetic.forJob(80.0 * Math.max(data.size(), USUAL_PRESENTATIONS) * components * inputs.width());
        this.settings = settings;
        this.report = report;
        this.run = run;
    }

    /** Returns the model. */
    public Detectors finish(Coder coder) {
        FitReport done = report.withIterations(
                history.stream().mapToDouble(value -> value).toArray(), stop);
        return new Detectors(
                inputs, coder, shape, history.isEmpty() ? done : done.withObjective(history.get(history.size() - 1)));
    }

    /** Returns random training rows, with zeros for gaps. None comes twice unless the rows are too few. */
    Block someRows() {
        int[] order = Seeds.permutation(rows.rows(), random);
        return Matrix.of(components, rows.columns(), (unit, j) -> known(rows.get(order[unit % order.length], j)))
                .view()
                .copy();
    }

    /** Returns such rows with noise up to the mean input, since a multiplicative rule never leaves 0. */
    Block noisyRows() {
        double mean =
                Arrays.stream(rows.values()).map(Training::known).average().orElseThrow();
        Block start = someRows();
        Arrays.setAll(start.values(), i -> start.values()[i] + mean * (1 - random.nextDouble()));
        return start;
    }

    /** Shows the rows in random batches, pass after pass. The learner returns its summed objective for a batch. */
    void inBatches(int size, ToDoubleFunction<Block> learner) {
        int passes =
                settings.maxIterations.orElse((USUAL_PRESENTATIONS + rows.rows() - 1) / Math.max(size, rows.rows()));
        for (int pass = 0; pass < passes; pass++) {
            int[] order = Seeds.permutation(rows.rows(), random);
            double sum = 0;
            for (int first = 0; first < order.length; first += size) {
                run.report("learning", (long) pass * order.length + first, (long) passes * order.length);
                Block batch = Block.zeros(Math.min(size, order.length - first), rows.columns());
                for (int row = 0; row < batch.rows(); row++) {
                    rows.rowsFrom(order[first + row], 1).copyTo(batch.rowsFrom(row, 1));
                }
                sum += learner.applyAsDouble(batch);
            }
            record(sum / order.length);
        }
    }

    void record(double objective) {
        history.add(objective);
    }

    void stopFor(FitReport.Stop reason) {
        stop = reason;
    }

    void notice(String notice) {
        report = report.withNotices(List.of(notice));
    }

    static double known(double value) {
        return Double.isNaN(value) ? 0 : value;
    }

    private static Optional<ImageShape> shapeOf(FeatureSpace space, Optional<ImageShape> given) {
        int features = space.names().size();
        if (given.filter(shape -> shape.pixels() != features).isPresent()) {
            throw new DataException("an image of " + given.get() + " does not have the " + features
                    + " values of a row; correct --shape");
        }
        int side = (int) Math.sqrt(features);
        return given.or(space::image)
                .or(() -> side >= 5 && side * side == features
                        ? Optional.of(new ImageShape(side, side))
                        : Optional.empty());
    }
}
