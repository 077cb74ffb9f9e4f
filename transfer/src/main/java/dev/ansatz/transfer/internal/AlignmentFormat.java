package dev.ansatz.transfer.internal;

import dev.ansatz.core.kernel.Kernels;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.ClassOrder;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.transfer.Alignment;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The file format of an {@link Alignment}. The key "bend" holds the Nyström correction. */
final class AlignmentFormat {
    static final ModelFormat<Alignment> FORMAT = ModelFormat.of(
            "alignment", 2, Alignment.class, model -> write((AlignmentModel) model), AlignmentFormat::read);

    private AlignmentFormat() {}

    private static Fields write(AlignmentModel model) {
        SourceMatcher source = model.sourceRows();
        Fields fields = Fields.empty()
                .with("features", model.featureNames())
                .with("unitRows", model.targetMap().unitRows())
                .with("mean", model.targetMap().mean())
                .with("map", model.targetMap().linear());
        fields = model.targetMap()
                .correction()
                .map(AlignmentFormat::write)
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

    private static Fields write(NystromCorrection correction) {
        return Fields.empty()
                .with(
                        "bend",
                        Fields.empty()
                                .with("start", correction.start())
                                .with("landmarks", correction.landmarks())
                                .with("sigma", correction.sigma())
                                .with("weights", correction.weights()));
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
        Optional<NystromCorrection> correction = fields.has("bend")
                ? Optional.of(readCorrection(fields.child("bend"), features.size(), dimensions))
                : Optional.empty();
        TargetMap map = new TargetMap(
                fields.has("unitRows") && fields.flag("unitRows"),
                fields.numbers("mean", features.size()),
                fields.matrix("map", features.size(), dimensions),
                correction);
        Optional<Calibration> calibration = fields.has("width")
                ? Optional.of(readCalibration(fields, ClassOrder.of(labels).size()))
                : Optional.empty();
        return new AlignmentModel(
                features,
                map,
                new SourceMatcher(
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

    private static NystromCorrection readCorrection(Fields fields, int features, int dimensions) {
        Matrix landmarks = fields.matrix("landmarks", dimensions);
        double sigma = fields.number("sigma");
        Kernels.rbfSigma(sigma);
        return new NystromCorrection(
                fields.matrix("start", features, dimensions),
                landmarks,
                sigma,
                fields.matrix("weights", landmarks.rows() + 1, dimensions));
    }
}
