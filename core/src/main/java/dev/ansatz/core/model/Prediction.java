package dev.ansatz.core.model;

import dev.ansatz.core.data.Table;
import java.util.List;
import java.util.stream.Collectors;

/** What a pipeline says about one row. */
public final class Prediction {
    private final Table outputs;

    Prediction(Table outputs) {
        this.outputs = outputs;
    }

    /** Returns the predicted class, or for an outlier detector {@code inlier} or {@code outlier}. */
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
}
