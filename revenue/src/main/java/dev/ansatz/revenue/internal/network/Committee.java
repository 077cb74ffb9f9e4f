package dev.ansatz.revenue.internal.network;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Mlp;
import dev.ansatz.core.toolkit.partition.Partitions;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Five networks, each of which was stopped early on a fifth of the rows that it did not learn from.
 *
 * @param shape their shape
 * @param members a row of weights for each
 */
public record Committee(Shape shape, Matrix members) {
    /**
     * A committee, and how its training went.
     *
     * @param committee the committee
     * @param history the mean validation loss by epoch, with each member's best so far
     */
    public record Fit(Committee committee, double[] history) {}

    /** Trains member k on all folds but k. There must be at least five rows. */
    public static Fit fit(Rprop rprop, Matrix inputs, Matrix targets, InnerFolds folds, long seed, Run run) {
        List<List<Batch>> batches = IntStream.range(0, InnerFolds.COUNT)
                .mapToObj(fold -> Batch.of(inputs, targets, folds.in(fold)))
                .toList();
        Arithmetic arithmetic = Arithmetic.forJob(4.0
                * InnerFolds.COUNT
                * rprop.patience()
                * inputs.rows()
                * rprop.shape().size());
        List<Rprop.Trained> trained = Parallel.fits(run, "networks", InnerFolds.COUNT, (member, inner) -> {
            List<Batch> others = IntStream.range(0, InnerFolds.COUNT)
                    .filter(fold -> fold != member)
                    .mapToObj(batches::get)
                    .flatMap(List::stream)
                    .toList();
            return rprop.train(
                    Partitions.local(others, inner),
                    Partitions.local(batches.get(member), inner),
                    Seeds.stream(seed, member),
                    arithmetic);
        });
        int epochs = trained.stream().mapToInt(one -> one.losses().length).max().orElseThrow();
        double[] history = IntStream.range(1, epochs)
                .mapToDouble(epoch -> trained.stream()
                                .mapToDouble(one -> Arrays.stream(one.losses())
                                        .limit(epoch + 1L)
                                        .min()
                                        .orElseThrow())
                                .sum()
                        / inputs.rows())
                .toArray();
        return new Fit(
                new Committee(
                        rprop.shape(),
                        Matrix.of(trained.stream().map(Rprop.Trained::weights).toArray(double[][]::new))),
                history);
    }

    /** Returns one member's outputs. The arithmetic is always the same, so a row's result is free of the other rows. */
    public Block outputs(int member, Matrix inputs) {
        Block outputs = Block.zeros(inputs.rows(), shape.layers().outputs());
        double[] weights = members.row(member);
        for (int first = 0; first < inputs.rows(); first += Batch.ROWS) {
            shape.forward(weights, inputs.view().rowsFrom(first, Batch.ROWS), Arithmetic.scalar())
                    .outputs()
                    .copyTo(outputs.rowsFrom(first, Batch.ROWS));
        }
        return outputs;
    }

    /** Returns the mean over the members of their outputs, after a link has changed those in place. */
    public Block mean(Matrix inputs, Consumer<Block> link, Run run) {
        List<Block> each = Parallel.map(run, members.rows(), member -> outputs(member, inputs));
        Block mean = Block.zeros(inputs.rows(), shape.layers().outputs());
        for (Block outputs : each) {
            link.accept(outputs);
            Arithmetic.scalar()
                    .addScaled(1.0 / each.size(), outputs.values(), 0, mean.values(), 0, mean.values().length);
        }
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(mean), 0);
        return mean;
    }

    /** Returns each training row's first output, from the member that did not learn from it. */
    public double[] outOfFold(Matrix inputs, InnerFolds folds) {
        return folds.gather(
                fold -> outputs(fold, inputs.selectRows(folds.in(fold))).values());
    }

    /** Returns the fields of a model file. */
    public Fields write() {
        return Fields.empty()
                .with("hidden", shape.layers().hidden())
                .with("linearPath", shape.linearPath())
                .with("members", members);
    }

    /** Reads what {@link #write} gave. */
    public static Committee read(Fields fields, int inputs, int outputs) {
        int hidden = Require.atLeast("'hidden'", 1, fields.integer("hidden"));
        if (hidden > fields.matrix("members").columns()) {
            throw new IllegalArgumentException("'members' has too few weights");
        }
        Shape shape = new Shape(new Mlp(inputs, hidden, outputs), fields.flag("linearPath"));
        return new Committee(shape, fields.matrix("members", shape.size()));
    }
}
