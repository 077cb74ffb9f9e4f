package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.internal.read.cells.Limits;
import dev.ansatz.core.toolkit.io.Content;
import dev.ansatz.core.toolkit.io.SeekableFile;
import dev.ansatz.core.toolkit.io.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.function.IOSupplier;

/** Opens content from its start more than once. A file is opened again, and a stream is held in memory. */
final class Passes {
    private Passes() {}

    static IOSupplier<Source> over(Content content) throws IOException {
        String name = content.source().name();
        if (content.regularFile().isPresent()) {
            Path file = content.regularFile().get();
            return () -> content.closing(Content.of(file)).source();
        }
        if (content.seekableFile().isPresent()) {
            SeekableFile file = content.seekableFile().get();
            return () -> content.closing(Content.of(file)).source();
        }
        byte[] bytes = Limits.readAll(content.source());
        return () -> new Source(name, new ByteArrayInputStream(bytes), bytes.length);
    }
}
