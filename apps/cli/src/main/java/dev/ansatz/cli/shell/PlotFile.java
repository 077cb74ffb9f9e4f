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

    /** Draws the figures into the file, with a notice if some characters cannot be drawn. */
    public static void write(List<Figure> figures, Path file, Terminal terminal) {
        if (figures.isEmpty()) {
            throw new DataException("this kind of model has nothing to draw");
        }
        if (!Drawing.isPossible()) {
            throw new DataException(Drawing.NO_FONTS);
        }
        Drawing drawing = new Drawing(figures);
        drawing.write(file);
        String missing = hasSuffix(file, ".svg") ? "" : drawing.missingCharacters();
        if (!missing.isEmpty()) {
            terminal.notice("no font on this machine has " + Messages.quote(missing) + ", so " + file
                    + " shows boxes; install a font for that script, or write .svg");
        }
    }

    private static boolean hasSuffix(Path file, String suffix) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
    }
}
