package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.core.toolkit.EnumNames;
import dev.ansatz.core.toolkit.Require;
import dev.ansatz.core.toolkit.math.SparseRows;
import dev.ansatz.coreset.OneClassModel;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** Writes and reads the model files of SVDD and CVDD. */
final class OneClassFormat {
    static final ModelFormat<OneClassModel> FORMAT = ModelFormat.of(
            "one-class",
            3,
            OneClassModel.class,
            model -> model instanceof SparseDetector sparse ? write(sparse) : write((OneClassDetector) model),
            OneClassFormat::read);

    /** The shares of the training rows for which format 1 lists thresholds. */
    private static final double[] FORMAT_1_SHARES = {0, 0.001, 0.01, 0.02, 0.05, 0.1};

    private OneClassFormat() {}

    private static Fields write(OneClassDetector model) {
        List<Fields> ranges = model.bounds().stream()
                .map(bound -> Fields.empty()
                        .with("feature", bound.feature())
                        .with("low", bound.low())
                        .with("high", bound.high()))
                .toList();
        return Fields.empty()
                .with("features", model.featureNames())
                .withAll(write(model.boundary()))
                .with("ranges", ranges)
                .withAll(write(model.cutoffs(), model.falseAlarmRate()));
    }

    private static Fields write(SparseDetector model) {
        SparseRows points = model.normality().points();
        List<Fields> vectors = IntStream.range(0, points.rows())
                .mapToObj(points::selectRows)
                .map(point -> Fields.empty().with("indices", point.indices()).with("values", point.values()))
                .toList();
        return Fields.empty()
                .with("features", model.featureNames())
                .with("sigma", model.sigma())
                .with("rho", model.rho())
                .with("offset", model.offset())
                .with("threshold", model.threshold())
                .with("sparsePoints", vectors)
                .with("weights", model.vectorWeights())
                .withAll(write(model.cutoffs(), model.falseAlarmRate()));
    }

    private static Fields write(List<OperatingPoint> points, OptionalDouble rate) {
        List<Fields> cutoffs = points.stream()
                .map(cutoff -> Fields.empty().with("share", cutoff.share()).with("threshold", cutoff.threshold()))
                .toList();
        Fields fields = Fields.empty().with("cutoffs", cutoffs);
        return rate.isPresent() ? fields.with("falseAlarmRate", rate.getAsDouble()) : fields;
    }

    private static Fields write(DecisionFunction boundary) {
        KernelExpansion g = boundary.normality();
        List<KernelTerm> terms = g.terms();
        List<Fields> stretches = g.stretches().stream()
                .map(stretch -> Fields.empty()
                        .with("feature", stretch.feature())
                        .with("rises", stretch.sign() > 0)
                        .with("limit", stretch.limit()))
                .toList();
        return Fields.empty()
                .with("sigma", g.sigma())
                .with("rho", boundary.rho())
                .with("scale", boundary.scale().name().toLowerCase(Locale.ROOT))
                .with("offset", boundary.offset())
                .with("threshold", boundary.threshold())
                .with("points", Matrix.of(terms.stream().map(KernelTerm::point).toArray(double[][]::new)))
                .with(
                        "weights",
                        IntStream.range(0, terms.size()).mapToDouble(g::weight).toArray())
                .with("signs", terms.stream().mapToInt(KernelTerm::sign).toArray())
                .with("along", terms.stream().mapToInt(KernelTerm::feature).toArray())
                .with("stretches", stretches);
    }

    private static OneClassModel read(Fields stored, FitReport report) {
        Fields fields = stored.integer("format") == 1 ? upgraded(stored) : stored;
        List<String> features = fields.names("features");
        List<OperatingPoint> cutoffs = fields.children("cutoffs").stream()
                .map(cutoff -> new OperatingPoint(cutoff.number("share"), cutoff.number("threshold")))
                .toList();
        OptionalDouble rate = fields.has("falseAlarmRate")
                ? OptionalDouble.of(fields.number("falseAlarmRate"))
                : OptionalDouble.empty();
        if (fields.has("sparsePoints")) {
            return new SparseDetector(
                    features,
                    readSparse(fields, features.size()),
                    Require.positive("'rho'", fields.number("rho")),
                    Require.finite("'offset'", fields.number("offset")),
                    Require.finite("'threshold'", fields.number("threshold")),
                    rate,
                    cutoffs,
                    report);
        }
        List<ValidRange> bounds = fields.children("ranges").stream()
                .map(range ->
                        new ValidRange(feature(range, features.size()), range.number("low"), range.number("high")))
                .toList();
        return new OneClassDetector(features, readBoundary(fields, features.size()), bounds, rate, cutoffs, report);
    }

    private static SparseExpansion readSparse(Fields fields, int dimension) {
        List<Fields> vectors = fields.children("sparsePoints");
        Require.atLeast("the length of 'sparsePoints'", 1, vectors.size());
        double[][] values =
                vectors.stream().map(vector -> vector.numbers("values")).toArray(double[][]::new);
        int[][] indices = new int[values.length][];
        Arrays.setAll(indices, i -> vectors.get(i).indices("indices", values[i].length, dimension));
        double[] weights = fields.numbers("weights", values.length);
        Arrays.stream(weights).forEach(weight -> Require.positive("each of 'weights'", weight));
        return new SparseExpansion(
                Matrix.ofSparse(dimension, indices, values).sparseView(),
                weights,
                Require.positive("'sigma'", fields.number("sigma")));
    }

    private static Fields upgraded(Fields first) {
        double[] thresholds = first.child("exhibit").numbers("thresholds", FORMAT_1_SHARES.length);
        List<Fields> cutoffs = IntStream.range(0, thresholds.length)
                .mapToObj(i -> Fields.empty().with("share", FORMAT_1_SHARES[i]).with("threshold", thresholds[i]))
                .toList();
        return first.with("scale", "linear")
                .with("offset", 0)
                .with("stretches", List.of())
                .with("cutoffs", cutoffs);
    }

    private static DecisionFunction readBoundary(Fields fields, int dimension) {
        Matrix points = fields.matrix("points", dimension);
        double[] weights = fields.numbers("weights", points.rows());
        Arrays.stream(weights).forEach(weight -> Require.positive("each of 'weights'", weight));
        double[] signs = fields.numbers("signs", points.rows());
        int[] along = fields.indices("along", points.rows(), dimension);
        List<KernelTerm> terms = IntStream.range(0, points.rows())
                .mapToObj(i -> new KernelTerm(points.row(i), along[i], (int) Math.signum(signs[i]), -1))
                .toList();
        if (terms.stream().allMatch(KernelTerm::isKnot)) {
            throw new IllegalArgumentException("'signs' should be 0 for at least one term");
        }
        List<Stretch> stretches = fields.children("stretches").stream()
                .map(stretch -> new Stretch(
                        feature(stretch, dimension),
                        stretch.flag("rises") ? 1 : -1,
                        Require.finite("'limit'", stretch.number("limit"))))
                .toList();
        double sigma = Require.positive("'sigma'", fields.number("sigma"));
        Require.finite("1 / 'sigma'", 1 / sigma);
        return new DecisionFunction(
                new KernelExpansion(terms, weights, sigma).stretched(stretches),
                Require.positive("'rho'", fields.number("rho")),
                EnumNames.parse(DecisionFunction.Scale.class, fields.text("scale")),
                Require.finite("'offset'", fields.number("offset")),
                Require.finite("'threshold'", fields.number("threshold")));
    }

    private static int feature(Fields fields, int dimension) {
        int feature = fields.integer("feature");
        if (feature < 0 || feature >= dimension) {
            throw new IllegalArgumentException("'feature' should be the index of one of 'features'");
        }
        return feature;
    }
}
