package dev.ansatz.cli.study;

import dev.ansatz.core.spi.Fields;
import dev.ansatz.core.toolkit.text.JsonReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/**
 * A publication that the methods paragraph cites.
 *
 * @param inText the authors and the year, as a sentence has them
 * @param entry the line in the list of references
 */
record Citation(String inText, String entry) {
    /**
     * What a method is called in a paper, and where it comes from.
     *
     * @param words its name in a sentence
     * @param citations its publications
     */
    record Source(String words, List<Citation> citations) {}

    private static final Fields LIBRARY = read();

    /** Returns the publication that citations.json has under a key. */
    static Citation of(String key) {
        List<String> texts = LIBRARY.child("publications").texts(key);
        return new Citation(texts.get(0), texts.get(1));
    }

    /** Returns a method's source. One from a plug-in goes by its own name. */
    static Source sourceOf(String method) {
        Fields methods = LIBRARY.child("methods");
        List<String> texts = methods.has(method) ? methods.texts(method) : List.of("the method " + method);
        return new Source(texts.get(0), texts.stream().skip(1).map(Citation::of).toList());
    }

    private static Fields read() {
        try (InputStream in = Objects.requireNonNull(Citation.class.getResourceAsStream("citations.json"))) {
            return JsonReader.read(in);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
