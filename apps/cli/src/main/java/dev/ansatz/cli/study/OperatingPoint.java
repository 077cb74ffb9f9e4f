package dev.ansatz.cli.study;

import dev.ansatz.core.eval.ConfusionMatrix;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * How well some answers find one class. A share of no rows is NaN.
 *
 * @param sensitivity the share of the class's rows that are found
 * @param specificity the share of the other rows that are not taken for it
 * @param precision the share of the rows taken for it that are of it
 * @param negativePredictiveValue the share of the rows not taken for it that are not of it
 */
record OperatingPoint(double sensitivity, double specificity, double precision, double negativePredictiveValue) {
    static final List<String> HEADINGS = List.of("sensitivity", "specificity", "precision (PPV)", "NPV");

    static OperatingPoint of(ConfusionMatrix confusion, String label) {
        double all = confusion.classes().stream().mapToInt(confusion::rowsOf).sum();
        double called = confusion.classes().stream()
                .mapToInt(truth -> confusion.count(truth, label))
                .sum();
        double positives = confusion.rowsOf(label);
        double found = confusion.count(label, label);
        double cleared = all - positives - called + found;
        return new OperatingPoint(
                found / positives, cleared / (all - positives), found / called, cleared / (all - called));
    }

    List<String> cells() {
        return DoubleStream.of(sensitivity, specificity, precision, negativePredictiveValue)
                .mapToObj(ScoreText::percent)
                .toList();
    }
}
