package dev.ansatz.cli.flags;

import dev.ansatz.core.data.Column;
import dev.ansatz.core.data.Picture;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the picture that an argument names. */
public final class PictureFile {
    private PictureFile() {}

    /** Tells whether an argument has the suffix of a picture, or names one that ships. */
    public static boolean isNamedLikeOne(String name) {
        return name.matches("(?i).*\\.(png|jpe?g|gif|bmp|tiff?)") || isShipped(name);
    }

    /** Reads the picture. A file wins over a shipped picture of the same name. */
    public static Picture read(String name) {
        return isShipped(name) ? Picture.named(name) : Picture.read(Path.of(name));
    }

    /** Returns the columns that place each block of this side, by the pixel at its top left, counted from 0. */
    public static List<Column> places(Picture blocks, int side) {
        int count = blocks.pixels().rows();
        return List.of(
                Column.ofNumbers(
                        "row",
                        IntStream.range(0, count)
                                .map(block -> block / blocks.width() * side)
                                .asDoubleStream()
                                .toArray()),
                Column.ofNumbers(
                        "column",
                        IntStream.range(0, count)
                                .map(block -> block % blocks.width() * side)
                                .asDoubleStream()
                                .toArray()));
    }

    private static boolean isShipped(String name) {
        return Picture.names().contains(name) && !Files.isRegularFile(Path.of(name));
    }
}
