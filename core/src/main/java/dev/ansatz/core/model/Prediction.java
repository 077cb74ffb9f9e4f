package dev.ansatz.core.model;

import dev.ansatz.core.data.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What a pipeline says about one row. */
public final class Prediction {
    private final Table outputs;

    Prediction(Table outputs) {
        this.outputs = outputs;
    }

    /**
     * Returns the predicted class, or for an outlier detector {@code inlier} or {@code outlier}. A row without an
     * answer has "".
     */
    public String label() {
        return outputs.column("prediction").text(0);
    }

    /** Returns a regressor's prediction. */
    public double value() {
        return number("prediction");
    }

    /** Returns a classifier's score for one class. */
    public double score(String label) {
        return number("score_" + label);
    }

    /** Returns a calibrated classifier's probability of one class. */
    public double probability(String label) {
        return number("probability_" + label);
    }

    /** Returns each feature's part in an {@linkplain Pipeline#explain(Map) explained} answer. */
    public Map<String, Double> contributions() {
        return numbersAfter("contribution_");
    }

    /** Returns the smallest change of each numeric feature that gives another class, if the explanation has one. */
    public Map<String, Double> changes() {
        return numbersAfter("change_");
    }

    /** Returns one of the texts that {@code ansatz predict} would print, such as {@code rival}. */
    public String text(String name) {
        return outputs.column(name).text(0);
    }

    /** Returns one of the numbers that {@code ansatz predict} would print, such as {@code score_high}. */
    public double number(String name) {
        return outputs.column(name).number(0);
    }

    /** Returns what had to be assumed about the row, such as an imputed value. */
    public List<String> notices() {
        return outputs.notices();
    }

    @Override
    public String toString() {
        return outputs.columns().stream()
                .map(column -> column.name() + "=" + column.text(0))
                .collect(Collectors.joining(", "));
    }

    private Map<String, Double> numbersAfter(String prefix) {
        Map<String, Double> values = new LinkedHashMap<>();
        outputs.columns().stream()
                .filter(column -> column.name().startsWith(prefix) && !column.isText() && !column.isMissing(0))
                .forEach(column -> values.put(column.name().substring(prefix.length()), column.number(0)));
        return values;
    }
}
