package dev.ansatz.lvq.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.FramedRows;
import dev.ansatz.core.toolkit.math.ObservedValues;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.data.PartitionedRows;
import dev.ansatz.core.toolkit.partition.data.RowPartition;
import dev.ansatz.lvq.LvqTrainer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The data of a fit: all rows in their partitions, a sample on this machine, and their {@link Frame}. Sparse
 * rows have no partitions, and are their own sample.
 */
public final class TrainingRows {
    private final @Nullable PartitionedRows data;
    private final @Nullable FramedRows sparse;
    private final List<String> classes;
    private final LabeledData sample;
    private final LabeledData filledSample;
    private final double[] classSizes;
    private final Frame frame;
    private final boolean complete;

    /** Takes sparse rows without missing values. */
    public TrainingRows(LabeledData rows) {
        this.data = null;
        this.sparse = FramedRows.of(rows.features().sparseView());
        this.classes = rows.classes();
        this.sample = rows;
        this.filledSample = rows;
        this.classSizes = rows.rowsByClass().stream()
                .mapToDouble(members -> members.length)
                .toArray();
        this.frame = sparse.frame();
        this.complete = true;
    }

    /** Takes dense rows. */
    public TrainingRows(PartitionedRows data) {
        this.data = data;
        this.sparse = null;
        this.classes = data.classes();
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

    /** Returns the partitions of dense rows. */
    PartitionedRows data() {
        return Objects.requireNonNull(data);
    }

    /** Returns the rows in their frame, if they are sparse. */
    Optional<FramedRows> sparse() {
        return Optional.ofNullable(sparse);
    }

    List<String> classes() {
        return classes;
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
        return data().partitions()
                .flatMap((part, run) -> {
                    Block inFrame = target.enter(part.features());
                    return LvqPartition.partition(
                            coordinates == null ? inFrame : coordinates.enter(inFrame), part.labels(), usefulWork);
                })
                .kept();
    }

    /** Returns sparse rows as dense partitions of their coordinates. */
    Partitions<LvqPartition> project(ParameterLayout layout, SpanCoordinates coordinates, Run run) {
        Block along =
                sparse().orElseThrow().times(coordinates.basis().transposed().copy(), run);
        return Partitions.local(LvqPartition.partition(along, sample.classIndices(), layout.operationsPerRow()), run);
    }

    /** Returns each class's mean over all rows, in the data's units. Only dense rows ask for their partitions. */
    Matrix classMeans(Supplier<Partitions<LvqPartition>> partitions) {
        int count = classSizes.length;
        if (sparse != null) {
            return frame.leave(sparse.groupMeans(sample.classIndices(), count));
        }
        int dimension = sample.features().columns();
        Block sums = Block.of(partitions.get().sum(rows -> rows.sumsAndCounts(count)), 0, 2 * count, dimension);
        return frame.leave(Matrix.of(count, dimension, (c, j) -> sums.get(c, j) / Math.max(1, sums.get(count + c, j)))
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
