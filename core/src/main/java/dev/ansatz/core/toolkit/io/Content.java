package dev.ansatz.core.toolkit.io;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** A file or a stream, for a reader that may need to pass over it twice. Closing it leaves a given stream open. */
public final class Content implements Closeable {
    private final List<Closeable> opened = new ArrayList<>();
    private final @Nullable Path regularFile;
    private final Source source;
    private @Nullable SeekableFile seekable;

    private Content(@Nullable Path regularFile, Source source) {
        this.regularFile = regularFile;
        this.source = source;
    }

    /** Opens a file, which may be a pipe. */
    public static Content of(Path file) throws IOException {
        InputStream stream = Files.newInputStream(file);
        try {
            Content content = new Content(
                    Files.isRegularFile(file) ? file : null, new Source(file.toString(), stream, Files.size(file)));
            content.opened.add(stream);
            return content;
        } catch (IOException | RuntimeException failure) {
            stream.close();
            throw failure;
        }
    }

    /** Opens a file that may be on another machine. */
    public static Content of(SeekableFile file) throws IOException {
        InputStream stream = file.open(0);
        try {
            Content content = of(stream, file.name(), file.length());
            content.seekable = file;
            content.opened.add(stream);
            return content;
        } catch (IOException | RuntimeException failure) {
            stream.close();
            throw failure;
        }
    }

    /** Takes a stream of this length, or 0 if that is unknown. */
    public static Content of(InputStream stream, String name, long length) throws IOException {
        return new Content(null, new Source(name, stream, length));
    }

    /** Returns the bytes for a reader that passes over them once. */
    public Source source() {
        return source;
    }

    /** Returns the file, if it can be opened again. */
    public Optional<Path> regularFile() {
        return Optional.ofNullable(regularFile);
    }

    /** Returns the file, if it was given as one that may be on another machine. */
    public Optional<SeekableFile> seekableFile() {
        return Optional.ofNullable(seekable);
    }

    /** Returns something that is to be closed with this content. */
    public <C extends Closeable> C closing(C resource) {
        opened.add(resource);
        return resource;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(opened.toArray(Closeable[]::new));
    }
}
