package dev.ansatz.cli.shell;

import dev.ansatz.core.DataException;
import dev.ansatz.core.spi.Figure;
import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.UsageException;
import dev.ansatz.report.Drawing;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes figures to the file of {@code --plot}. */
public final class PlotFile {
    private PlotFile() {}

    /** Refuses a name that ends in none of .png, .svg and .pdf. */
    public static void requireKnownSuffix(@Nullable Path file) {
        if (file != null && Stream.of(".png", ".svg", ".pdf").noneMatch(suffix -> hasSuffix(file, suffix))) {
            throw new UsageException(
                    "--plot: the name " + Messages.quote(file.toString()) + " must end in .png, .svg or .pdf");
        }
    }

    /** Draws the figures into the file. */
    public static void write(List<Figure> figures, Path file) {
        if (figures.isEmpty()) {
            throw new DataException("this kind of model has nothing to draw");
        }
        if (!Drawing.isPossible()) {
            throw new DataException(Drawing.NO_FONTS);
        }
        new Drawing(figures).write(file);
    }

    private static boolean hasSuffix(Path file, String suffix) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
    }
}
