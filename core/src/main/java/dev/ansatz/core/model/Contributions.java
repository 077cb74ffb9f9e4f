package dev.ansatz.core.model;

import dev.ansatz.core.DataException;
import dev.ansatz.core.Run;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.learn.Explainable;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.learn.OrthogonalProjection;
import dev.ansatz.core.learn.VectorClassifier;
import dev.ansatz.core.learn.VectorModel;
import dev.ansatz.core.learn.VectorTransformer;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Margins;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Makes the columns that split a pipeline's answers among the table's features. */
final class Contributions {
    private final FeatureOrigins origins;
    private final Explainable model;

    Contributions(FeatureOrigins origins, VectorModel last) {
        this.origins = origins;
        this.model = requireExplainable(last);
    }

    /** Returns a pipeline's last step, or throws a {@link DataException} if that cannot explain itself. */
    static Explainable requireExplainable(VectorModel last) {
        if (last instanceof Explainable explainable) {
            return explainable;
        }
        String method = last.report().method();
        throw new DataException((method.isEmpty() ? "this model" : method) + " cannot explain its answers;"
                + " classifiers such as gmlvq, lda and forest-classifier can, and so can the outlier detector cvdd");
    }

    /**
     * Returns the outputs with the explanation after them.
     *
     * @param coded the features after the steps on named columns
     * @param rows the rows as the model takes them
     * @param space the way from those back to the user's units
     */
    Table addTo(Table outputs, Table coded, Matrix rows, FeatureSpace space, Run run) {
        Explanations why = model.explain(rows, space, run);
        Optional<Matrix> traced = traced(why, coded, rows, run);
        List<String> names = traced.isPresent() ? origins.names() : model.contributionNames();
        Matrix parts = traced.map(origins::summed).orElse(why.contributions());
        double[] signs = new double[rows.rows()];
        Arrays.fill(signs, 1);
        List<Column> columns = new ArrayList<>(outputs.columns());
        if (model instanceof VectorClassifier classifier) {
            columns.add(rivals(outputs, classifier.classes(), why, signs));
        }
        double[] totals = new double[signs.length];
        Arrays.setAll(totals, row -> signs[row] * parts.view().sum(row, Arithmetic.scalar()) + 0.0);
        columns.add(Column.ofNumbers(model instanceof VectorClassifier ? "margin" : "excess", totals));
        why.details().stream()
                .filter(detail -> !detail.name().equals(Explanations.RIVAL))
                .forEach(detail -> columns.add(oriented(detail, why.details(), signs)));
        for (int j = 0; j < names.size(); j++) {
            double[] values = parts.column(j);
            Arrays.setAll(values, row -> signs[row] * values[row] + 0.0);
            columns.add(Column.ofNumbers("contribution_" + names.get(j), values));
        }
        Table explained = outputs.withColumns(columns);
        if (Arrays.stream(signs).anyMatch(Double::isNaN)) {
            explained = explained.withNotice(
                    "a row whose answer is not among the classifier's two best scores gets no explanation");
        }
        return traced.isPresent() || model.takesSeries()
                ? explained
                : explained.withNotice("the contributions are those of the transformer's features, since they cannot be"
                        + " traced back to the table's");
    }

    /** Returns the contributions of the coded features, if the way back to them is known. */
    private Optional<Matrix> traced(Explanations why, Table coded, Matrix rows, Run run) {
        if (model.takesSeries()) {
            return Optional.empty();
        }
        List<VectorTransformer> extractors = origins.extractors();
        if (extractors.isEmpty()) {
            return Optional.of(why.contributions());
        }
        if (extractors.size() > 1 || !(extractors.get(0) instanceof OrthogonalProjection projection)) {
            return Optional.empty();
        }
        // A contribution is a slope times the way from the reference, and both can be carried back along the axes.
        return why.references().map(references -> {
            Matrix slopes = Matrix.of(rows.rows(), rows.columns(), (row, k) -> {
                        double way = rows.get(row, k) - references.get(row, k);
                        return way == 0 ? 0 : why.contributions().get(row, k) / way;
                    })
                    .times(projection.axes(), run);
            Matrix offsets = references.times(projection.axes(), run);
            double[] centre = projection.centre();
            Matrix scaled = origins.scaled(coded.unlabeled().features(), run);
            return Matrix.of(
                    scaled.rows(),
                    scaled.columns(),
                    (row, j) -> slopes.get(row, j) * (scaled.get(row, j) - centre[j] - offsets.get(row, j)));
        });
    }

    /**
     * Returns each row's rival. A model explains its best score against the second best, but a calibration or a
     * threshold may choose the second. The row's sign is then set to −1, and to NaN if it chooses a third.
     */
    private static Column rivals(Table outputs, List<String> classes, Explanations why, double[] signs) {
        Block scores = Decision.scoresIn(outputs, classes).view();
        Column answers = outputs.column("prediction");
        Optional<Column> named = why.details().stream()
                .filter(detail -> detail.name().equals(Explanations.RIVAL))
                .findFirst();
        List<String> rivals = new ArrayList<>();
        for (int row = 0; row < signs.length; row++) {
            int winner = scores.largestIn(row);
            String rival =
                    named.isPresent() ? named.get().text(row) : classes.get(Margins.rivalIn(scores, row, winner));
            if (answers.isMissing(row) || answers.text(row).equals(classes.get(winner))) {
                rivals.add(rival);
            } else if (answers.text(row).equals(rival)) {
                signs[row] = -1;
                rivals.add(classes.get(winner));
            } else {
                signs[row] = Double.NaN;
                rivals.add("");
            }
        }
        return Column.ofText(Explanations.RIVAL, rivals);
    }

    /** Swaps the two prototypes in the rows whose sign is −1. */
    private static Column oriented(Column detail, List<Column> details, double[] signs) {
        Map<String, String> opposites = Map.of(
                Explanations.PROTOTYPE, Explanations.RIVAL_PROTOTYPE,
                Explanations.RIVAL_PROTOTYPE, Explanations.PROTOTYPE);
        return details.stream()
                .filter(other -> other.name().equals(opposites.get(detail.name())))
                .findFirst()
                .map(other -> Column.ofText(
                        detail.name(),
                        IntStream.range(0, signs.length)
                                .mapToObj(row ->
                                        Double.isNaN(signs[row]) ? "" : (signs[row] > 0 ? detail : other).text(row))
                                .toList()))
                .orElse(detail);
    }
}
