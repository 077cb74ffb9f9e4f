package dev.ansatz.coreset.paper;

import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Experiment;
import dev.ansatz.core.spi.Result;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.core.toolkit.math.Statistics;
import dev.ansatz.coreset.KernelRslvq;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * One of the paper's six data sets, with its protocol.
 *
 * @param name the set
 * @param prototypes how many each class gets
 * @param kernel the kernel; the ELM kernel gets standardised features
 * @param paper the published accuracy with each of the three bases, and the size of the core sets
 */
record PrototypeTask(String name, int prototypes, String kernel, double[] paper) {
    static final int QUICK_ROWS = 2500;
    static final List<PrototypeTask> ALL = List.of(
            new PrototypeTask("checker", 5, "linear", new double[] {99.06, 66.21, 99.42, 29}),
            new PrototypeTask("mnist", 10, "tanh:gamma=0.0045:offset=0.11", new double[] {86.81, 86.13, 90.37, 732}),
            new PrototypeTask("usps", 10, "elm", new double[] {87.68, 87.51, 88.18, 714}),
            new PrototypeTask("spambase", 2, "elm", new double[] {87.48, 84.66, 89.72, 31}),
            new PrototypeTask("phoneme", 1, "elm", new double[] {83.20, 75.52, 84.57, 83}),
            new PrototypeTask("image", 2, "elm", new double[] {78.62, 77.70, 80.73, 27}));

    private static final int CHECKER_ROWS = 90_000;

    boolean isAvailable() {
        return provenance() == Result.Provenance.REBUILT || DataSet.named(name).isAvailable();
    }

    Result.Provenance provenance() {
        return name.equals("checker") ? Result.Provenance.REBUILT : Result.Provenance.PAPER;
    }

    KernelRslvq trainer() {
        return KernelRslvq.defaults().withKernel(kernel).withPrototypesPerClass(prototypes);
    }

    LabeledData load(Experiment.Effort effort) {
        boolean quick = effort == Experiment.Effort.QUICK;
        LabeledData all = switch (name) {
            case "checker" -> checkerboard();
            case "mnist" -> pixels(quick ? List.of("mnist-test") : List.of("mnist", "mnist-test"));
            default -> DataSet.named(name).load().labeled();
        };
        return quick ? all.selectRows(Seeds.sample(all.size(), QUICK_ROWS, Seeds.stream(0, 0))) : all;
    }

    /** Standardises both parts by the training part, if the kernel wants that. */
    Split<LabeledData> scaled(Split<LabeledData> parts) {
        if (!kernel.equals("elm")) {
            return parts;
        }
        Matrix train = parts.train().features();
        double[] means = Matrices.meanRow(train.view());
        double[] scales = IntStream.range(0, means.length)
                .mapToDouble(j -> Statistics.standardDeviation(train.column(j)).orElseThrow())
                .map(scale -> scale > 0 ? scale : 1)
                .toArray();
        UnaryOperator<LabeledData> scale = part -> LabeledData.of(
                Matrix.of(
                        part.size(), means.length, (row, j) -> (part.features().get(row, j) - means[j]) / scales[j]),
                part.labels());
        return new Split<>(scale.apply(parts.train()), scale.apply(parts.test()));
    }

    private static LabeledData checkerboard() {
        SplittableRandom random = Seeds.stream(0, 1);
        Matrix points = Matrix.of(CHECKER_ROWS, 2, (row, j) -> random.nextDouble(3));
        return LabeledData.of(
                points,
                IntStream.range(0, CHECKER_ROWS)
                        .mapToObj(row -> Integer.toString(((int) points.get(row, 0) + (int) points.get(row, 1)) % 2))
                        .toList());
    }

    private static LabeledData pixels(List<String> sets) {
        List<LabeledData> parts =
                sets.stream().map(set -> DataSet.named(set).load().labeled()).toList();
        List<String> labels =
                parts.stream().flatMap(part -> part.labels().stream()).toList();
        Matrix first = parts.get(0).features();
        Matrix last = parts.get(parts.size() - 1).features();
        return LabeledData.of(
                Matrix.of(
                        labels.size(),
                        first.columns(),
                        (row, j) -> (row < first.rows() ? first.get(row, j) : last.get(row - first.rows(), j)) / 255),
                labels);
    }
}
