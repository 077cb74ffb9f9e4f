package dev.ansatz.invariance.internal;

import dev.ansatz.core.DataException;
import dev.ansatz.core.data.FeatureSpace;
import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.data.Table;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.invariance.Signature;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Rows as images. */
public final class Images {
    private static final int SMALLEST_GUESSED_SIDE = 4;

    private Images() {}

    /**
     * Returns the shape that was given, that the file said, or of a square. If one is needed, a guess gets a notice.
     */
    public static Optional<ImageShape> shape(
            Optional<ImageShape> given, FeatureSpace space, boolean needed, List<String> notices) {
        int pixels = space.names().size();
        Optional<ImageShape> known = given.or(space::image);
        if (known.isPresent() && known.get().pixels() != pixels) {
            throw new DataException("an image of " + known.get() + " has "
                    + known.get().pixels() + " pixels, but there are " + Messages.count(pixels, "feature")
                    + "; correct --shape, and name other columns with --label, --id or --ignore");
        }
        int side = (int) Math.round(Math.sqrt(pixels));
        boolean square = side * side == pixels && (needed || side >= SMALLEST_GUESSED_SIDE);
        if (known.isEmpty() && needed) {
            if (!square) {
                throw new DataException(
                        Messages.count(pixels, "feature") + " are no square image; give its size with --shape HxW");
            }
            notices.add("the rows are taken as images of " + side + "x" + side + " (--shape names another size)");
        }
        return known.or(() -> square ? Optional.of(new ImageShape(side, side)) : Optional.empty());
    }

    /**
     * Moves the ink's centroid to the middle, and shears the image so that the ink stands upright. A blank one stays.
     */
    static double[] deskewed(double[] image, ImageShape shape) {
        int width = shape.width();
        double ink = 0, rows = 0, columns = 0, rowSquares = 0, products = 0;
        for (int pixel = 0; pixel < image.length; pixel++) {
            if (image[pixel] > 0) {
                int row = pixel / width;
                ink += image[pixel];
                rows += image[pixel] * row;
                columns += image[pixel] * (pixel % width);
                rowSquares += image[pixel] * row * row;
                products += image[pixel] * row * (pixel % width);
            }
        }
        if (ink == 0) {
            return image;
        }
        double meanRow = rows / ink;
        double meanColumn = columns / ink;
        double rowVariance = rowSquares / ink - meanRow * meanRow;
        double slant = rowVariance > 1e-9 ? (products / ink - meanRow * meanColumn) / rowVariance : 0;
        double[] upright = new double[image.length];
        for (int row = 0; row < shape.height(); row++) {
            double down = row - (shape.height() - 1) / 2.0;
            for (int column = 0; column < width; column++) {
                upright[row * width + column] =
                        between(image, shape, meanRow + down, meanColumn + column - (width - 1) / 2.0 + slant * down);
            }
        }
        return upright;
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

    private static double between(double[] image, ImageShape shape, double row, double column) {
        int top = (int) Math.floor(row);
        int left = (int) Math.floor(column);
        double down = row - top;
        double across = column - left;
        return (1 - down) * ((1 - across) * at(image, shape, top, left) + across * at(image, shape, top, left + 1))
                + down
                        * ((1 - across) * at(image, shape, top + 1, left)
                                + across * at(image, shape, top + 1, left + 1));
    }

    private static double at(double[] image, ImageShape shape, int row, int column) {
        return row >= 0 && row < shape.height() && column >= 0 && column < shape.width()
                ? image[row * shape.width() + column]
                : 0;
    }
}
