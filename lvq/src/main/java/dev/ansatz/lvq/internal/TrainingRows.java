package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.ObservedValues;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.lvq.LvqTrainer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The data of a fit: all rows in their partitions, a sample on this machine, and their {@link Frame}. */
final class TrainingRows {
    private final PartitionedRows data;
    private final LabeledData sample;
    private final LabeledData filledSample;
    private final double[] classSizes;
    private final Frame frame;
    private final boolean complete;

    TrainingRows(PartitionedRows data) {
        this.data = data;
        RowPartition sampled = data.sample();
        this.sample = UnlabeledData.ofRowsWithMissing(Matrix.wrap(sampled.features()), data.space())
                .withLabels(Arrays.stream(sampled.labels())
                        .mapToObj(data.classes()::get)
                        .toList());
        this.classSizes = data.classSizes();
        Partitions<Block> features = data.partitions().map(RowPartition::features);
        this.complete = !ObservedValues.anyMissing(features);
        if (!complete) {
            ObservedValues observed = ObservedValues.of(features);
            this.frame = Frame.of(features.map(observed::fill));
            this.filledSample = data.labeled(sampled.with(filledByClass(observed)));
        } else {
            this.frame = Frame.of(features);
            this.filledSample = sample;
        }
    }

    PartitionedRows data() {
        return data;
    }

    LabeledData sample() {
        return sample;
    }

    /** Returns the sample with each missing value replaced by its class's mean, for the start and for figures. */
    LabeledData filledSample() {
        return filledSample;
    }

    /** Tells whether no row lacks a value. */
    boolean isComplete() {
        return complete;
    }

    Frame frame() {
        return frame;
    }

    double size() {
        return Arrays.stream(classSizes).sum();
    }

    /** Returns the variance of each feature's observed values in the sample, in the frame. */
    double[] variances() {
        Block rows = frame.enter(sample.features().view());
        ObservedValues observed = ObservedValues.of(rows);
        double[] variances = new double[rows.columns()];
        for (int row = 0; row < rows.rows(); row++) {
            for (int j = 0; j < variances.length; j++) {
                double deviation = rows.get(row, j) - observed.means()[j];
                variances[j] += Double.isNaN(deviation) ? 0 : deviation * deviation / observed.counts()[j];
            }
        }
        return variances;
    }

    /** Returns each class's share of the rows. */
    double[] classShares() {
        double size = size();
        return Arrays.stream(classSizes).map(rows -> rows / size).toArray();
    }

    /** Returns the weight of a row of each class, scaled so that the weights of all rows sum to 1. */
    double[] weights(LvqTrainer<?> trainer) {
        List<String> classes = data.classes();
        InitialPrototypes.requireKnown(
                "the class weights", trainer.classWeights().keySet(), classes);
        double[] weights = new double[classes.size()];
        Arrays.setAll(
                weights,
                c -> trainer.balancesClasses()
                        ? 1.0 / classSizes[c]
                        : trainer.classWeights().getOrDefault(classes.get(c), 1.0));
        double total = IntStream.range(0, weights.length)
                .mapToDouble(c -> classSizes[c] * weights[c])
                .sum();
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }

    /** Returns the weight of a sampled row of each class. On Spark the sample over-represents rare classes. */
    double[] sampleWeights() {
        List<int[]> members = sample.rowsByClass();
        double[] shares = classShares();
        return IntStream.range(0, shares.length)
                .mapToDouble(c -> shares[c] / members.get(c).length)
                .toArray();
    }

    /** Returns the recall of each class on the sample. */
    double[] recalls(PrototypeScorer prototypes, Run run) {
        Block scores = prototypes.scores(sample.features(), run).view();
        List<int[]> members = sample.rowsByClass();
        return IntStream.range(0, members.size())
                .mapToDouble(c -> Arrays.stream(members.get(c))
                        .mapToDouble(row -> scores.largestIn(row) == c ? 1 : 0)
                        .average()
                        .orElse(0))
                .toArray();
    }

    /** Returns the rows in the frame, in partitions whose size suits the parameters. */
    Partitions<LvqPartition> partition(ParameterLayout layout) {
        return partition(layout, null);
    }

    /** Like {@link #partition(ParameterLayout)}, perhaps in other coordinates. */
    Partitions<LvqPartition> partition(ParameterLayout layout, @Nullable SpanCoordinates coordinates) {
        // Each partition pays for a whole Ω gradient, so it is not worth having for fewer rows than Ω has.
        double usefulWork =
                Math.min(layout.operationsPerRow(), layout.rank() == 0 ? Double.MAX_VALUE : 1e6 / layout.rank());
        Frame target = frame;
        return data.partitions()
                .flatMap((part, run) -> {
                    Block inFrame = target.enter(part.features());
                    return LvqPartition.partition(
                            coordinates == null ? inFrame : coordinates.enter(inFrame), part.labels(), usefulWork);
                })
                .kept();
    }

    /** Returns each class's mean over all rows, in the data's units. */
    Matrix classMeans(Partitions<LvqPartition> partitions) {
        int classes = classSizes.length;
        int dimension = sample.features().columns();
        Block sums = Block.of(partitions.sum(rows -> rows.sumsAndCounts(classes)), 0, 2 * classes, dimension);
        return frame.leave(Matrix.of(
                        classes, dimension, (c, j) -> sums.get(c, j) / Math.max(1, sums.get(classes + c, j)))
                .view());
    }

    private Block filledByClass(ObservedValues overall) {
        Block filled = sample.features().view().copy();
        for (int[] members : sample.rowsByClass()) {
            Block rows = filled.selectRows(members);
            ObservedValues ofClass = ObservedValues.of(rows);
            double[] means = ofClass.means();
            Arrays.setAll(means, j -> ofClass.counts()[j] > 0 ? means[j] : overall.means()[j]);
            Block complete = ofClass.fill(rows);
            IntStream.range(0, members.length).forEach(i -> filled.setRow(members[i], complete, i));
        }
        return filled;
    }
}
