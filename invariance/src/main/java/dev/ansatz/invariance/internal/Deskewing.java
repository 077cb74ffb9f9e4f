package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;
import java.util.Optional;

/** Deskews an image by its first and second moments. */
final class Deskewing {
    private Deskewing() {}

    /** The ink's centroid and slant, which tell where each pixel of the upright image comes from. */
    private record Shear(ImageShape shape, double meanRow, double meanColumn, double slant) {
        double sourceRow(int row) {
            return meanRow + down(row);
        }

        double sourceColumn(int row, int column) {
            return meanColumn + column - (shape.width() - 1) / 2.0 + slant * down(row);
        }

        private double down(int row) {
            return row - (shape.height() - 1) / 2.0;
        }
    }

    /**
     * Moves the ink's centroid to the middle, and shears the image so that the ink stands upright. A blank one stays.
     */
    static double[] deskewed(double[] image, ImageShape shape) {
        Optional<Shear> found = shearOf(image, shape);
        if (found.isEmpty()) {
            return image;
        }
        Shear shear = found.get();
        double[] upright = new double[image.length];
        for (int row = 0; row < shape.height(); row++) {
            for (int column = 0; column < shape.width(); column++) {
                upright[row * shape.width() + column] =
                        interpolate(image, shape, shear.sourceRow(row), shear.sourceColumn(row, column));
            }
        }
        return upright;
    }

    /**
     * Moves an amount for each pixel of the deskewed image to the pixel of the given one that is nearest its source.
     */
    static double[] tracedBack(double[] amounts, double[] image, ImageShape shape) {
        Optional<Shear> found = shearOf(image, shape);
        if (found.isEmpty()) {
            return amounts;
        }
        Shear shear = found.get();
        double[] traced = new double[image.length];
        for (int row = 0; row < shape.height(); row++) {
            int start = nearest(shear.sourceRow(row), shape.height()) * shape.width();
            for (int column = 0; column < shape.width(); column++) {
                traced[start + nearest(shear.sourceColumn(row, column), shape.width())] +=
                        amounts[row * shape.width() + column];
            }
        }
        return traced;
    }

    private static int nearest(double place, int size) {
        return Math.max(0, Math.min(size - 1, (int) (place + 0.5)));
    }

    /** Returns the shear that sets an image upright, unless it is blank. */
    private static Optional<Shear> shearOf(double[] image, ImageShape shape) {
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
            return Optional.empty();
        }
        double meanRow = rows / ink;
        double meanColumn = columns / ink;
        double rowVariance = rowSquares / ink - meanRow * meanRow;
        double slant = rowVariance > 1e-9 ? (products / ink - meanRow * meanColumn) / rowVariance : 0;
        return Optional.of(new Shear(shape, meanRow, meanColumn, slant));
    }

    /** Interpolates the image bilinearly, with 0 outside it. */
    private static double interpolate(double[] image, ImageShape shape, double row, double column) {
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
