package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.coreset.OneClassModel;
import dev.ansatz.coreset.internal.RowNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds what {@code ansatz show} prints about a one-class model. */
final class OneClassDescription {
    /** The number of features that fit a terminal beside a row's name. The CSV export has all. */
    private static final int MOST_FEATURES = 6;

    private static final int MOST_ROWS = 20;

    private OneClassDescription() {}

    static Report of(OneClassModel model, FeatureSpace space, Optional<PlottedRows> rows) {
        return model instanceof SparseDetector sparse
                ? ofSparse(sparse)
                : ofDense((OneClassDetector) model, space, rows);
    }

    private static Report ofSparse(SparseDetector model) {
        double[] centre = model.normality().centre().values();
        Table features = Table.of(Column.ofText("feature", model.featureNames()), Column.ofNumbers("mean", centre));
        int[] largest = IntStream.range(0, centre.length)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -Math.abs(centre[j])))
                .limit(MOST_ROWS)
                .mapToInt(j -> j)
                .toArray();
        Report.Builder report = heading(model, false)
                .table(
                        "The largest features in the weighted mean of the support vectors (option `csv` prints all):",
                        features.selectRows(largest));
        addCutoffs(report, model.cutoffs(), false);
        return report.export(features).build();
    }

    private static Report.Builder heading(OneClassModel model, boolean linear) {
        Report.Builder report = Report.titled(model.toString())
                .note("A row is an outlier if its score is above " + NumberText.rounded(model.threshold(), 6)
                        + ". Scores are about 0 on the boundary and "
                        + (linear ? "near 1 far away" : "grow with the distance from it") + ". The Gaussians' width is "
                        + NumberText.rounded(model.sigma(), 4) + " (after any scaling).");
        model.falseAlarmRate()
                .ifPresent(rate -> report.note(
                        "Expect about " + NumberText.rounded(100 * rate, 2) + " % of new normal rows to be flagged."));
        return report;
    }

    private static Report ofDense(OneClassDetector model, FeatureSpace space, Optional<PlottedRows> rows) {
        boolean linear = model.boundary().scale() == DecisionFunction.Scale.LINEAR;
        Report.Builder report = heading(model, linear);
        for (Stretch stretch : model.boundary().normality().stretches()) {
            report.note(Messages.quote(space.names().get(stretch.feature())) + " may "
                    + (stretch.sign() > 0 ? "rise" : "fall") + " as far as "
                    + NumberText.rounded(space.toOriginal(stretch.feature(), stretch.limit()), 6) + ".");
        }
        Table terms = terms(model, space, rows);
        double[] weights = terms.columns().get(1).numbers();
        int[] heaviest = IntStream.of(model.boundary().normality().indices(false))
                .boxed()
                .sorted(Comparator.comparingDouble(term -> -weights[term]))
                .limit(MOST_ROWS)
                .mapToInt(term -> term)
                .toArray();
        Table shown = terms.withColumns(
                        terms.columns().stream().limit(2 + MOST_FEATURES).toList())
                .selectRows(heaviest);
        report.table("The heaviest support vectors (option `csv` prints all terms and features):", shown);
        addCutoffs(report, model.cutoffs(), linear);
        return report.export(terms)
                .figure(new BoundaryPlot(model, space, rows.map(PlottedRows::features)).draw())
                .build();
    }

    private static void addCutoffs(Report.Builder report, List<OperatingPoint> cutoffs, boolean linear) {
        report.table(
                "Values for option `threshold` of 'ansatz predict':",
                Table.of(
                        Column.ofText(
                                linear ? "valid training rows flagged, %" : "new normal rows flagged, %",
                                cutoffs.stream()
                                        .map(cutoff -> NumberText.rounded(100 * cutoff.share(), 2))
                                        .toList()),
                        Column.ofText(
                                "threshold",
                                cutoffs.stream()
                                        .map(cutoff -> roundedUp(cutoff.threshold()))
                                        .toList())));
    }

    /** Prints a threshold rounded up, since rounding down would flag the row that sets it. */
    private static String roundedUp(double threshold) {
        return threshold == 0 ? "0" : NumberText.rounded(Math.ceil(threshold * 1e7 + 0.1) / 1e7, 8);
    }

    private static Table terms(OneClassDetector model, FeatureSpace space, Optional<PlottedRows> rows) {
        List<String> numbered = IntStream.rangeClosed(1, model.vectorWeights().length)
                .mapToObj(i -> "vector " + i)
                .toList();
        Iterator<String> rowNames = rows.map(given -> RowNames.of(model.vectors(), numbered, given))
                .orElse(numbered)
                .iterator();
        KernelExpansion g = model.boundary().normality();
        List<String> names = new ArrayList<>();
        for (KernelTerm term : g.terms()) {
            names.add(
                    term.isKnot()
                            ? "knot: " + space.names().get(term.feature()) + (term.sign() > 0 ? " rises" : " falls")
                            : rowNames.next());
        }
        Matrix values = Matrix.of(
                names.size(),
                1 + space.names().size(),
                (i, j) -> j == 0
                        ? g.weight(i)
                        : space.toOriginal(j - 1, g.terms().get(i).point()[j - 1]));
        return Table.ofRows(
                "term",
                names,
                Stream.concat(Stream.of("weight"), space.names().stream()).toList(),
                values);
    }
}
