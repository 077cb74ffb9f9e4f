package dev.ansatz.revenue;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.RegressionData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Trainer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Memory;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.core.toolkit.method.Configurable;
import dev.ansatz.core.toolkit.options.Setting;
import dev.ansatz.core.toolkit.options.Settings;
import dev.ansatz.core.toolkit.solve.TrainingData;
import dev.ansatz.revenue.internal.StratifiedFolds;
import dev.ansatz.revenue.internal.network.Architecture;
import dev.ansatz.revenue.internal.network.ClassificationNetworks;
import dev.ansatz.revenue.internal.network.InputScaler;
import dev.ansatz.revenue.internal.network.MiniBatchAdam;
import dev.ansatz.revenue.internal.network.NetworkEnsemble;
import dev.ansatz.revenue.internal.network.NetworkLoss;
import dev.ansatz.revenue.internal.network.NetworkTraining;
import dev.ansatz.revenue.internal.network.RegressionNetworks;
import dev.ansatz.revenue.internal.network.Rprop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * An ensemble of five small multilayer perceptrons, each with one layer of tanh units and a linear skip connection.
 * Each is trained on four fifths of the rows, with early stopping on the rest: by RPROP, or from 5000 rows on by Adam.
 * If the features have different units, standardise them first, as a pipeline does. Riedmiller and Braun (1993),
 * <cite>A direct adaptive method for faster backpropagation learning</cite>. Instances are immutable.
 */
public final class NeuralNetwork extends Configurable<NeuralNetwork> implements Trainer<RegressionData, NetworkModel> {
    private static final Setting<Integer> HIDDEN = Setting.integer(
            "hidden", 1, "Hidden units of each of the five networks; auto is 16, or 64 from 5000 rows on.");
    private static final Setting<Double> DECAY = Setting.real(
                    "decay", Require::nonNegative, "Weight decay: the L2 penalty, added to the summed loss.")
            .withDefault(0.1);
    private static final Setting<Integer> MAX_ITERATIONS =
            Setting.integer("max-iterations", 1, "Maximum number of epochs.").withDefault(500);
    private static final List<Setting<?>> DECLARED = List.of(HIDDEN, DECAY, MAX_ITERATIONS, Setting.SEED);
    private static final int PATIENCE = 50;
    private static final int FEW_UNITS = 16;
    private static final int MANY_UNITS = 64;

    /** From this many rows on, more units pay, and small batches train them sooner than whole epochs. */
    private static final int MANY_ROWS = 5000;

    private final Settings settings;

    private NeuralNetwork(Settings settings) {
        super("mlp", settings, NeuralNetwork::new, DECLARED);
        this.settings = settings;
    }

    /** Returns the trainer with a weight decay of 0.1 and at most 500 epochs. */
    public static NeuralNetwork defaults() {
        return new NeuralNetwork(Settings.NONE);
    }

    /** Sets the number of hidden units in each network. The default is 16, or 64 from 5000 rows on. */
    public NeuralNetwork withHidden(int units) {
        return with(HIDDEN, units);
    }

    /** Sets the weight decay λ. For the weights w, λ|w|²/2 is added to the summed loss. */
    public NeuralNetwork withDecay(double value) {
        return with(DECAY, value);
    }

    /** Sets the maximum number of epochs. A network also stops when its validation loss no longer falls. */
    public NeuralNetwork withMaxIterations(int epochs) {
        return with(MAX_ITERATIONS, epochs);
    }

    /** Sets the seed of the folds and the initial weights. */
    public NeuralNetwork withSeed(long value) {
        return with(Setting.SEED, value);
    }

    /** Returns the number of hidden units, if it was set. */
    public OptionalInt hidden() {
        return findInteger(HIDDEN);
    }

    /** Returns the weight decay. */
    public double decay() {
        return get(DECAY);
    }

    /** Returns the maximum number of epochs. */
    public int maxIterations() {
        return get(MAX_ITERATIONS);
    }

    /** Returns the seed. */
    public long seed() {
        return get(Setting.SEED);
    }

    /** Learns to predict a number, by the squared loss. */
    @Override
    public NetworkModel fit(RegressionData data, Run run) {
        TrainingData.requireRows(data.features());
        Matrix targets = Matrix.of(data.targets()).transposed();
        Frame frame = Frame.of(targets);
        InputScaler scaler = new InputScaler(Frame.of(data.features()));
        NetworkEnsemble.Fit fit = train(
                scaler.apply(data.features()), Matrix.wrap(frame.enter(targets.view())), NetworkLoss.SQUARED, 1, run);
        return new RegressionNetworks(
                data.space().names(),
                scaler,
                fit.ensemble(),
                frame.origin()[0],
                frame.unit(),
                finish(startReport(), fit));
    }

    /** Returns the trainer that learns classes with these options. */
    public Classifier classifier() {
        return new Classifier(settings);
    }

    /** Learns networks for classes, by the cross-entropy loss. Their scores are probabilities. */
    public static final class Classifier extends Configurable<Classifier>
            implements Trainer<LabeledData, NetworkClassifier> {
        private final NeuralNetwork network;

        private Classifier(Settings settings) {
            super("mlp-classifier", settings, Classifier::new, DECLARED);
            this.network = new NeuralNetwork(settings);
        }

        @Override
        public NetworkClassifier fit(LabeledData data, Run run) {
            TrainingData.requireClasses(data);
            int[] classes = data.classIndices();
            Matrix targets = Matrix.of(classes.length, 1, (row, only) -> classes[row]);
            InputScaler scaler = new InputScaler(Frame.of(data.features()));
            NetworkEnsemble.Fit fit = network.train(
                    scaler.apply(data.features()),
                    targets,
                    NetworkLoss.CROSS_ENTROPY,
                    data.classes().size(),
                    run);
            return new ClassificationNetworks(
                    data.space().names(), data.classes(), scaler, fit.ensemble(), network.finish(startReport(), fit));
        }
    }

    private NetworkEnsemble.Fit train(Matrix inputs, Matrix targets, NetworkLoss loss, int outputs, Run run) {
        if (inputs.rows() < StratifiedFolds.COUNT) {
            throw new DataException(
                    "the networks need at least " + StratifiedFolds.COUNT + " rows, but there are " + inputs.rows());
        }
        int units = unitsFor(inputs.rows());
        Memory.requireMatrix(units, 20L * (inputs.columns() + outputs + Math.min(inputs.rows(), 512)));
        Architecture architecture = new Architecture(new Mlp(inputs.columns(), units, outputs), true);
        NetworkTraining training = inputs.rows() < MANY_ROWS
                ? new Rprop(architecture, loss, decay(), maxIterations(), PATIENCE)
                : new MiniBatchAdam(architecture, loss, decay(), maxIterations());
        return NetworkEnsemble.fit(
                training, inputs, targets, new StratifiedFolds(targets.column(0), seed()), seed(), run);
    }

    private int unitsFor(int rows) {
        return hidden().orElse(rows < MANY_ROWS ? FEW_UNITS : MANY_UNITS);
    }

    private FitReport finish(FitReport start, NetworkEnsemble.Fit fit) {
        double[] history = fit.history();
        FitReport.Stop stop =
                history.length < maxIterations() ? FitReport.Stop.CONVERGED : FitReport.Stop.ITERATION_LIMIT;
        Map<String, String> options = new LinkedHashMap<>(start.options());
        options.put(
                "hidden",
                Integer.toString(fit.ensemble().architecture().layers().hidden()));
        return FitReport.of(start.method(), options)
                .withIterations(history, stop)
                .withObjective(history[history.length - 1]);
    }
}
