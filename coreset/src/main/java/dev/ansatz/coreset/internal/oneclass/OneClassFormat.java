package dev.ansatz.coreset.internal.oneclass;

import dev.ansatz.core.internal.Require;
import dev.ansatz.core.learn.FitReport;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.spi.ModelFormat;
import dev.ansatz.coreset.OneClassModel;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** How both methods store their models. */
final class OneClassFormat {
    static final ModelFormat<OneClassModel> FORMAT =
            ModelFormat.of("one-class", 1, OneClassModel.class, model -> write((Detector) model), OneClassFormat::read);

    private OneClassFormat() {}

    private static Fields write(Detector model) {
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
                .with("exhibit", write(model.exhibit()));
    }

    private static Fields write(Boundary boundary) {
        Expansion g = boundary.normality();
        List<Term> terms = g.terms();
        return Fields.empty()
                .with("sigma", g.sigma())
                .with("rho", boundary.rho())
                .with("threshold", boundary.threshold())
                .with("points", Matrix.of(terms.stream().map(Term::point).toArray(double[][]::new)))
                .with(
                        "weights",
                        IntStream.range(0, terms.size()).mapToDouble(g::weight).toArray())
                .with("signs", terms.stream().mapToInt(Term::sign).toArray())
                .with("along", terms.stream().mapToInt(Term::feature).toArray());
    }

    private static Fields write(Exhibit exhibit) {
        Fields fields = Fields.empty()
                .with("axes", exhibit.axes())
                .with("coordinates", exhibit.points().transposed())
                .with("anchor", exhibit.anchor())
                .with("thresholds", exhibit.thresholds())
                .with("rows", exhibit.rowNames());
        return exhibit.plain()
                .map(plain -> fields.with("withoutKnowledge", write(plain)))
                .orElse(fields);
    }

    private static OneClassModel read(Fields fields, FitReport report) {
        List<String> features = fields.names("features");
        Boundary boundary = readBoundary(fields, features.size());
        List<Bound> bounds = fields.children("ranges").stream()
                .map(range -> new Bound(range.integer("feature"), range.number("low"), range.number("high")))
                .toList();
        if (bounds.stream().anyMatch(bound -> bound.feature() < 0 || bound.feature() >= features.size())) {
            throw new IllegalArgumentException("'ranges' should name features by their index");
        }
        Exhibit exhibit = readExhibit(fields.child("exhibit"), features.size());
        if (exhibit.rowNames().size() != boundary.normality().indices(false).length) {
            throw new IllegalArgumentException("'rows' should name each point that is a row");
        }
        return new Detector(features, boundary, bounds, exhibit, report);
    }

    private static Boundary readBoundary(Fields fields, int dimension) {
        Matrix points = fields.matrix("points", dimension);
        double[] weights = fields.numbers("weights", points.rows());
        Arrays.stream(weights).forEach(weight -> Require.positive("each of 'weights'", weight));
        double[] signs = fields.numbers("signs", points.rows());
        int[] along = fields.indices("along", points.rows(), dimension);
        List<Term> terms = IntStream.range(0, points.rows())
                .mapToObj(i -> new Term(points.row(i), along[i], (int) Math.signum(signs[i]), -1))
                .toList();
        double sigma = Require.positive("'sigma'", fields.number("sigma"));
        Require.finite("1 / 'sigma'", 1 / sigma);
        return new Boundary(
                new Expansion(terms, weights, sigma),
                Require.positive("'rho'", fields.number("rho")),
                Require.finite("'threshold'", fields.number("threshold")));
    }

    private static Exhibit readExhibit(Fields fields, int dimension) {
        int[] axes = fields.indices("axes", Math.min(2, dimension), dimension);
        Matrix points = fields.matrix("coordinates").transposed();
        if (points.columns() != axes.length) {
            throw new IllegalArgumentException("'coordinates' should have a row for each of 'axes'");
        }
        Optional<Boundary> plain = fields.has("withoutKnowledge")
                ? Optional.of(readBoundary(fields.child("withoutKnowledge"), dimension))
                : Optional.empty();
        return new Exhibit(
                axes,
                points,
                fields.numbers("anchor", dimension),
                fields.numbers("thresholds", Exhibit.SHARES.size()),
                fields.texts("rows"),
                plain);
    }
}
