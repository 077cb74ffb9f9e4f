package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import dev.ansatz.core.internal.read.binary.ImageFile;
import dev.ansatz.core.linalg.Matrix;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.Require;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** An image with one grey or three colour values for each pixel, each from 0 to 255. Instances are immutable. */
public final class Picture {
    private static final List<String> SHIPPED = List.of("brick", "coins", "grass", "gravel");
    private static final double WHITE = 255;

    private final int width;
    private final Matrix pixels;

    private Picture(int width, Matrix pixels) {
        this.width = width;
        this.pixels = pixels;
    }

    /** Returns the picture with these colour values, the top row first. */
    public static Picture of(Matrix red, Matrix green, Matrix blue) {
        List<Picture> channels = List.of(of(red), of(green), of(blue));
        if (channels.stream().anyMatch(channel -> channel.width != red.columns() || channel.height() != red.rows())) {
            throw new DataException("the three colours of a picture must have one size");
        }
        return new Picture(
                red.columns(),
                Matrix.of(
                        red.rows() * red.columns(),
                        channels.size(),
                        (pixel, channel) -> channels.get(channel).pixels.get(pixel, 0)));
    }

    /** Returns the picture with these grey values, the top row first. */
    public static Picture of(Matrix grey) {
        if (grey.rows() == 0 || grey.columns() == 0) {
            throw new DataException("a picture needs at least one pixel");
        }
        return new Picture(grey.columns(), Matrix.of(grey.rows() * grey.columns(), 1, (pixel, channel) -> {
            int row = pixel / grey.columns();
            int column = pixel % grey.columns();
            double value = grey.get(row, column);
            if (!(value >= 0 && value <= WHITE)) {
                throw new DataException("row " + (row + 1) + ", column " + (column + 1) + " of the picture holds "
                        + value + "; give grey values from 0 to 255");
            }
            return value;
        }));
    }

    /**
     * Reads a PNG, JPEG, GIF, BMP or TIFF file. Transparent pixels lie on white.
     *
     * @throws DataException if the file is missing, damaged or too large for the heap
     */
    public static Picture read(Path file) {
        return read(file, WHITE);
    }

    /** Like {@link #read(Path)}, where transparent pixels lie on a grey value from 0 to 255. */
    public static Picture read(Path file, double background) {
        try (InputStream in = Files.newInputStream(file)) {
            return decode(in, file.toString(), background);
        } catch (IOException failure) {
            throw new DataException("cannot read " + file + ": " + Messages.reason(failure), failure);
        }
    }

    /** Returns the names of the pictures that ship in the jar. */
    public static List<String> names() {
        return SHIPPED;
    }

    /** Returns a picture that ships in the jar. */
    public static Picture named(String name) {
        if (!SHIPPED.contains(name)) {
            throw new DataException(
                    "there is no picture " + Messages.quote(name) + "; " + Messages.suggest(name, SHIPPED));
        }
        try (InputStream in = Objects.requireNonNull(Picture.class.getResourceAsStream(name + ".png"))) {
            return decode(in, name, WHITE);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Returns the number of rows. */
    public int height() {
        return pixels.rows() / width;
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns a row for each pixel, in reading order: its grey value, or its red, green and blue. */
    public Matrix pixels() {
        return pixels;
    }

    /** Returns the grey values. Colours are weighted as in ITU-R BT.601. */
    public Matrix grey() {
        return Matrix.of(height(), width, (row, column) -> {
            int pixel = row * width + column;
            return pixels.columns() == 1
                    ? pixels.get(pixel, 0)
                    : (299 * pixels.get(pixel, 0) + 587 * pixels.get(pixel, 1) + 114 * pixels.get(pixel, 2)) / 1000;
        });
    }

    /** Returns the picture of the means of square blocks. Those at the right and lower edge may be cut short. */
    public Picture blockMeans(int side) {
        Require.atLeast("side", 1, side);
        int across = 1 + (width - 1) / side;
        int down = 1 + (height() - 1) / side;
        return new Picture(
                across,
                Matrix.of(
                        down * across,
                        pixels.columns(),
                        (block, channel) -> mean(block / across * side, block % across * side, side, channel)));
    }

    private double mean(int top, int left, int side, int channel) {
        int rows = Math.min(side, height() - top);
        int columns = Math.min(side, width - left);
        double sum = 0;
        for (int row = top; row < top + rows; row++) {
            for (int column = left; column < left + columns; column++) {
                sum += pixels.get(row * width + column, channel);
            }
        }
        return sum / (rows * columns);
    }

    private static Picture decode(InputStream in, String name, double background) {
        ImageFile image = ImageFile.read(in, name, background);
        return new Picture(image.width(), image.pixels());
    }
}
