package dev.ansatz.invariance.internal;

import dev.ansatz.core.Run;
import dev.ansatz.core.baseline.Pca;
import dev.ansatz.core.baseline.PcaModel;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.UnlabeledData;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Parallel;
import dev.ansatz.core.toolkit.Seeds;
import dev.ansatz.core.toolkit.math.Arithmetic;
import dev.ansatz.core.toolkit.math.Block;
import dev.ansatz.core.toolkit.math.Factor;
import dev.ansatz.core.toolkit.math.Frame;
import dev.ansatz.core.toolkit.math.Matrices;
import dev.ansatz.invariance.Invariance;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * The preprocessing of a row before its signature is computed: deskewing, square roots, and partial whitening.
 *
 * @param shape the image's size, if it is known
 * @param deskews whether the image is set upright
 * @param roots whether signed square roots are taken
 * @param mean the front end's origin
 * @param axes what the front end multiplies a centred row by; no columns without a front end
 */
record InputTransform(Optional<ImageShape> shape, boolean deskews, boolean roots, double[] mean, Matrix axes) {
    private static final int MOST_AXES = 100;

    /** The maximum number of rows from which the principal axes are estimated, which bounds the memory. */
    private static final int AXIS_SAMPLE = 20_000;

    /** The constant that is appended to a row. Without it the signature could not tell a centred row x from −x. */
    static final double CONSTANT = 0.5;

    /**
     * Fits the front end. Each principal score is divided by the fourth root of its variance, and together they get a
     * total variance of 1.
     */
    static InputTransform fit(Matrix rows, Optional<ImageShape> shape, Invariance trainer, Run run) {
        InputTransform plain = new InputTransform(shape, trainer.deskew(), trainer.roots(), new double[0], Matrix.of());
        if (trainer.frontEnd() == Invariance.FrontEnd.NONE) {
            return plain;
        }
        Matrix sample = plain.apply(
                rows.selectRows(Seeds.sample(rows.rows(), AXIS_SAMPLE, Seeds.stream(trainer.seed(), -1))), run);
        PcaModel principal = Pca.defaults().withComponents(MOST_AXES).fit(UnlabeledData.of(sample), run);
        Frame frame = Frame.of(sample);
        double[] shares = principal.varianceShares();
        double size =
                frame.unit() * Math.sqrt(Arrays.stream(shares).map(Math::sqrt).sum());
        double[] factors = Arrays.stream(shares)
                .map(share -> Math.pow(share, -0.25) / size)
                .toArray();
        return new InputTransform(
                shape,
                trainer.deskew(),
                trainer.roots(),
                frame.origin(),
                Matrix.of(
                        rows.columns(),
                        shares.length,
                        (j, axis) -> principal.axes().get(axis, j) * factors[axis]));
    }

    boolean hasFrontEnd() {
        return axes.columns() > 0;
    }

    /** Returns the length of a prepared row. */
    int length(int features) {
        return hasFrontEnd() ? axes.columns() + 1 : features;
    }

    Matrix apply(Matrix rows, Run run) {
        if (!deskews && !roots && !hasFrontEnd()) {
            return rows;
        }
        Block prepared = Block.zeros(rows.rows(), length(rows.columns()));
        UnaryOperator<Block> prepare = forJob(rows.rows());
        int block = 256;
        Parallel.forEach(
                run,
                (rows.rows() + block - 1) / block,
                index -> prepare.apply(rows.view().rowsFrom(index * block, block))
                        .copyTo(prepared.rowsFrom(index * block, block)));
        return Matrix.wrap(prepared);
    }

    /** Returns a function that preprocesses a block of rows, with the arithmetic that suits this many rows in all. */
    UnaryOperator<Block> forJob(int rows) {
        if (!hasFrontEnd()) {
            return this::pixelwise;
        }
        Factor factor =
                Arithmetic.forJob(2.0 * rows * axes.rows() * axes.columns()).factor(axes.view());
        return block -> onSphere(Matrices.centred(pixelwise(block), mean, 1), factor);
    }

    /** Multiplies centred rows by the axes, appends the constant, and scales each row to length 1. */
    Block onSphere(Block centred, Factor byAxes) {
        Block scores = Block.zeros(centred.rows(), axes.columns() + 1);
        byAxes.addProduct(centred, scores.columnsFrom(0, axes.columns()));
        for (int row = 0; row < scores.rows(); row++) {
            scores.set(row, axes.columns(), CONSTANT);
            double square = Arithmetic.scalar().squaredNorms(scores.rowsFrom(row, 1))[0];
            double inverse = square < Double.MAX_VALUE ? 1 / Math.sqrt(square) : Double.NaN;
            for (int j = 0; j < scores.columns(); j++) {
                scores.set(row, j, scores.get(row, j) * inverse);
            }
        }
        return scores;
    }

    /** Deskews and takes roots, as far as that is asked for. */
    Block pixelwise(Block rows) {
        if (!deskews && !roots) {
            return rows;
        }
        Block result = Block.zeros(rows.rows(), rows.columns());
        for (int row = 0; row < rows.rows(); row++) {
            double[] given = rows.row(row);
            double[] image = deskews ? Deskewing.deskewed(given, shape.orElseThrow()) : given;
            for (int j = 0; j < image.length; j++) {
                result.set(row, j, roots ? Math.copySign(Math.sqrt(Math.abs(image[j])), image[j]) : image[j]);
            }
        }
        return result;
    }
}
