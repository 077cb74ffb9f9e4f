package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.LabeledData;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.invariance.Signature;
import java.util.List;
import java.util.stream.IntStream;

/** Builds the figures and the table of weights that describe either kind of signature. */
public final class SignatureFigures {
    private SignatureFigures() {}

    /** Draws signatures in the plane of their first two entries. */
    public static Figure plane(String title, LabeledData signatures) {
        List<int[]> members = signatures.rowsByClass();
        return new Figure.Plot(
                title,
                "y1",
                "y2",
                IntStream.range(0, members.size())
                        .mapToObj(c -> {
                            Matrix own = signatures.features().selectRows(members.get(c));
                            return new Figure.Series(
                                    members.size() > 16
                                            ? ""
                                            : signatures.classes().get(c),
                                    own.rows() == 1 ? Figure.Style.MARKS : Figure.Style.DOTS,
                                    c,
                                    own.column(0),
                                    own.column(1));
                        })
                        .toList());
    }

    /** Draws the first weight vectors of the first projections, a line for each projection. */
    static Figure weights(Signature signature, ImageShape shape) {
        int perLine = Math.min(14, signature.weights(0).rows());
        List<Matrix> images = IntStream.range(0, Math.min(10, signature.projections()))
                .mapToObj(signature::weights)
                .flatMap(weights -> IntStream.range(0, perLine)
                        .mapToObj(i -> Matrix.of(
                                shape.height(),
                                shape.width(),
                                (row, column) -> weights.get(i, row * shape.width() + column))))
                .toList();
        return new Figure.Images("Weight vectors, a line for each projection", images, perLine);
    }

    /** Returns all weight vectors, a row for each. */
    static Table export(Signature signature) {
        List<Matrix> all = IntStream.range(0, signature.projections())
                .mapToObj(signature::weights)
                .toList();
        int each = all.get(0).rows();
        List<String> names = IntStream.range(0, all.size() * each)
                .mapToObj(row -> Integer.toString(row / each + 1))
                .toList();
        return Table.ofRows(
                "projection",
                names,
                signature.featureNames(),
                Matrix.of(
                        names.size(),
                        signature.featureNames().size(),
                        (row, j) -> all.get(row / each).get(row % each, j)));
    }
}
