package dev.ansatz.core.internal.read.dialect;

import dev.ansatz.core.internal.read.cells.CellRow;
import dev.ansatz.core.internal.read.cells.CellRows;
import dev.ansatz.core.toolkit.Messages;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a table that hold data: without a header that is repeated, comments, and the footnotes at the end. */
final class BodyRows implements CellRows {
    private static final Pattern NOTE = Pattern.compile("(?iu)([#*†‡©¹²³`]|\\(\\w\\)|\\[\\w]"
            + "|(sources?|notes?|quelle|fuente|legend|generated|exported|end of)\\b).*");
    private static final int MOST_FOOTNOTES = 100;

    private final CellRows rows;
    private final Layout layout;
    private final Consumer<String> notices;
    private final Deque<CellRow> ahead = new ArrayDeque<>();
    private int lastNumber;
    private boolean saidHeader;
    private boolean saidComment;

    BodyRows(CellRows rows, Layout layout, Consumer<String> notices) {
        this.rows = rows;
        this.layout = layout;
        this.notices = notices;
    }

    @Override
    public @Nullable CellRow next() throws IOException {
        for (CellRow line = take(); line != null; line = take()) {
            if (layout.repeatsHeader(line)) {
                if (!saidHeader) {
                    notices.accept(
                            line.where() + " repeats the header and is passed over, as are any later such lines");
                }
                saidHeader = true;
            } else if (!layout.fits(line) && line.text(0).startsWith("# ")) {
                if (!saidComment) {
                    notices.accept(line.where() + " is a comment and is passed over, as are any later such lines");
                }
                saidComment = true;
            } else if (mayBeFootnote(line) && ahead.isEmpty()) {
                return unlessFootnotes(line.copy());
            } else {
                lastNumber = line.number();
                return layout.requireFits(line);
            }
        }
        return null;
    }

    private @Nullable CellRow take() throws IOException {
        return ahead.isEmpty() ? rows.next() : ahead.remove();
    }

    /** Returns null if no data follows the line. Otherwise it is a row like any other, and so are those after it. */
    private @Nullable CellRow unlessFootnotes(CellRow first) throws IOException {
        for (CellRow line = rows.next(); line != null; line = rows.next()) {
            ahead.add(line.copy());
            if (ahead.size() > MOST_FOOTNOTES
                    || (layout.fits(line) && line.filled().length > 1 && !mayBeFootnote(line))) {
                return layout.requireFits(first);
            }
        }
        notices.accept(first.where() + ": passed over " + Messages.count(ahead.size() + 1L, "line")
                + " of notes below the table");
        ahead.clear();
        return null;
    }

    /** Tells whether a line is a sentence by itself, or begins like a note and does not fill the table's width. */
    private boolean mayBeFootnote(CellRow line) {
        if (layout.width() - layout.leftMargin() < 2 || line.used() == layout.width()) {
            return false;
        }
        int[] filled = line.filled();
        if (filled.length == 0) {
            return false;
        }
        String text = line.text(filled[0]);
        // With all its delimiters, a long name is a row whose values are missing, unless an empty line sets it off.
        boolean setOff = !layout.fits(line) || (lastNumber > 0 && line.number() > lastNumber + 1);
        boolean sentence = filled.length == 1 && setOff && text.split(" ", 3).length > 2;
        return sentence
                || ((filled.length == 1 || !layout.fits(line))
                        && NOTE.matcher(text).matches());
    }
}
