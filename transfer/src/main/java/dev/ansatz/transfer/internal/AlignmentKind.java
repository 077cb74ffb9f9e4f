package dev.ansatz.transfer.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.internal.PrincipalAxes;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.transfer.Alignment;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How alignments are stored and shown. */
public final class AlignmentKind implements ModelKind<Alignment> {
    private static final ModelFormat<Alignment> FORMAT = ModelFormat.of(
            "alignment", 2, Alignment.class, model -> write((AlignmentModel) model), AlignmentKind::read);

    private static final int MOST_SHOWN = 1000;

    @Override
    public ModelFormat<Alignment> format() {
        return FORMAT;
    }

    @Override
    public Report describe(Alignment alignment, FeatureSpace space) {
        return summary((AlignmentModel) alignment, space)
                .figure(overlay("The source (--data adds target rows)", List.of(alignment.source())))
                .build();
    }

    @Override
    public Report describe(Alignment alignment, FeatureSpace space, PlottedRows rows) {
        AlignmentModel model = (AlignmentModel) alignment;
        Report.Builder report = summary(model, space);
        Matrix target = shown(rows.features());
        ownAxes(
                        model.targetMap().unitRows() ? Scales.unitRows(target) : target,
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
        return Optional.of(Algebra.corner(Algebra.stretched(scores, axis -> 1 / size), rows.rows(), dimensions));
    }

    private static Matrix shown(Matrix rows) {
        return rows.selectRows(Seeds.sample(rows.rows(), MOST_SHOWN, Seeds.stream(0, 0)));
    }

    private static Report.Builder summary(AlignmentModel model, FeatureSpace space) {
        Matrix linear = model.targetMap().linear();
        List<String> axes = IntStream.rangeClosed(1, linear.columns())
                .mapToObj(axis -> "z" + axis)
                .toList();
        return Report.titled(model.toString())
                .note("The mismatch is " + NumberText.rounded(model.relativeMismatch(), 3)
                        + " times the source's own spacing. Two samples of one shape give about 1;"
                        + " but so may a mirror image, or an unrelated cloud. --csv prints the"
                        + " linear map, for one unit of each feature"
                        + (model.targetMap().unitRows() ? " of a row that is scaled to length 1." : "."))
                .export(Table.ofRows(
                        "feature",
                        space.names(),
                        axes,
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
                                    side == 0 ? "source" : "target",
                                    Figure.Style.DOTS,
                                    side,
                                    rows.column(0),
                                    flat
                                            ? DoubleStream.generate(() -> side)
                                                    .limit(rows.rows())
                                                    .toArray()
                                            : rows.column(1));
                        })
                        .toList());
    }

    private static Fields write(AlignmentModel model) {
        Matches source = model.sourceRows();
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("unitRows", model.targetMap().unitRows())
                .with("mean", model.targetMap().mean())
                .with("map", model.targetMap().linear());
        fields = model.targetMap()
                .bend()
                .map(AlignmentKind::write)
                .map(fields::withAll)
                .orElse(fields);
        fields = source.calibration()
                .map(one -> Fields.empty().with("width", one.width()).with("agreement", one.agreement()))
                .map(fields::withAll)
                .orElse(fields);
        return fields.with("source", source.source())
                .with("names", source.names())
                .with("labels", source.labels())
                .with("variance", source.variance())
                .with("relativeMismatch", model.relativeMismatch());
    }

    private static Fields write(Bend bend) {
        return Fields.empty()
                .with(
                        "bend",
                        Fields.empty()
                                .with("start", bend.start())
                                .with("landmarks", bend.landmarks())
                                .with("sigma", bend.sigma())
                                .with("weights", bend.weights()));
    }

    private static Alignment read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        Matrix source = fields.matrix("source");
        int dimensions = source.columns();
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(source.view()), 0);
        List<String> names = fields.texts("names");
        List<String> labels = fields.texts("labels");
        if (Stream.of(names, labels).anyMatch(texts -> !texts.isEmpty() && texts.size() != source.rows())) {
            throw new IllegalArgumentException(
                    "'names' and 'labels' should have an entry for each source row, or none");
        }
        Optional<Bend> bend = fields.has("bend")
                ? Optional.of(readBend(fields.child("bend"), features.size(), dimensions))
                : Optional.empty();
        TargetMap map = new TargetMap(
                fields.has("unitRows") && fields.flag("unitRows"),
                fields.numbers("mean", features.size()),
                fields.matrix("map", features.size(), dimensions),
                bend);
        Optional<Calibration> calibration = fields.has("width")
                ? Optional.of(readCalibration(fields, ClassOrder.of(labels).size()))
                : Optional.empty();
        return new AlignmentModel(
                features,
                map,
                new Matches(
                        source, names, labels, Require.positive("'variance'", fields.number("variance")), calibration),
                fields.number("relativeMismatch"),
                report);
    }

    private static Calibration readCalibration(Fields fields, int classes) {
        double[] agreement = fields.numbers("agreement", classes);
        if (classes == 0 || !Arrays.stream(agreement).allMatch(share -> share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("'agreement' should have a share from 0 to 1 for each class");
        }
        return new Calibration(Require.positive("'width'", fields.number("width")), agreement);
    }

    private static Bend readBend(Fields fields, int features, int dimensions) {
        Matrix landmarks = fields.matrix("landmarks", dimensions);
        double sigma = fields.number("sigma");
        Kernels.rbfSigma(sigma);
        return new Bend(
                fields.matrix("start", features, dimensions),
                landmarks,
                sigma,
                fields.matrix("weights", landmarks.rows() + 1, dimensions));
    }
}
