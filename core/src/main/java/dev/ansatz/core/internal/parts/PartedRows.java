package dev.ansatz.core.internal.parts;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.internal.Partitions;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.internal.solve.TrainingData;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Training rows in parts. A solver takes its objective from all parts, and its start from a sample.
 *
 * @param parts the rows
 * @param space their features
 * @param classes what their labels stand for; empty if they have none
 * @param sampleLimit about the most rows to bring to one machine; no limit if all are there anyway
 */
public record PartedRows(Partitions<RowPart> parts, FeatureSpace space, List<String> classes, int sampleLimit) {
    /** Takes checked data in memory as one part. */
    public static PartedRows of(LabeledData data, Run run) {
        TrainingData.requireClasses(data);
        return whole(data.unlabeled(), data.classIndices(), data.classes(), run);
    }

    /** Takes checked data in memory as one part. */
    public static PartedRows of(UnlabeledData data, Run run) {
        TrainingData.requireRows(data.features());
        return whole(data, new int[data.size()], List.of(), run);
    }

    /** Returns the rows that some work leaves of each part, held for many passes. */
    public PartedRows changed(Partitions.Work<RowPart, RowPart> work) {
        return with(parts.flatMap((part, run) -> List.of(work.apply(part, run))).kept());
    }

    /** Returns other parts with the same meaning. */
    public PartedRows with(Partitions<RowPart> others) {
        return new PartedRows(others, space, classes, sampleLimit);
    }

    /** Counts the rows. */
    public int size() {
        return parts.reduce(RowPart::size, Integer::sum);
    }

    /** Counts the rows of each class. */
    public double[] classSizes() {
        int count = Math.max(1, classes.size());
        return parts.sum(part -> {
            double[] sizes = new double[count];
            for (int label : part.labels()) {
                sizes[label]++;
            }
            return sizes;
        });
    }

    /**
     * Draws all rows if they are within the limit. Otherwise each class gets an equal share of the limit, so that a
     * rare one is not lost. The draw depends on the rows' numbers alone, and not on the cut into parts.
     */
    public RowPart sample() {
        double[] sizes = classSizes();
        boolean all = Arrays.stream(sizes).sum() <= sampleLimit;
        double each = Math.max(Lottery.FEWEST, (double) sampleLimit / sizes.length);
        double[] chances = Arrays.stream(sizes).map(size -> each / size).toArray();
        return Lottery.join(parts.reduce(
                part -> List.of(
                        all
                                ? part
                                : part.where(row -> Lottery.ticket(part.numbers()[row]) < chances[part.labels()[row]])),
                Lottery::concat));
    }

    /** Returns rows of this data as an ordinary data set. */
    public UnlabeledData unlabeled(RowPart rows) {
        return UnlabeledData.of(Matrices.freeze(rows.features()), space);
    }

    /** Returns rows of this data, among them some of each class, as an ordinary data set. */
    public LabeledData labeled(RowPart rows) {
        return unlabeled(rows)
                .withLabels(Arrays.stream(rows.labels()).mapToObj(classes::get).toList());
    }

    private static PartedRows whole(UnlabeledData data, int[] labels, List<String> classes, Run run) {
        RowPart all = new RowPart(
                Matrices.view(data.features()),
                labels,
                IntStream.range(0, data.size()).toArray());
        return new PartedRows(Partitions.local(List.of(all), run), data.space(), classes, Integer.MAX_VALUE);
    }
}
