package dev.ansatz.core.toolkit.io;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One of the files that hold a table.
 *
 * @param path where it is
 * @param name what outputs call it: its path within the folder, or else as it was given
 * @param subfolders the folders between the one that was given and the file
 */
public record DataFile(Path path, String name, List<String> subfolders) {

    /** Returns the columns that its subfolders stand for. */
    public Map<String, String> partitionValues() {
        return FolderRules.partitionValues(subfolders);
    }
}
