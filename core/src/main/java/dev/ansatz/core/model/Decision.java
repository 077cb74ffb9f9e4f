package dev.ansatz.core.model;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The step after a calibrated classifier, from its scores to probabilities and an answer.
 *
 * @param classes the classifier's classes
 * @param calibration the way to the probabilities
 * @param rule the way from those to the answer
 */
record Decision(List<String> classes, Calibration calibration, DecisionRule rule) {
    /** Spells out the class of a threshold, which also checks it. */
    Decision {
        if (rule instanceof DecisionRule.Threshold threshold) {
            rule = new DecisionRule.Threshold(classes.get(threshold.indexIn(classes)), threshold.probability());
        }
    }

    /** Returns a classifier's outputs with the rule's {@code prediction}, and the classes' probabilities. */
    Table applyTo(Table outputs) {
        Matrix scores = scoresIn(outputs, classes);
        Block probabilities = Block.zeros(scores.rows(), classes.size());
        ToIntFunction<double[]> answer = rule.among(classes);
        List<String> answers = new ArrayList<>();
        for (int row = 0; row < scores.rows(); row++) {
            double[] values = calibration.probabilities(scores.row(row));
            probabilities.setRow(row, values);
            int index = answer.applyAsInt(values);
            answers.add(index < 0 ? "" : classes.get(index));
        }
        List<Column> columns = new ArrayList<>(outputs.columns());
        columns.set(outputs.names().indexOf("prediction"), Column.ofText("prediction", answers));
        IntStream.range(0, classes.size())
                .forEach(c -> columns.add(Column.ofNumbers(
                        "probability_" + classes.get(c),
                        Matrix.wrap(probabilities).column(c))));
        return outputs.withColumns(columns);
    }

    /** Returns the scores among a classifier's outputs. */
    static Matrix scoresIn(Table outputs, List<String> classes) {
        List<String> names = outputs.names();
        List<Column> columns = classes.stream()
                .map(label -> outputs.columns().get(names.indexOf("score_" + label)))
                .toList();
        return Matrix.of(
                outputs.size(), classes.size(), (row, c) -> columns.get(c).number(row));
    }

    /** For two classes: returns the second score less the first at which the answer changes, if that is finite. */
    double boundary() {
        if (rule instanceof DecisionRule.Threshold threshold) {
            double probability = threshold.probability();
            return calibration.scoreDifferenceAt(threshold.indexIn(classes) == 1 ? probability : 1 - probability);
        }
        return calibration.scoreDifferenceAt(0.5);
    }

    Fields write() {
        Fields fields = calibration.write();
        return rule instanceof DecisionRule.Threshold threshold
                ? fields.with("class", threshold.label()).with("threshold", threshold.probability())
                : fields.with("reject", ((DecisionRule.Reject) rule).below());
    }

    static Decision read(Fields fields, List<String> classes) {
        if (fields.has("threshold") && !classes.contains(fields.text("class"))) {
            throw new IllegalArgumentException("'class' should be one of the classifier's");
        }
        return new Decision(
                classes,
                Calibration.read(fields, classes.size()),
                fields.has("threshold")
                        ? new DecisionRule.Threshold(fields.text("class"), fields.number("threshold"))
                        : new DecisionRule.Reject(fields.number("reject")));
    }
}
