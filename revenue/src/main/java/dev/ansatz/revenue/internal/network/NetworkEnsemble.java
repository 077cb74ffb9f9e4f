package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.revenue.internal.DoubleArrays;
import dev.ansatz.revenue.internal.FeatureRanking;
import dev.ansatz.revenue.internal.StratifiedFolds;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Five networks, each trained on four of five folds with early stopping on the fifth.
 *
 * @param architecture the architecture that they share
 * @param members a row of weights for each network
 */
public record NetworkEnsemble(Architecture architecture, Matrix members) {
    /**
     * An ensemble and its learning curve.
     *
     * @param ensemble the ensemble
     * @param history the mean validation loss by epoch, with each member's best so far
     */
    public record Fit(NetworkEnsemble ensemble, double[] history) {}

    /** Trains member k on all folds but k. There must be at least five rows. */
    public static Fit fit(
            NetworkTraining training, Matrix inputs, Matrix targets, StratifiedFolds folds, long seed, Run run) {
        List<NetworkTraining.Trained> trained = training.trainMembers(inputs, targets, folds, seed, run);
        int epochs = trained.stream().mapToInt(one -> one.losses().length).max().orElseThrow();
        double[] history = new double[epochs - 1];
        for (int epoch = 1; epoch < epochs; epoch++) {
            int last = epoch;
            history[epoch - 1] =
                    DoubleArrays.sum(DoubleArrays.of(trained, one -> one.bestLossUpTo(last))) / inputs.rows();
        }
        Matrix weights =
                Matrix.of(trained.stream().map(NetworkTraining.Trained::weights).toArray(double[][]::new));
        return new Fit(new NetworkEnsemble(training.architecture(), weights), history);
    }

    /**
     * Returns one member's outputs. The arithmetic is always scalar, so a row's result is independent of the others.
     */
    public Block outputs(int member, Matrix inputs) {
        Block outputs = Block.zeros(inputs.rows(), architecture.layers().outputs());
        double[] weights = members.row(member);
        for (int first = 0; first < inputs.rows(); first += TrainingBatch.ROWS) {
            architecture
                    .forward(weights, inputs.view().rowsFrom(first, TrainingBatch.ROWS), Arithmetic.scalar())
                    .outputs()
                    .copyTo(outputs.rowsFrom(first, TrainingBatch.ROWS));
        }
        return outputs;
    }

    /** Returns the mean of the members' outputs, after an inverse link function has transformed them in place. */
    public Block mean(Matrix inputs, Consumer<Block> link, Run run) {
        List<Block> each = Parallel.map(run, members.rows(), member -> outputs(member, inputs));
        Block mean = Block.zeros(inputs.rows(), architecture.layers().outputs());
        for (Block outputs : each) {
            link.accept(outputs);
            Arithmetic.scalar()
                    .addScaled(1.0 / each.size(), outputs.values(), 0, mean.values(), 0, mean.values().length);
        }
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(mean), 0);
        return mean;
    }

    /** Returns each training row's first output, from the member that did not learn from it. */
    public double[] outOfFold(Matrix inputs, StratifiedFolds folds) {
        return folds.gather(
                fold -> outputs(fold, inputs.selectRows(folds.in(fold))).values());
    }

    /** Returns the fields of a model file. */
    public Fields write() {
        return Fields.empty()
                .with("hidden", architecture.layers().hidden())
                .with("linearPath", architecture.linearPath())
                .with("members", members);
    }

    /** Reads what {@link #write} gave. */
    public static NetworkEnsemble read(Fields fields, int inputs, int outputs) {
        int hidden = Require.atLeast("'hidden'", 1, fields.integer("hidden"));
        if (hidden > fields.matrix("members").columns()) {
            throw new IllegalArgumentException("'members' has too few weights");
        }
        Architecture architecture = new Architecture(new Mlp(inputs, hidden, outputs), fields.flag("linearPath"));
        return new NetworkEnsemble(architecture, fields.matrix("members", architecture.size()));
    }

    /** Describes the ensemble by the mean norm of each feature's weights, and by its learning curve. */
    Report describe(List<String> features, FitReport report) {
        Mlp layers = architecture.layers();
        double[] norms = new double[features.size()];
        for (double[] weights : members.toArray()) {
            double[] hidden = Arithmetic.scalar().squaredNorms(layers.hiddenLayer(weights));
            double[] direct = architecture.linearPath()
                    ? Arithmetic.scalar().squaredNorms(architecture.skipWeights(weights))
                    : new double[norms.length];
            Arrays.setAll(norms, j -> norms[j] + Math.sqrt(hidden[j] + direct[j]) / members.rows());
        }
        double[] losses = report.history();
        double[] epochs =
                IntStream.rangeClosed(1, losses.length).asDoubleStream().toArray();
        Figure.Series curve = new Figure.Series("", Figure.Style.LINE, 0, epochs, losses);
        String title = members.rows() + " networks of " + Messages.count(layers.hidden(), "hidden unit");
        return FeatureRanking.of(title, "length of its weights", features, norms)
                .figure(new Figure.Plot("Training", "epoch", "validation loss", List.of(curve)))
                .build();
    }
}
