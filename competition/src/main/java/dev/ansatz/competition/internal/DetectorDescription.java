package dev.ansatz.competition.internal;

import dev.ansatz.competition.FeatureDetectors;
import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.method.FeatureFigures;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds what {@code ansatz show} prints and draws of the detectors. */
public final class DetectorDescription {
    private static final int MOST_IMAGES = 288;

    private static final int MOST_VECTORS = 8;

    private DetectorDescription() {}

    static Report of(FeatureDetectors model, FeatureSpace space) {
        Matrix patterns = model.patterns();
        List<String> names = model.outputSpace(space).names();
        List<String> strongest = IntStream.range(0, patterns.rows())
                .mapToObj(unit -> strongest(patterns.row(unit), model.featureNames()))
                .toList();
        return Report.titled(Messages.count(names.size(), "feature detector"))
                .table(
                        "The features that each detector responds to; option `csv` prints the whole patterns:",
                        Table.of(Column.ofText("detector", names), Column.ofText("strongest features", strongest)))
                .export(Table.ofRows("detector", names, model.featureNames(), patterns))
                .figure(((DetectorModel) model)
                        .shape()
                        .map(shape -> images("The learned features", patterns, shape))
                        .orElseGet(() -> FeatureFigures.of(
                                names.size() > MOST_VECTORS
                                        ? "The first " + MOST_VECTORS + " of " + names.size() + " detectors"
                                        : "The detectors",
                                "weight",
                                model.featureNames(),
                                names.stream().limit(MOST_VECTORS).toList(),
                                patterns)))
                .build();
    }

    /** Draws each row as an image. */
    public static Figure images(String title, Matrix patterns, ImageShape shape) {
        List<Matrix> images = IntStream.range(0, Math.min(MOST_IMAGES, patterns.rows()))
                .mapToObj(unit -> Matrix.of(
                        shape.height(),
                        shape.width(),
                        (row, column) -> patterns.get(unit, row * shape.width() + column)))
                .toList();
        return new Figure.Images(
                title
                        + (images.size() < patterns.rows()
                                ? ": the first " + images.size() + " of " + patterns.rows()
                                : ""),
                images,
                (int) Math.ceil(Math.sqrt(1.3 * images.size())));
    }

    private static String strongest(double[] pattern, List<String> features) {
        return IntStream.range(0, pattern.length)
                .boxed()
                .sorted(Comparator.comparingDouble(j -> -Math.abs(pattern[j])))
                .limit(4)
                .map(j -> (pattern[j] < 0 ? "less " : "") + features.get(j))
                .collect(Collectors.joining(", "));
    }
}
