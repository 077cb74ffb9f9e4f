package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code ansatz show} says about a one-class model. */
final class OneClassDescription {
    /** A terminal has room for this many features beside a row's name; the CSV has all. */
    private static final int MOST_FEATURES = 6;

    private static final int MOST_ROWS = 40;

    private OneClassDescription() {}

    static Report of(Detector model, FeatureSpace space) {
        Report.Builder report = Report.titled(model.toString())
                .note("A row is an outlier if its score is above " + Words.rounded(model.threshold(), 6)
                        + ". Scores are about 0 on the boundary and near 1 far away. The Gaussians' width is "
                        + Words.rounded(model.sigma(), 4) + " (after any scaling).");
        Table terms = terms(model, space);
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
        report.table("The heaviest rows of the boundary (--csv has all terms and features):", shown);
        report.table(
                "Thresholds for 'ansatz predict --threshold':",
                Table.of(
                        Column.ofNumbers(
                                "valid training rows flagged, %",
                                Exhibit.SHARES.stream()
                                        .mapToDouble(share -> 100 * share)
                                        .toArray()),
                        Column.ofText(
                                "threshold",
                                Arrays.stream(model.exhibit().thresholds())
                                        .mapToObj(OneClassDescription::roundedUp)
                                        .toList())));
        return report.export(terms)
                .figure(new BoundaryPicture(model, space).draw())
                .build();
    }

    /** Rounding down would flag the row that sets the threshold. */
    private static String roundedUp(double threshold) {
        return Words.rounded(Math.ceil(threshold * 1e7 + 0.1) / 1e7, 8);
    }

    private static Table terms(Detector model, FeatureSpace space) {
        Expansion g = model.boundary().normality();
        Iterator<String> rowNames = model.exhibit().rowNames().iterator();
        List<String> names = new ArrayList<>();
        for (Term term : g.terms()) {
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
