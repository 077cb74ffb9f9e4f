package dev.ansatz.core.model;

import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.CounterfactualClassifier;
import dev.ansatz.core.learn.OrthogonalProjection;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Makes the columns with the smallest change that would give each row another class, in the table's units. Only numbers
 * that a row really has may change: its texts, and values that are missing or count as missing, stay as they are.
 */
final class Counterfactuals {
    private final Preprocessing steps;
    private final FeatureOrigins origins;
    private final CounterfactualClassifier model;
    private final Optional<Decision> decision;

    Counterfactuals(
            Preprocessing steps, FeatureOrigins origins, CounterfactualClassifier model, Optional<Decision> decision) {
        this.steps = steps;
        this.origins = origins;
        this.model = model;
        this.decision = decision;
    }

    /**
     * Returns the outputs with the changes after them, or with a notice if those cannot be found.
     *
     * @param selected the table's features
     * @param rows the rows as the model takes them
     */
    Table addTo(Table outputs, Table selected, Matrix rows, Run run) {
        if (steps.usesTfIdf()) {
            return outputs.withNotice(
                    "the smallest changes are left out: tf-idf weights cannot be turned back into counts");
        }
        List<VectorTransformer> extractors = origins.extractors();
        Optional<Matrix> directions = extractors.size() == 1 && extractors.get(0) instanceof OrthogonalProjection pca
                ? Optional.of(pca.axes().transposed())
                : Optional.empty();
        if (!extractors.isEmpty() && directions.isEmpty()) {
            return outputs.withNotice(
                    "the smallest changes are left out: they cannot be traced through the transformer");
        }
        if (decision.isPresent() && model.classes().size() > 2) {
            return outputs.withNotice("the smallest changes are left out, since a calibration of more than two classes"
                    + " bends the boundaries; a model that is fitted without it gives them");
        }
        double boundary = decision.map(Decision::boundary).orElse(0.0);
        if (!Double.isFinite(boundary)) {
            return outputs.withNotice("the smallest changes are left out: every row gets the same answer");
        }
        Matrix changes = model.smallestChanges(
                rows, new CounterfactualClassifier.Moves(directions, held(selected), boundary), run);
        List<Column> columns = new ArrayList<>(outputs.columns());
        columns.add(classesAfter(rows, changes, directions, boundary, run));
        for (int j = 0; j < origins.codedCount(); j++) {
            if (origins.isQuantity(j)) {
                double unit = origins.unitOf(j);
                double[] values = changes.column(j);
                Arrays.setAll(values, row -> unit * values[row] + 0.0);
                columns.add(Column.ofNumbers("change_" + origins.names().get(origins.originOf(j)), values));
            }
        }
        return outputs.withColumns(columns);
    }

    private CounterfactualClassifier.Held held(Table selected) {
        Map<String, PlausibleRange> ranges = new HashMap<>();
        steps.tableSteps().stream()
                .filter(WildValues.class::isInstance)
                .forEach(step -> ranges.putAll(((WildValues) step).ranges()));
        BitSet[] held = new BitSet[origins.codedCount()];
        for (int j = 0; j < held.length; j++) {
            Column column = selected.columns().get(origins.originOf(j));
            PlausibleRange range = column.isKept() ? null : ranges.get(column.name());
            boolean quantity = origins.isQuantity(j);
            held[j] = new BitSet();
            for (int row = 0; row < column.size(); row++) {
                if (!quantity || column.isMissing(row) || (range != null && range.excludes(column.number(row)))) {
                    held[j].set(row);
                }
            }
        }
        return (row, direction) -> held[direction].get(row);
    }

    /** Returns the class of each changed row. */
    private Column classesAfter(Matrix rows, Matrix changes, Optional<Matrix> directions, double boundary, Run run) {
        Matrix moves = directions.map(axes -> changes.times(axes, run)).orElse(changes);
        IntPredicate possible = row -> !Double.isNaN(changes.get(row, 0));
        Matrix changed = Matrix.of(
                rows.rows(),
                rows.columns(),
                (row, j) -> rows.get(row, j) + (possible.test(row) ? moves.get(row, j) : 0));
        Block scores = model.scores(changed, run).view().copy();
        IntStream.range(0, scores.rows()).forEach(row -> scores.add(row, 0, boundary));
        return Column.ofText(
                "changes_to",
                IntStream.range(0, rows.rows())
                        .mapToObj(row -> possible.test(row) ? model.classes().get(scores.largestIn(row)) : "")
                        .toList());
    }
}
