package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.model.Pipeline;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One model, fitted on some rows and tested on others.
 *
 * @param lines where each test row is in its file
 * @param trainLabels the classes of the training rows
 * @param labels the true classes of the test rows
 * @param outputs what the model said about the test rows
 * @param report how the fit went
 * @param task classification or outlier detection
 */
record ScoredFold(
        int[] lines, List<String> trainLabels, List<String> labels, Table outputs, FitReport report, Task task) {
    static ScoredFold of(Pipeline pipeline, List<String> trainLabels, Table test, Run run) {
        Task task = pipeline.task();
        if (task == Task.OUTLIER_DETECTION
                && !Set.of(OutlierDetector.INLIER, OutlierDetector.OUTLIER).containsAll(trainLabels)) {
            throw new DataException("an outlier detector is scored against one normal class; name it with NormalClass");
        }
        if (task != Task.CLASSIFICATION && task != Task.OUTLIER_DETECTION) {
            throw new DataException(pipeline.report().method()
                    + " predicts no classes, so it cannot be scored; put it in front of a"
                    + " classifier with option `features`");
        }
        Table outputs = pipeline.predict(test, run);
        // An outlier detector gives no verdict on a row with no values.
        Column predictions = outputs.column("prediction");
        int[] judged = IntStream.range(0, test.size())
                .filter(row -> !predictions.isMissing(row))
                .toArray();
        return new ScoredFold(
                IntStream.of(judged).map(test::line).toArray(),
                trainLabels,
                IntStream.of(judged).mapToObj(test.labels()::get).toList(),
                outputs.selectRows(judged),
                pipeline.report(),
                task);
    }

    List<String> predictions() {
        return outputs.column("prediction").texts();
    }

    double accuracy() {
        return ConfusionMatrix.of(labels, predictions()).accuracy();
    }

    /** Returns how many test rows the most frequent training class would have got right. */
    int baselineHits() {
        Map<String, Integer> counts = new TreeMap<>();
        trainLabels.forEach(label -> counts.merge(label, 1, Integer::sum));
        return Collections.frequency(
                labels,
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    /** Returns how strongly each test row looks like one class and not the other, or NaN if training lacked one. */
    double[] margins(String positive, String negative) {
        if (isOfDetector()) {
            return numbers("score");
        }
        double[] forPositive = numbers("score_" + positive);
        double[] forNegative = numbers("score_" + negative);
        // The difference of two probabilities rounds to ±1 long before their ratio runs out of range.
        boolean probabilities = IntStream.range(0, forPositive.length)
                .allMatch(row -> Math.min(forPositive[row], forNegative[row]) >= 0
                        && Math.abs(forPositive[row] + forNegative[row] - 1) < 1e-9);
        return IntStream.range(0, forPositive.length)
                .mapToDouble(row -> probabilities
                        ? Math.log(forPositive[row]) - Math.log(forNegative[row])
                        : forPositive[row] - forNegative[row])
                .toArray();
    }

    boolean isOfDetector() {
        return task == Task.OUTLIER_DETECTION;
    }

    /** Returns a column of the outputs; missing values if there is none, as for a class that training did not have. */
    double[] numbers(String name) {
        int index = outputs.names().indexOf(name);
        return index < 0
                ? DoubleStream.generate(() -> Double.NaN).limit(labels.size()).toArray()
                : outputs.columns().get(index).numbers();
    }
}
