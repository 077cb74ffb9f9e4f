package dev.ansatz.invariance.internal;

import dev.ansatz.core.data.ImageShape;

/** Deskews an image by its first and second moments. */
final class Deskewing {
    private Deskewing() {}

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
                upright[row * width + column] = interpolate(
                        image, shape, meanRow + down, meanColumn + column - (width - 1) / 2.0 + slant * down);
            }
        }
        return upright;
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
