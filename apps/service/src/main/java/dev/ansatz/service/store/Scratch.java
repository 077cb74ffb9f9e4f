package dev.ansatz.service.store;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;

/**
 * A folder that is deleted when it is closed.
 *
 * @param folder its path
 */
public record Scratch(Path folder) implements AutoCloseable {
    private static final int LONGEST_NAME = 100;

    /** Saves an upload. Its name is kept as far as it is harmless, since readers go by it and messages quote it. */
    public Path save(String name, InputStream content) throws IOException {
        String plain =
                name.replaceAll(".*[/\\\\]", "").replaceAll("[^\\w .()-]", "_").replaceFirst("^[. ]*", "");
        Path file = Files.createTempDirectory(folder, "")
                .resolve(plain.isEmpty() ? "upload.csv" : plain.substring(Math.max(0, plain.length() - LONGEST_NAME)));
        try (content) {
            Files.copy(content, file);
        }
        return file;
    }

    /** Returns a message about saved files without their folders, which mean nothing to the user. */
    public String withoutFolders(String message) {
        return message.replaceAll(Pattern.quote(folder.toString()) + "[/\\\\]\\d+[/\\\\]", "");
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(folder);
    }
}
