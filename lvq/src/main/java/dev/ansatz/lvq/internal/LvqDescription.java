package dev.ansatz.lvq.internal;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.lvq.LvqModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Builds what {@code ansatz show} prints about an LVQ model, in the units of the user's file. */
final class LvqDescription {
    private static final int MOST_PAIRS = 15;
    private static final int MOST_EIGENVALUES = 10;
    private static final int MOST_MATRIX_ROWS = 6;
    private static final int MOST_JSON_FEATURES = 1000;
    private static final double NEARLY_ALL = 0.999;

    private LvqDescription() {}

    static Report of(PrototypeModel model, FeatureSpace space, Optional<PlottedRows> rows) {
        Matrix prototypes = space.toOriginal(model.prototypes());
        Report.Builder report = Report.titled(model.toString());
        model.sigma()
                .ifPresent(sigma -> report.note("The scores are each class's share in Gaussians of width "
                        + NumberText.rounded(sigma, 4) + " (after any scaling)."));
        String caption = model.relevances().isPresent()
                ? "Prototypes, and each feature's share in the learned distance (after any scaling):"
                : "Prototypes:";
        report.table(caption, byFeature(model, prototypes))
                .export(Table.ofRows("label", model.prototypeLabels(), model.featureNames(), prototypes));
        model.relevances().ifPresent(relevances -> report.detail("features", model.featureNames()));
        if (model.learned().metric().isLocal()) {
            Matrix local = Matrix.of(model.localRelevances().stream()
                    .map(LvqDescription::rounded)
                    .toArray(double[][]::new));
            report.table(
                    "Each prototype's own relevances, whose mean over the classes is the relevance above:",
                    Table.ofRows("feature", model.featureNames(), model.prototypeNames(), local.transposed()));
            report.detail("localRelevances", Matrix.of(model.localRelevances().toArray(double[][]::new)));
        }
        if (model.learned().metric() instanceof Metric.Full) {
            addRelevanceMatrix(model, report);
        }
        model.dataSummary()
                .ifPresent(dataSummary -> report.table(
                        "Distance between the nearest prototypes of two classes, over that between their means"
                                + " (closest first):",
                        separations(model, dataSummary)));
        new LvqFigures(model, space).all(rows).forEach(report::figure);
        return report.build();
    }

    private static void addRelevanceMatrix(PrototypeModel model, Report.Builder report) {
        List<String> names = model.featureNames();
        int[] shown = Arrays.stream(RelevanceFigures.largest(model.relevances().orElseThrow(), MOST_MATRIX_ROWS))
                .sorted()
                .toArray();
        Matrix cells = Relevances.matrix(model.learned(), shown).orElseThrow();
        List<Column> columns = new ArrayList<>();
        columns.add(Column.ofText(
                "feature",
                IntStream.range(0, shown.length)
                        .mapToObj(i -> (i + 1) + " " + names.get(shown[i]))
                        .toList()));
        IntStream.range(0, shown.length)
                .forEach(j -> columns.add(Column.ofNumbers(Integer.toString(j + 1), rounded(cells.column(j)))));
        double[] eigenvalues = model.eigenvalues().orElseThrow();
        report.table(
                        shown.length < names.size()
                                ? "The relevance matrix, for the " + shown.length + " most relevant features:"
                                : "The relevance matrix:",
                        Table.of(columns))
                .table("The largest eigenvalues of the relevance matrix:", eigenvalues(eigenvalues))
                .detail("eigenvalues", eigenvalues);
        if (names.size() <= MOST_JSON_FEATURES) {
            report.detail("relevanceMatrix", model.relevanceMatrix().orElseThrow());
        }
    }

    private static Table byFeature(LvqModel model, Matrix prototypes) {
        List<Column> columns = new ArrayList<>(
                Table.ofRows("feature", model.featureNames(), model.prototypeNames(), prototypes.transposed())
                        .columns());
        model.relevances().ifPresent(relevances -> columns.add(Column.ofNumbers("relevance", rounded(relevances))));
        return Table.ofRenamed(columns);
    }

    /** Lists eigenvalues until they make up nearly all of the distance, or are too many. */
    private static Table eigenvalues(double[] values) {
        double[] sums = new double[values.length];
        Arrays.setAll(sums, i -> values[i] + (i == 0 ? 0 : sums[i - 1]));
        int count = 1;
        while (count < Math.min(values.length, MOST_EIGENVALUES) && sums[count - 1] < NEARLY_ALL) {
            count++;
        }
        return Table.of(
                Column.ofNumbers(
                        "direction",
                        IntStream.rangeClosed(1, count).asDoubleStream().toArray()),
                Column.ofNumbers("eigenvalue", rounded(Arrays.copyOf(values, count))),
                Column.ofNumbers("cumulative", rounded(Arrays.copyOf(sums, count))));
    }

    private static double[] rounded(double[] shares) {
        return Arrays.stream(shares)
                .map(share -> Math.rint(share * 1e4) / 1e4 + 0.0)
                .toArray();
    }

    private static Table separations(PrototypeModel model, DataSummary dataSummary) {
        List<ClassSeparation> pairs = ClassSeparation.of(model.learned(), dataSummary.classMeans()).stream()
                .limit(MOST_PAIRS)
                .toList();
        return Table.of(
                Column.ofText(
                        "class",
                        pairs.stream()
                                .map(pair -> model.classes().get(pair.first()))
                                .toList()),
                Column.ofText(
                        "other class",
                        pairs.stream()
                                .map(pair -> model.classes().get(pair.second()))
                                .toList()),
                Column.ofNumbers(
                        "ratio",
                        pairs.stream().mapToDouble(ClassSeparation::ratio).toArray()));
    }
}
