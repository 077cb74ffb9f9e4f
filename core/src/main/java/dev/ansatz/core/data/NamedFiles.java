package dev.ansatz.core.data;

import dev.ansatz.core.DataException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Published data that is known by a name. What does not ship in the jar lies in the folder that the environment
 * variable {@code ANSATZ_DATA} names, by default {@code ~/.cache/ansatz}, where {@code ansatz data fetch} puts it. A
 * {@link DataSet} is such data that is a table.
 */
public sealed class NamedFiles permits DataSet {
    private final String name;
    private final String description;
    private final List<String> files;

    /** Takes the name, a description of one line, and the files' paths within the folder; none for shipped data. */
    public NamedFiles(String name, String description, List<String> files) {
        this.name = name;
        this.description = description;
        this.files = List.copyOf(files);
    }

    /** Returns the folder of the data that does not ship. */
    public static Path folder() {
        String chosen = System.getenv("ANSATZ_DATA");
        return chosen == null || chosen.isBlank()
                ? Path.of(System.getProperty("user.home"), ".cache", "ansatz")
                : Path.of(chosen);
    }

    /** Returns the name. */
    public String name() {
        return name;
    }

    /** Returns what the data is, in a line. */
    public String description() {
        return description;
    }

    /** Tells whether the data ships in the jar or lies in {@link #folder()}. */
    public boolean isAvailable() {
        return files().stream().allMatch(Files::isRegularFile);
    }

    /** Returns where the files are kept, whether or not they are there. */
    public List<Path> files() {
        return files.stream().map(folder()::resolve).toList();
    }

    /**
     * Returns the first file of data that does not ship, for a reader of its own.
     *
     * @throws DataException with the command that gets it if it is not available
     */
    public Path file() {
        requireAvailable();
        return files().stream()
                .findFirst()
                .orElseThrow(() -> new DataException(name + " ships in the jar, and has no file"));
    }

    void requireAvailable() {
        if (!isAvailable()) {
            throw new DataException(
                    "the data set " + name + " is not in " + folder() + "; get it with: ansatz data fetch " + name);
        }
    }
}
