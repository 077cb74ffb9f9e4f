package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.learn.Explanations;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Span;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Margins;
import dev.ansatz.core.toolkit.math.Matrices;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Splits the lead of the nearest target over the second among the features of some rows.
 *
 * <p>With the targets t and u, the lead is 2(t − u)·y + |u|² − |t|², and the signature y is quadratic in the prepared
 * row z. So the first term is zᵀQz, of which z<sub>i</sub> (Qz)<sub>i</sub> belongs to coordinate i, and so does all of
 * its term with the front end's constant. The front end and deskewing pass these parts back linearly. What no feature
 * carries is shared in proportion to the parts.
 */
final class SignatureMargins {
    private static final int BLOCK_ROWS = 64;

    private final LearnedSignature model;
    private final InputTransform transform;
    private final Block rows;
    private final double workPerRow;
    private final Arithmetic arithmetic;
    private final Factor toProducts;
    private final Factor fromProducts;
    private final Factor toAxes;
    private final Factor fromAxes;
    private final Block contributions;
    private final int[] rivals;

    /** The last entry of each weight vector, which meets the front end's constant. */
    private final double[] ofConstant;

    SignatureMargins(LearnedSignature model, Matrix rows) {
        this.model = model;
        this.transform = model.inputTransform();
        this.rows = rows.view();
        Block columns = model.columns().view();
        this.workPerRow = 4.0 * columns.rows() * columns.columns() + 400.0 * rows.columns();
        this.arithmetic = Arithmetic.forJob(workPerRow * rows.rows());
        this.toProducts = arithmetic.factor(columns);
        this.fromProducts = arithmetic.factor(columns.transposed());
        this.toAxes = arithmetic.factor(transform.axes().view());
        this.fromAxes = arithmetic.factor(transform.axes().view().transposed());
        this.contributions = Block.zeros(rows.rows(), rows.columns());
        this.rivals = new int[rows.rows()];
        this.ofConstant = columns.row(columns.rows() - 1);
    }

    Explanations explain(Run run) {
        Span.forEach(run, rows.rows(), workPerRow, span -> {
            for (int first = span.first(); first < span.end(); first += BLOCK_ROWS) {
                explainBlock(first, Math.min(BLOCK_ROWS, span.end() - first));
            }
        });
        return new Explanations(
                Matrix.wrap(contributions),
                Optional.empty(),
                List.of(Explanations.detail(Explanations.RIVAL, model.classes(), rivals)));
    }

    private void explainBlock(int first, int count) {
        Block pixels = transform.pixelwise(rows.rowsFrom(first, count));
        Block values = transform.hasFrontEnd() ? Matrices.centred(pixels, transform.mean(), 1) : pixels;
        Block prepared = transform.hasFrontEnd() ? transform.onSphere(values, toAxes) : values;
        Block products = toProducts.product(prepared, model.columns().columns());
        double[] margins = IntStream.range(0, count)
                .mapToDouble(row -> weigh(
                        products,
                        row,
                        first + row,
                        transform.hasFrontEnd() ? prepared.get(row, prepared.columns() - 1) : 0))
                .toArray();
        Block slopes = fromProducts.product(products, prepared.columns());
        if (transform.hasFrontEnd()) {
            slopes = fromAxes.product(slopes.columnsFrom(0, prepared.columns() - 1), rows.columns());
        }
        for (int row = 0; row < count; row++) {
            // The appended constant tells by what the front end divided the row.
            double factor =
                    transform.hasFrontEnd() ? prepared.get(row, prepared.columns() - 1) / InputTransform.CONSTANT : 1;
            double[] parts = slopes.row(row);
            for (int j = 0; j < parts.length; j++) {
                parts[j] *= factor * values.get(row, j);
            }
            contributions.setRow(
                    first + row,
                    transform.deskews()
                            ? Deskewing.tracedBack(
                                    parts,
                                    rows.row(first + row),
                                    transform.shape().orElseThrow())
                            : parts);
            Margins.complete(contributions, first + row, margins[row]);
        }
    }

    /**
     * Multiplies a row's products with the weight vectors by their weights in the quadratic form, and returns its
     * margin. The rival is noted at the row's place among all.
     *
     * @param constant the coordinate that the front end appended, or 0; its products count twice, so that a feature
     *     gets all of its term with it
     */
    private double weigh(Block products, int row, int place, double constant) {
        Block targets = model.targets().view();
        int each = products.columns() / targets.columns();
        double[] values = products.values();
        Block signature = Block.zeros(1, targets.columns());
        for (int n = 0; n < targets.columns(); n++) {
            int from = products.start(row) + n * each;
            signature.set(0, n, Arithmetic.scalar().dot(values, from, values, from, each));
        }
        Frame.requireInReach(Arithmetic.scalar().squaredNorms(signature), place);
        Block scores = Matrix.of(
                        1, targets.rows(), (only, c) -> -signature.squaredDistance(0, targets, c, Arithmetic.scalar()))
                .view();
        int winner = scores.largestIn(0);
        int rival = Margins.rivalIn(scores, 0, winner);
        for (int n = 0; n < targets.columns(); n++) {
            double weight = 2 * (targets.get(winner, n) - targets.get(rival, n));
            for (int i = products.start(row) + n * each; i < products.start(row) + (n + 1) * each; i++) {
                values[i] = weight * (values[i] + constant * ofConstant[i - products.start(row)]);
            }
        }
        rivals[place] = rival;
        return scores.get(0, winner) - scores.get(0, rival);
    }
}
