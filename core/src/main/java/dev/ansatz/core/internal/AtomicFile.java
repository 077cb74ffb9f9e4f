package dev.ansatz.core.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.GZIPOutputStream;

/** Writes a file so that it is either whole or as it was: into a temporary file beside it, which is then renamed. */
public final class AtomicFile {
    private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

    private AtomicFile() {}

    /** What goes into the file. */
    @FunctionalInterface
    public interface Content {
        /** Writes the content, leaving the stream open. */
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * Writes the file, gzipped if its name ends in ".gz".
     *
     * @throws UncheckedIOException with a message for the user if that fails
     */
    public static void write(Path file, Content content) {
        Content encoded = file.toString().endsWith(".gz") ? gzipped(content) : content;
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or pipe must be written to, not replaced.
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
                    encoded.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), encoded);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + file + ": " + Words.reason(failure), failure);
        }
    }

    /** Deletes the temporary files of writes that are under way. For an application's shutdown hook. */
    public static void discardUnfinished() {
        UNFINISHED.forEach(file -> file.toFile().delete());
    }

    private static Content gzipped(Content content) {
        return out -> {
            GZIPOutputStream compressed = new GZIPOutputStream(out);
            content.writeTo(compressed);
            compressed.finish();
        };
    }

    private static void replace(Path file, Content content) throws IOException {
        // Not Files.createTempFile, whose owner-only permissions the finished file would inherit.
        Path temporary = file.resolveSibling(".ansatz-" + Long.toHexString(new SplittableRandom().nextLong()) + ".tmp");
        UNFINISHED.add(temporary);
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                keepPermissions(file, temporary);
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            Files.move(temporary, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
            UNFINISHED.remove(temporary);
        }
    }

    private static void keepPermissions(Path old, Path fresh) throws IOException {
        if (Files.exists(old)
                && old.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(fresh, Files.getPosixFilePermissions(old));
        }
    }
}
