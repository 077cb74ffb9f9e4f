package dev.ansatz.core.toolkit.io;

import dev.ansatz.core.toolkit.Messages;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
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
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/** Writes a file so that it is either whole or as it was: into a temporary file beside it, which is then renamed. */
public final class AtomicFile {
    private static final Set<Path> UNFINISHED = ConcurrentHashMap.newKeySet();

    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");
    private static final Pattern DESCRIPTOR = Pattern.compile("/dev/(stdout|stderr|fd/\\d+)|/proc/[\\w-]+/fd/\\d+");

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
            if (isDescriptor(file) && Files.isSameFile(file, STANDARD_OUTPUT)) {
                // Opening it again would start a second file position, and what is printed later would overwrite this.
                OutputStream out = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));
                encoded.writeTo(out);
                out.flush();
            } else if (isDescriptor(file) || (Files.exists(file) && !Files.isRegularFile(file))) {
                // A device, a pipe or a redirection must be written to, not replaced.
                try (OutputStream out =
                        new BufferedOutputStream(Files.newOutputStream(file, StandardOpenOption.APPEND))) {
                    encoded.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), encoded);
            }
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + file + ": " + Messages.reason(failure), failure);
        }
    }

    /** Tells whether a name such as /dev/stdout, or a link to one, stands for a file that is already open. */
    public static boolean isDescriptor(Path file) {
        if (!Files.exists(file)) {
            return false;
        }
        if (DESCRIPTOR.matcher(file.toAbsolutePath().normalize().toString()).matches()) {
            return true;
        }
        try {
            return Files.isSymbolicLink(file) && isDescriptor(file.resolveSibling(Files.readSymbolicLink(file)));
        } catch (IOException failure) {
            throw new UncheckedIOException("cannot write " + file + ": " + Messages.reason(failure), failure);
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
