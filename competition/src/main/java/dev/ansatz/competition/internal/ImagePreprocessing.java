package dev.ansatz.competition.internal;

import dev.ansatz.core.data.ImageShape;
import dev.ansatz.core.linalg.Matrix;
import java.util.stream.IntStream;

/** Preprocesses images for the occlusion benchmark: downsampling, whitening, and on and off channels. */
final class ImagePreprocessing {
    static final int SIDE = 12;

    /** Where the whitening filter falls off, in cycles per pixel. */
    private static final double CUTOFF = 0.4;

    private ImagePreprocessing() {}

    /** Returns the matrix that gives each small pixel the mean of the area that it covers. */
    static Matrix shrinking(ImageShape shape) {
        return Matrix.of(
                (int) shape.pixels(),
                SIDE * SIDE,
                (large, small) -> share(large / shape.width(), small / SIDE, shape.height())
                        * share(large % shape.width(), small % SIDE, shape.width()));
    }

    /** Returns the circular convolution that multiplies the frequency ρ by ρ exp(−(ρ/0.4)⁴). */
    static Matrix whitening() {
        Matrix kernel = Matrix.of(
                SIDE,
                SIDE,
                (down, across) -> IntStream.range(0, SIDE * SIDE)
                        .mapToDouble(wave -> {
                            int row = wave / SIDE;
                            double vertical = (double) row / SIDE - 0.5;
                            double horizontal = (double) (wave % SIDE) / SIDE - 0.5;
                            double frequency = Math.hypot(vertical, horizontal);
                            return frequency
                                    * Math.exp(-Math.pow(frequency / CUTOFF, 4))
                                    * Math.cos(2 * Math.PI * (vertical * down + horizontal * across));
                        })
                        .average()
                        .orElseThrow());
        return Matrix.of(
                SIDE * SIDE,
                SIDE * SIDE,
                (from, to) -> kernel.get(Math.floorMod(to / SIDE - from / SIDE, SIDE), Math.floorMod(to - from, SIDE)));
    }

    /** Returns the positive parts followed by the negative parts, divided by the unit. */
    static Matrix onAndOff(Matrix signed, double unit) {
        int pixels = signed.columns();
        return Matrix.of(
                signed.rows(),
                2 * pixels,
                (row, j) -> Math.max(0, j < pixels ? signed.get(row, j) : -signed.get(row, j - pixels)) / unit);
    }

    private static double share(int large, int small, int length) {
        double span = (double) length / SIDE;
        return Math.max(0, Math.min(large + 1, (small + 1) * span) - Math.max(large, small * span)) / span;
    }
}
