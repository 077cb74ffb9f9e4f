package dev.ansatz.transfer.paper;

import dev.ansatz.core.data.Split;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.transfer.internal.Algebra;
import java.util.SplittableRandom;

/** Makes the second view of some rows, for the experiments. */
final class SyntheticViews {
    private static final int TOY_ROWS = 100;

    private SyntheticViews() {}

    /** Returns toy set 1 to 4, or as set 0 an L that is bent. Row i of the source is row i of the target. */
    static Split<Matrix> toy(int set, SplittableRandom random) {
        Matrix plain = shapeOfL(random);
        Matrix source = beside(plain, noise(1, 0.01, random));
        double half = Math.sqrt(0.5);
        Matrix rotated = source.times(
                Matrix.of(new double[] {half, half, 0}, new double[] {-half, half, 0}, new double[] {0, 0, 1}));
        return switch (set) {
            case 0 ->
                new Split<>(
                        plain,
                        Matrix.of(
                                TOY_ROWS,
                                2,
                                (row, j) -> plain.get(row, j) + 0.25 * Math.sin(1.5 * plain.get(row, 1 - j))));
            case 1 -> new Split<>(source, rotated);
            case 2 -> new Split<>(source, beside(rotated, noise(4, 3, random)));
            case 3 -> new Split<>(source, beside(rotated, shapeOfL(random)));
            default -> new Split<>(mixed(source, random), mixed(beside(rotated, noise(4, 3, random)), random));
        };
    }

    /** Returns the means of the 2 x 2 blocks of square images. */
    static Matrix halved(Matrix images) {
        int side = (int) Math.round(Math.sqrt(images.columns()));
        return Matrix.of(images.rows(), images.columns() / 4, (row, j) -> {
            int corner = j / (side / 2) * 2 * side + j % (side / 2) * 2;
            return (images.get(row, corner)
                            + images.get(row, corner + 1)
                            + images.get(row, corner + side)
                            + images.get(row, corner + side + 1))
                    / 4;
        });
    }

    /** Returns the rows rotated into a space with three more columns, times 7, plus 3. */
    static Matrix rotated(Matrix rows, SplittableRandom random) {
        Matrix rotated = rows.times(Algebra.randomOrthogonal(rows.columns() + 3, rows.columns(), random)
                .transposed());
        return Matrix.of(rotated.rows(), rotated.columns(), (row, j) -> 7 * rotated.get(row, j) + 3);
    }

    private static Matrix shapeOfL(SplittableRandom random) {
        double[] along = random.doubles(TOY_ROWS, -1, 2).toArray();
        return Matrix.of(
                TOY_ROWS, 2, (row, j) -> Math.max(0, j == 0 ? along[row] : -along[row]) + random.nextGaussian(0, 0.05));
    }

    private static Matrix noise(int columns, double size, SplittableRandom random) {
        return Matrix.of(TOY_ROWS, columns, (row, j) -> random.nextGaussian(0, size));
    }

    private static Matrix mixed(Matrix rows, SplittableRandom random) {
        return rows.times(Matrix.of(rows.columns(), 20, (i, j) -> random.nextGaussian()));
    }

    private static Matrix beside(Matrix left, Matrix right) {
        return Matrix.of(
                left.rows(),
                left.columns() + right.columns(),
                (row, j) -> j < left.columns() ? left.get(row, j) : right.get(row, j - left.columns()));
    }
}
