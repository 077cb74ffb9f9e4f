package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.learn.VectorRegressor;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.revenue.internal.LearnerMethods;
import dev.ansatz.revenue.internal.network.Committee;
import dev.ansatz.revenue.internal.network.InnerFolds;
import dev.ansatz.revenue.internal.network.Loss;
import dev.ansatz.revenue.internal.network.NetworkModels;
import dev.ansatz.revenue.internal.network.Rprop;
import dev.ansatz.revenue.internal.network.Shape;

/**
 * The mean of five small networks, each with one layer of tanh units and a linear path beside it. Each is trained by
 * RPROP on four fifths of the rows, and stopped early on the rest. If the features have units of their own, standardise
 * them first, as a pipeline does. Riedmiller and Braun (1993), <cite>A direct adaptive method for faster
 * backpropagation learning</cite>. Instances are immutable.
 */
public final class NeuralNetwork implements Trainer<RegressionData, VectorRegressor> {
    private static final int PATIENCE = 50;
    private static final NeuralNetwork DEFAULTS = new NeuralNetwork(16, 0.1, 500, 0);

    private final int hidden;
    private final double decay;
    private final int maxIterations;
    private final long seed;

    private NeuralNetwork(int hidden, double decay, int maxIterations, long seed) {
        this.hidden = Require.atLeast("hidden", 1, hidden);
        this.decay = Require.nonNegative("decay", decay);
        this.maxIterations = Require.atLeast("maxIterations", 1, maxIterations);
        this.seed = seed;
    }

    /** Returns the trainer with 16 hidden units, a decay of 0.1 and at most 500 epochs. */
    public static NeuralNetwork defaults() {
        return DEFAULTS;
    }

    /** Sets the hidden units of each network. */
    public NeuralNetwork withHidden(int units) {
        return new NeuralNetwork(units, decay, maxIterations, seed);
    }

    /** Sets the weight of |w|²/2 beside the summed loss. */
    public NeuralNetwork withDecay(double value) {
        return new NeuralNetwork(hidden, value, maxIterations, seed);
    }

    /** Sets the most epochs. A network also stops 50 epochs after its best. */
    public NeuralNetwork withMaxIterations(int epochs) {
        return new NeuralNetwork(hidden, decay, epochs, seed);
    }

    /** Sets the seed of the folds and the first weights. */
    public NeuralNetwork withSeed(long value) {
        return new NeuralNetwork(hidden, decay, maxIterations, value);
    }

    /** Returns the hidden units. */
    public int hidden() {
        return hidden;
    }

    /** Returns the decay. */
    public double decay() {
        return decay;
    }

    /** Returns the most epochs. */
    public int maxIterations() {
        return maxIterations;
    }

    /** Returns the seed. */
    public long seed() {
        return seed;
    }

    /** Learns to predict a number, by the squared loss. */
    @Override
    public VectorRegressor fit(RegressionData data, Run run) {
        TrainingData.requireRows(data.features());
        Matrix targets = Matrix.of(data.targets()).transposed();
        Frame frame = Frame.of(targets);
        Committee.Fit fit = train(data.features(), Matrix.wrap(frame.enter(targets.view())), Loss.SQUARED, 1, run);
        return new NetworkModels.Numbers(
                data.space().names(),
                Frame.of(data.features()),
                fit.committee(),
                frame.origin()[0],
                frame.unit(),
                report(new LearnerMethods.Mlp().reportOf(this), fit));
    }

    /**
     * Returns the trainer that learns classes with these options, by the cross-entropy. Its scores are probabilities.
     */
    public Trainer<LabeledData, VectorClassifier> classifier() {
        return (data, run) -> {
            TrainingData.requireClasses(data);
            int[] classes = data.classIndices();
            Committee.Fit fit = train(
                    data.features(),
                    Matrix.of(classes.length, 1, (row, only) -> classes[row]),
                    Loss.CROSS_ENTROPY,
                    data.classes().size(),
                    run);
            return new NetworkModels.Classes(
                    data.space().names(),
                    data.classes(),
                    Frame.of(data.features()),
                    fit.committee(),
                    report(LearnerMethods.asClassifier(new LearnerMethods.Mlp().reportOf(this)), fit));
        };
    }

    private Committee.Fit train(Matrix rows, Matrix targets, Loss loss, int outputs, Run run) {
        if (rows.rows() < InnerFolds.COUNT) {
            throw new DataException(
                    "the networks need at least " + InnerFolds.COUNT + " rows, but there are " + rows.rows());
        }

        Memory.requireMatrix(hidden, 20L * (rows.columns() + outputs + Math.min(rows.rows(), 512)));
        Rprop rprop = new Rprop(
                new Shape(new Mlp(rows.columns(), hidden, outputs), true), loss, decay, maxIterations, PATIENCE);
        return Committee.fit(
                rprop,
                NetworkModels.inputs(rows, Frame.of(rows)),
                targets,
                new InnerFolds(targets.column(0), Seeds.stream(seed, -1)),
                seed,
                run);
    }

    private FitReport report(FitReport start, Committee.Fit fit) {
        double[] history = fit.history();
        return start.withIterations(
                        history,
                        history.length < maxIterations ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT)
                .withObjective(history[history.length - 1]);
    }
}
