package dev.ansatz.cli.data;

import dev.ansatz.core.toolkit.Messages;
import dev.ansatz.core.toolkit.io.AtomicFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A data set as its makers publish it, with the way to turn that into the files of the data folder. */
public final class Publication {
    private final List<Download> downloads;
    private final Conversion conversion;

    /** Turns the downloads, in order, into files by their place in the data folder. */
    @FunctionalInterface
    interface Conversion {
        Map<String, byte[]> apply(List<byte[]> downloaded) throws IOException;
    }

    Publication(List<Download> downloads, Conversion conversion) {
        this.downloads = downloads;
        this.conversion = conversion;
    }

    /** Downloads, checks and converts everything, and only then writes. Files whose names end in .gz are gzipped. */
    void install(Downloader downloader, Path folder) {
        List<byte[]> downloaded = downloads.stream().map(downloader::get).toList();
        try {
            for (Map.Entry<String, byte[]> file : conversion.apply(downloaded).entrySet()) {
                Path target = folder.resolve(file.getKey()).toAbsolutePath();
                Files.createDirectories(Objects.requireNonNull(target.getParent()));
                AtomicFile.write(target, out -> out.write(file.getValue()));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "cannot put the data into " + folder + ": " + Messages.reason(failure), failure);
        }
    }
}
