package dev.ansatz.coreset.paper;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.DataSet;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Role;
import dev.ansatz.core.data.Split;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Statistics;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * One of the paper's problems.
 *
 * @param train the normal rows
 * @param test rows labelled inlier or outlier
 * @param feature the feature that may rise
 * @param limit how far
 */
record OneClassTask(UnlabeledData train, LabeledData test, String feature, double limit) {
    /**
     * Mean and standard deviation of both coordinates, for the training class, the outliers and the far normal rows.
     */
    private static final double[][] GAUSSIANS = {{0, 0.5, 0, 2}, {-2.7, 1.1, -0.08, 0.06}, {2.7, 1.1, 0.08, 0.06}};

    private static final int TESTS_OF_EACH = 30;
    private static final String UNIFORMITY = "cell_size_uniformity";

    /** Returns DS1 or DS3, once for each seed. */
    static List<OneClassTask> gaussians(int rows, int seeds) {
        return IntStream.range(0, seeds)
                .mapToObj(seed -> {
                    SplittableRandom random = Seeds.stream(seed, rows);
                    Matrix train = Matrix.of(rows, 2, (row, j) -> draw(0, j, random));
                    Matrix test = Matrix.of(3 * TESTS_OF_EACH, 2, (row, j) -> draw(row / TESTS_OF_EACH, j, random));
                    List<String> labels = IntStream.range(0, test.rows())
                            .mapToObj(row -> verdict(row / TESTS_OF_EACH != 1))
                            .toList();
                    return new OneClassTask(UnlabeledData.of(train), LabeledData.of(test, labels), "x1", 6);
                })
                .toList();
    }

    /** Returns DS2. As in the paper, means fill the missing values, and all rows set the scaling. */
    static OneClassTask breastCancer() {
        Table table = DataSet.named("breast-cancer-wisconsin").load();
        List<Column> features = table.columns(Role.FEATURE);
        double[] means = features.stream()
                .mapToDouble(column -> Arrays.stream(column.numbers())
                        .filter(Double::isFinite)
                        .average()
                        .orElseThrow())
                .toArray();
        Matrix filled = Matrix.of(
                table.size(),
                means.length,
                (row, j) -> features.get(j).isMissing(row)
                        ? means[j]
                        : features.get(j).number(row));
        double[] scales = IntStream.range(0, means.length)
                .mapToDouble(j -> Statistics.standardDeviation(filled.column(j)).orElseThrow())
                .toArray();
        FeatureSpace space =
                FeatureSpace.of(features.stream().map(Column::name).toList()).standardized(means, scales);
        List<String> labels = table.labels().stream()
                .map(label -> verdict(label.equals("malignant")))
                .toList();
        LabeledData all = UnlabeledData.of(
                        Matrix.of(table.size(), means.length, (row, j) -> space.fromOriginal(j, filled.get(row, j))),
                        space)
                .withLabels(labels);

        Column uniformity = table.column(UNIFORMITY);
        IntPredicate trains = row -> labels.get(row).equals(OutlierDetector.INLIER)
                && uniformity.number(row) >= 2
                && uniformity.number(row) <= 6;
        Split<LabeledData> parts = all.split(
                IntStream.range(0, all.size()).filter(trains).toArray(),
                IntStream.range(0, all.size()).filter(trains.negate()).toArray());
        return new OneClassTask(parts.train().unlabeled(), parts.test(), UNIFORMITY, 10);
    }

    private static double draw(int gaussian, int coordinate, SplittableRandom random) {
        return random.nextGaussian(GAUSSIANS[gaussian][2 * coordinate], GAUSSIANS[gaussian][2 * coordinate + 1]);
    }

    private static String verdict(boolean normal) {
        return normal ? OutlierDetector.INLIER : OutlierDetector.OUTLIER;
    }
}
