package dev.ansatz.core.eval;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Classifier;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.learn.Model;
import dev.ansatz.core.model.Pipeline;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * One model, fitted on some rows and tried on others.
 *
 * @param lines where each test row is in its file
 * @param trainLabels the classes of the training rows
 * @param labels the true classes of the test rows
 * @param outputs what the model said about the test rows
 * @param report how the fit went
 */
record Trial(int[] lines, List<String> trainLabels, List<String> labels, Table outputs, FitReport report) {
    static Trial of(Pipeline pipeline, List<String> trainLabels, Table test, Run run) {
        if (!(pipeline.model(Model.class) instanceof Classifier<?>)) {
            throw new DataException(pipeline.report().method()
                    + " predicts no classes, so it cannot be scored; put it in front of a classifier with --features");
        }
        return new Trial(
                IntStream.range(0, test.size()).map(test::line).toArray(),
                trainLabels,
                test.labels(),
                pipeline.predict(test, run),
                pipeline.report());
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

    /** Returns the scores of a class; gaps if training did not have it. */
    double[] scores(String label) {
        int index = outputs.names().indexOf("score_" + label);
        return index < 0
                ? DoubleStream.generate(() -> Double.NaN).limit(labels.size()).toArray()
                : outputs.columns().get(index).numbers();
    }
}
