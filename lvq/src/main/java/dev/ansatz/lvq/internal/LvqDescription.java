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

/** Builds what {@code ansatz show} prints about an LVQ model, in the units of the user's file. */
final class LvqDescription {
    private static final int MOST_PAIRS = 15;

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
        model.dataSummary()
                .ifPresent(dataSummary -> report.table(
                        "Distance between the nearest prototypes of two classes, over that between their means"
                                + " (closest first):",
                        separations(model, dataSummary)));
        new LvqFigures(model, space).all(rows).forEach(report::figure);
        return report.build();
    }

    private static Table byFeature(LvqModel model, Matrix prototypes) {
        List<Column> columns = new ArrayList<>(
                Table.ofRows("feature", model.featureNames(), model.prototypeNames(), prototypes.transposed())
                        .columns());
        model.relevances()
                .ifPresent(relevances -> columns.add(Column.ofNumbers(
                        "relevance",
                        Arrays.stream(relevances)
                                .map(share -> Math.rint(share * 1e4) / 1e4)
                                .toArray())));
        return Table.ofRenamed(columns);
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
