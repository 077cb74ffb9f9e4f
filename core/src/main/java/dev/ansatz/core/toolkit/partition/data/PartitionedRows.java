package dev.ansatz.core.toolkit.partition.data;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.partition.Partitions;
import dev.ansatz.core.toolkit.partition.RowSampling;
import dev.ansatz.core.toolkit.solve.TrainingData;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Training rows in partitions. A solver takes its objective from all partitions, and its initial guess from a sample.
 *
 * @param partitions the rows
 * @param space their features
 * @param classes what their labels stand for; empty if they have none
 * @param sampleLimit about the most rows to bring to one machine; no limit if all are there anyway
 */
public record PartitionedRows(
        Partitions<RowPartition> partitions, FeatureSpace space, List<String> classes, int sampleLimit) {
    /** Takes checked data in memory as one partition. */
    public static PartitionedRows of(LabeledData data, Run run) {
        TrainingData.requireClasses(data);
        return whole(data.unlabeled(), data.classIndices(), data.classes(), run);
    }

    /** Takes checked data in memory as one partition. */
    public static PartitionedRows of(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        return whole(data, new int[data.size()], List.of(), run);
    }

    /** Transforms each partition, and caches the result for many passes. */
    public PartitionedRows changed(Partitions.Work<RowPartition, RowPartition> work) {
        return with(partitions
                .flatMap((part, run) -> List.of(work.apply(part, run)))
                .kept());
    }

    /** Returns a copy with other partitions of the same features and classes. */
    public PartitionedRows with(Partitions<RowPartition> others) {
        return new PartitionedRows(others, space, classes, sampleLimit);
    }

    /** Counts the rows. */
    public int size() {
        return partitions.reduce(RowPartition::size, Integer::sum);
    }

    /** Counts the rows of each class. */
    public double[] classSizes() {
        int count = Math.max(1, classes.size());
        return partitions.sum(part -> {
            double[] sizes = new double[count];
            for (int label : part.labels()) {
                sizes[label]++;
            }
            return sizes;
        });
    }

    /**
     * Returns a stratified sample, which is all rows if they are within the limit. Otherwise each class gets an equal
     * share of the limit, so that a rare one is not lost. The draw depends on the rows' numbers alone, and not on the
     * cut into partitions.
     */
    public RowPartition sample() {
        double[] sizes = classSizes();
        boolean all = Arrays.stream(sizes).sum() <= sampleLimit;
        double each = Math.max(RowSampling.FEWEST, (double) sampleLimit / sizes.length);
        double[] chances = Arrays.stream(sizes).map(size -> each / size).toArray();
        return RowPartition.join(partitions.reduce(
                part -> List.of(
                        all
                                ? part
                                : part.where(
                                        row -> RowSampling.uniform(part.numbers()[row]) < chances[part.labels()[row]])),
                RowSampling::concat));
    }

    /** Returns rows of this data as an ordinary data set. */
    public UnlabeledData unlabeled(RowPartition rows) {
        return UnlabeledData.of(Matrix.wrap(rows.features()), space);
    }

    /** Returns rows of this data, among them some of each class, as an ordinary data set. */
    public LabeledData labeled(RowPartition rows) {
        return unlabeled(rows)
                .withLabels(Arrays.stream(rows.labels()).mapToObj(classes::get).toList());
    }

    private static PartitionedRows whole(UnlabeledData data, int[] labels, List<String> classes, Run run) {
        RowPartition all = new RowPartition(
                data.features().view(), labels, IntStream.range(0, data.size()).toArray());
        return new PartitionedRows(Partitions.local(List.of(all), run), data.space(), classes, Integer.MAX_VALUE);
    }
}
