package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.PrincipalAxes;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.transfer.Alignment;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Provides the model kind {@code alignment}: its format, and what {@code ansatz show} prints and draws. */
public final class AlignmentKind implements ModelKind<Alignment> {

    private static final int MOST_SHOWN = 1000;
    private static final List<String> SIDES = List.of("source", "target");

    @Override
    public ModelFormat<Alignment> format() {
        return AlignmentFormat.FORMAT;
    }

    @Override
    public int keptRows(Alignment alignment) {
        return alignment.source().rows();
    }

    @Override
    public Report describe(Alignment alignment, FeatureSpace space) {
        return summary((AlignmentModel) alignment, space)
                .figure(overlay("The source", List.of(alignment.source())))
                .build();
    }

    @Override
    public Report describe(Alignment alignment, FeatureSpace space, PlottedRows rows) {
        AlignmentModel model = (AlignmentModel) alignment;
        Report.Builder report = summary(model, space);
        Matrix target = shown(rows.features());
        ownAxes(
                        model.targetMap().unitRows() ? CloudScaling.unitRows(target) : target,
                        model.source().columns())
                .ifPresent(before ->
                        report.figure(overlay("Before: each cloud on its own axes", List.of(model.source(), before))));
        return report.figure(overlay("After", List.of(model.source(), model.map(target))))
                .build();
    }

    /** Returns rows on their principal axes with a total variance of 1, unless they have too few axes to draw. */
    private static Optional<Matrix> ownAxes(Matrix rows, int dimensions) {
        if (IntStream.range(0, rows.rows())
                        .mapToObj(rows::selectRows)
                        .distinct()
                        .limit(3)
                        .count()
                < 3) {
            return Optional.empty();
        }
        Matrix scores = PrincipalAxes.fit(UnlabeledData.of(rows), dimensions, FitReport.notFitted(), Run.defaults())
                .transform(rows, Run.defaults());
        double size = Math.sqrt(Arrays.stream(Algebra.meanSquares(scores)).sum());
        return Optional.of(Algebra.corner(Algebra.scaleColumns(scores, axis -> 1 / size), rows.rows(), dimensions));
    }

    private static Matrix shown(Matrix rows) {
        return rows.selectRows(Seeds.sample(rows.rows(), MOST_SHOWN, Seeds.stream(0, 0)));
    }

    private static Report.Builder summary(AlignmentModel model, FeatureSpace space) {
        Matrix linear = model.targetMap().linear();
        return Report.titled(model.toString())
                .note("The mismatch is " + NumberText.rounded(model.relativeMismatch(), 3)
                        + " times the source's own spacing. Two samples of one shape give about 1;"
                        + " but so may a mirror image, or an unrelated cloud. With option `csv` you get the"
                        + " linear map, for one unit of each feature"
                        + (model.targetMap().unitRows() ? " of a row that is scaled to length 1." : "."))
                .export(Table.ofRows(
                        "feature",
                        space.names(),
                        model.axisNames(),
                        Matrix.of(linear.rows(), linear.columns(), (j, axis) -> linear.get(j, axis) / space.unit(j))));
    }

    /** Draws the source and any target. With one dimension, they are drawn one above the other. */
    private static Figure overlay(String title, List<Matrix> clouds) {
        boolean flat = clouds.get(0).columns() == 1;
        return new Figure.Plot(
                        title,
                        "z1",
                        flat ? "" : "z2",
                        IntStream.range(0, clouds.size())
                                .mapToObj(side -> {
                                    Matrix rows = shown(clouds.get(side));
                                    return new Figure.Series(
                                            SIDES.get(side),
                                            Figure.Style.DOTS,
                                            side,
                                            rows.column(0),
                                            flat
                                                    ? DoubleStream.generate(() -> side)
                                                            .limit(rows.rows())
                                                            .toArray()
                                                    : rows.column(1));
                                })
                                .toList())
                .withAxes(
                        Figure.Axis.LINEAR,
                        flat ? Figure.Axis.named(SIDES.subList(0, clouds.size())) : Figure.Axis.LINEAR);
    }
}
