package dev.ansatz.core.toolkit.read;

import dev.ansatz.core.toolkit.io.FolderRules;
import dev.ansatz.core.toolkit.io.SeekableFile;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * The files of one table or log, wherever they are stored.
 *
 * @param name what messages call them all
 * @param members at least one, in the order of reading
 * @param notices what was passed over
 */
public record FileSet(String name, List<Member> members, List<String> notices) {
    /**
     * One of the files.
     *
     * @param file its bytes
     * @param index its place among the files, or {@link #ALONE} if just this file was named, and no folder
     * @param name what outputs call it: its path within the folder, or else as it was given
     * @param subfolders the folders between the one that was given and the file
     */
    public record Member(SeekableFile file, int index, String name, List<String> subfolders) implements Serializable {
        /** The index of a file that is the whole table. */
        public static final int ALONE = -1;

        /** Returns what is added to the file's lines, so that they rise through all files. */
        public double start() {
            return Math.max(0, index) * 0x1p31;
        }

        Map<String, String> partitionValues() {
            return FolderRules.partitionValues(subfolders);
        }
    }

    boolean isSingle() {
        return members.get(0).index() == Member.ALONE;
    }
}
