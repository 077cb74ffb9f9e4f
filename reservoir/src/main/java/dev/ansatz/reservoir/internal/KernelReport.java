package dev.ansatz.reservoir.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.spi.PlottedRows;
import dev.ansatz.core.spi.Report;
import dev.ansatz.core.toolkit.NumberText;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.LeadingDirections;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What {@code ansatz show} says of a {@link KernelClassifier}. */
final class KernelReport {
    private KernelReport() {}

    static Report of(KernelClassifier model) {
        List<String> labels = Arrays.stream(model.ridge().labels(Run.defaults()))
                .mapToObj(model.classes()::get)
                .toList();
        return describe(model, "The training series", model.ridge().points(), labels);
    }

    static Report of(KernelClassifier model, PlottedRows rows) {
        return describe(
                model,
                "The given series",
                model.points(rows.features(), Run.defaults()),
                rows.labels().isEmpty() ? Collections.nCopies(rows.features().rows(), "series") : rows.labels());
    }

    /** Draws points on the principal axes of the training series. */
    private static Report describe(KernelClassifier model, String subject, Matrix points, List<String> labels) {
        Block known = model.ridge().points().view();
        double[] mean = Matrices.meanRow(known);
        Matrix plane = Matrix.wrap(Arithmetic.scalar()
                .product(
                        Matrices.centred(points.view(), mean, 1),
                        LeadingDirections.of(Matrices.centred(known, mean, 1), 2)
                                .transposed()));
        List<String> names = Stream.concat(model.classes().stream(), labels.stream())
                .distinct()
                .toList();
        List<Figure.Series> series = IntStream.range(0, names.size())
                .filter(label -> labels.contains(names.get(label)))
                .mapToObj(label -> {
                    Matrix members = plane.selectRows(IntStream.range(0, plane.rows())
                            .filter(row -> labels.get(row).equals(names.get(label)))
                            .toArray());
                    return new Figure.Series(
                            names.get(label),
                            plane.rows() > 300 ? Figure.Style.DOTS : Figure.Style.MARKS,
                            label,
                            members.column(0),
                            members.column(1));
                })
                .toList();
        String values = model.aggregate().segments() == 0
                ? ""
                : " The values themselves " + (model.aggregate().readOutWeight() > 0 ? "join" : "replace")
                        + " the read-outs.";
        return ReadOutsMethod.describeViews(model.map())
                .note("Kernel ridge on " + known.rows() + " series, with γ = "
                        + NumberText.shortest(model.ridge().gamma()) + " and α = "
                        + NumberText.shortest(model.ridge().alpha()) + "." + values)
                .figure(new Figure.Plot(
                        subject + " in the model space", "first principal axis", "second principal axis", series))
                .build();
    }
}
