package dev.ansatz.core.toolkit.io;

import dev.ansatz.core.DataException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/** Tells a model file from other files by its first bytes, so that saving a model cannot destroy data. */
public final class ModelSignature {
    private static final int LENGTH = 200;
    private static final Pattern START =
            Pattern.compile("\\s*\\{\\s*\"kind\"\\s*:\\s*\"[^\"]+\"\\s*,\\s*\"format\"\\s*:");

    private ModelSignature() {}

    /**
     * Checks that an existing file is empty or holds a model. The caller closes the stream.
     *
     * @throws DataException if it holds anything else
     */
    public static void requireReplaceable(String name, InputStream content) throws IOException {
        String start = new String(new Source(name, content, 0).peek(LENGTH), StandardCharsets.ISO_8859_1);
        if (!start.isEmpty() && !START.matcher(start).lookingAt()) {
            throw new DataException(
                    name + " exists and is no model file, so a model will not replace it; choose another name");
        }
    }
}
