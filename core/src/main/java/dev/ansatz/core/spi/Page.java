package dev.ansatz.core.spi;

import java.util.List;

/**
 * A page for a reader who is no specialist, as plain data. Unlike a {@link Report}, it keeps its parts in the order
 * given, and its numbers are already formatted. No text is markup.
 *
 * @param title what the page is about
 * @param subtitle a line below that
 * @param sections the sections, the most important first
 */
public record Page(String title, String subtitle, List<Section> sections) {
    /**
     * A heading with what stands under it.
     *
     * @param anchor a short name to link to
     * @param title the heading
     * @param parts the content
     */
    public record Section(String anchor, String title, List<Part> parts) {}

    /** A piece of a section. */
    public sealed interface Part permits Paragraph, Callout, Entries, Grid, Illustration, Folded, Chart {}

    /** What a finding means for the reader. Each has a colour and a shape. */
    public enum Status {
        /** Good news. */
        GOOD,
        /** Bad news. */
        BAD,
        /** Not yet known. */
        OPEN,
        /** No judgement. */
        NEUTRAL
    }

    /** How much a paragraph stands out. */
    public enum Tone {
        /** Running text. */
        PLAIN,
        /** What must not be overlooked. */
        WARNING,
        /** Small print. */
        ASIDE
    }

    /**
     * Some sentences.
     *
     * @param tone how much they stand out
     * @param text the sentences
     */
    public record Paragraph(Tone tone, String text) implements Part {
        /** Makes running text. */
        public Paragraph(String text) {
            this(Tone.PLAIN, text);
        }
    }

    /**
     * A finding in a box.
     *
     * @param status what it means
     * @param headline the finding in one sentence
     * @param parts the details
     */
    public record Callout(Status status, String headline, List<Part> parts) implements Part {}

    /**
     * A name, and what is said about it.
     *
     * @param name the name, in any script
     * @param text a sentence or two, or ""
     */
    public record Entry(String name, String text) {}

    /**
     * A list of names. If none has a text, they share lines.
     *
     * @param entries the names
     */
    public record Entries(List<Entry> entries) implements Part {}

    /**
     * A column of formatted cells.
     *
     * @param heading its name
     * @param numeric whether the cells are aligned on the right
     * @param cells a text for each row
     */
    public record Cells(String heading, boolean numeric, List<String> cells) {}

    /**
     * A table whose first column names the rows.
     *
     * @param caption what it shows
     * @param columns at least one, all of one length
     */
    public record Grid(String caption, List<Cells> columns) implements Part {}

    /**
     * A figure, which is left out where there are no fonts to draw it with.
     *
     * @param figure the figure
     */
    public record Illustration(Figure figure) implements Part {}

    /**
     * Parts that are hidden until the reader opens them.
     *
     * @param summary what is hidden
     * @param parts the content
     */
    public record Folded(String summary, List<Part> parts) implements Part {}
}
