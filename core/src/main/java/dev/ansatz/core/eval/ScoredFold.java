package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.OutlierDetector;
import dev.ansatz.core.learn.Task;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.model.Calibration;
import dev.ansatz.core.model.Pipeline;
import dev.ansatz.core.toolkit.ClassOrder;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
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
 * @param relevances the model's relevance of each feature, if it has any
 * @param tuningScores each candidate's score, if the model was chosen among several
 */
record ScoredFold(
        int[] lines,
        List<String> trainLabels,
        List<String> labels,
        Table outputs,
        FitReport report,
        Task task,
        Map<String, Double> relevances,
        List<Double> tuningScores) {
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
                .filter(row -> task == Task.CLASSIFICATION || !predictions.isMissing(row))
                .toArray();
        return new ScoredFold(
                IntStream.of(judged).map(test::line).toArray(),
                trainLabels,
                IntStream.of(judged).mapToObj(test.labels()::get).toList(),
                outputs.selectRows(judged),
                pipeline.report(),
                task,
                pipeline.relevances(),
                pipeline.provenance().tuningScores());
    }

    /** Returns the answers, with "" for a row that a reject option gave none. */
    List<String> predictions() {
        return outputs.column("prediction").texts();
    }

    /** Returns the entries of the rows that got an answer. */
    List<String> answered(List<String> byRow) {
        Column answers = outputs.column("prediction");
        return IntStream.range(0, byRow.size())
                .filter(row -> !answers.isMissing(row))
                .mapToObj(byRow::get)
                .toList();
    }

    /** Returns 1 for each right answer, 0 for a wrong one, and NaN for none. */
    double[] hits() {
        Column answers = outputs.column("prediction");
        return IntStream.range(0, labels.size())
                .mapToDouble(row ->
                        answers.isMissing(row) ? Double.NaN : answers.text(row).equals(labels.get(row)) ? 1 : 0)
                .toArray();
    }

    /** Returns the share of the answers that are right, if there are any. */
    OptionalDouble accuracy() {
        return Arrays.stream(hits()).filter(hit -> !Double.isNaN(hit)).average();
    }

    /** Returns how many of the answered rows the most frequent training class would have got right. */
    int baselineHits() {
        Map<String, Integer> counts = new TreeMap<>();
        trainLabels.forEach(label -> counts.merge(label, 1, Integer::sum));
        return Collections.frequency(
                answered(labels),
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey());
    }

    /** Returns how strongly each test row looks like one class and not another. */
    Ranking ranking(String positive) {
        boolean[] isPositive = new boolean[labels.size()];
        IntStream.range(0, labels.size())
                .forEach(row -> isPositive[row] = labels.get(row).equals(positive));
        return new Ranking(margins(positive), isPositive);
    }

    boolean isCalibrated() {
        return outputs.names().contains("probability_" + trainLabels.get(0));
    }

    /** Returns a column for each class. One that training did not have has the probability 0. */
    Matrix probabilities(List<String> classes) {
        List<double[]> columns =
                classes.stream().map(label -> numbers("probability_" + label)).toList();
        return Matrix.of(
                labels.size(), classes.size(), (row, c) -> Double.isNaN(columns.get(c)[row]) ? 0 : columns.get(c)[row]);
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

    /** Returns each row's lead of one class over the others, or NaN if training lacked the class. */
    private double[] margins(String positive) {
        if (isOfDetector()) {
            double sign = positive.equals(OutlierDetector.OUTLIER) ? 1 : -1;
            return Arrays.stream(numbers("score")).map(score -> sign * score).toArray();
        }
        List<String> classes = ClassOrder.of(trainLabels);
        List<double[]> columns =
                classes.stream().map(label -> numbers("score_" + label)).toList();
        Matrix scores = Matrix.of(labels.size(), classes.size(), (row, c) -> columns.get(c)[row]);
        double[] own = numbers("score_" + positive);
        int index = classes.indexOf(positive);
        // The difference of two probabilities rounds to ±1 long before their ratio runs out of range.
        boolean shares = Calibration.areShares(scores);
        return IntStream.range(0, own.length)
                .mapToDouble(row -> {
                    DoubleStream others = IntStream.range(0, classes.size())
                            .filter(c -> c != index)
                            .mapToDouble(c -> scores.get(row, c));
                    return shares
                            ? Math.log(own[row]) - Math.log(others.sum())
                            : own[row] - others.max().orElse(0);
                })
                .toArray();
    }
}
