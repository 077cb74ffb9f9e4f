package dev.ansatz.transfer.internal;

import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.internal.Require;
import dev.ansatz.core.internal.Seeds;
import dev.ansatz.core.internal.Words;
import dev.ansatz.core.internal.arithmetic.Arithmetic;
import dev.ansatz.core.internal.numeric.Frame;
import dev.ansatz.core.internal.numeric.Matrices;
import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.spi.ModelKind;
import dev.ansatz.core.spi.Report;
import dev.ansatz.transfer.Alignment;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How alignments are stored and shown. */
public final class AlignmentKind implements ModelKind<Alignment> {
    private static final ModelFormat<Alignment> FORMAT = ModelFormat.of(
            "alignment", 1, Alignment.class, model -> write((AlignmentModel) model), AlignmentKind::read);

    @Override
    public ModelFormat<Alignment> format() {
        return FORMAT;
    }

    @Override
    public Report describe(Alignment alignment, FeatureSpace space) {
        AlignmentModel model = (AlignmentModel) alignment;
        Matrix linear = model.targetMap().linear();
        List<String> axes = IntStream.rangeClosed(1, linear.columns())
                .mapToObj(axis -> "z" + axis)
                .toList();
        return Report.titled(model.toString())
                .note("The mismatch is " + Words.rounded(model.relativeMismatch(), 3)
                        + " times the source's own spacing. Two samples of one shape give about 1;"
                        + " but so may a mirror image, or an unrelated cloud. --csv prints the"
                        + " linear map, for one unit of each feature.")
                .export(Table.ofRows(
                        "feature",
                        space.names(),
                        axes,
                        Matrix.of(linear.rows(), linear.columns(), (j, axis) -> linear.get(j, axis) / space.unit(j))))
                .figure(overlay("Before: each cloud on its own axes", model.source(), model.before()))
                .figure(overlay("After", model.source(), model.after()))
                .build();
    }

    /** With one dimension, the clouds are drawn one above the other. */
    private static Figure overlay(String title, Matrix allSource, Matrix target) {
        Matrix source =
                allSource.selectRows(Seeds.sample(allSource.rows(), AlignmentModel.MOST_SHOWN, Seeds.stream(0, 0)));
        boolean flat = target.columns() == 1;
        return new Figure.Plot(
                title,
                "z1",
                flat ? "" : "z2",
                List.of(
                        new Figure.Series(
                                "source",
                                Figure.Style.DOTS,
                                0,
                                source.column(0),
                                flat ? new double[source.rows()] : source.column(1)),
                        new Figure.Series(
                                "target",
                                Figure.Style.DOTS,
                                1,
                                target.column(0),
                                flat
                                        ? DoubleStream.generate(() -> 1)
                                                .limit(target.rows())
                                                .toArray()
                                        : target.column(1))));
    }

    private static Fields write(AlignmentModel model) {
        Matches source = model.sourceRows();
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("mean", model.targetMap().mean())
                .with("map", model.targetMap().linear());
        fields = model.targetMap()
                .bend()
                .map(AlignmentKind::write)
                .map(fields::withAll)
                .orElse(fields);
        return fields.with("source", source.source())
                .with("names", source.names())
                .with("labels", source.labels())
                .with("variance", source.variance())
                .with("relativeMismatch", model.relativeMismatch())
                .with("before", model.before().transposed())
                .with("after", model.after().transposed());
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
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(Matrices.view(source)), 0);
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
                fields.numbers("mean", features.size()), fields.matrix("map", features.size(), dimensions), bend);
        int shown = fields.matrix("before").columns();
        int axes = Math.min(2, dimensions);
        return new AlignmentModel(
                features,
                map,
                new Matches(source, names, labels, Require.positive("'variance'", fields.number("variance"))),
                fields.number("relativeMismatch"),
                fields.matrix("before", axes, shown).transposed(),
                fields.matrix("after", axes, shown).transposed(),
                report);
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
