package dev.ansatz.core.data;

import dev.ansatz.core.toolkit.io.DataFile;
import java.util.Arrays;
import java.util.List;

/** Maps a position, which is a line number counted on through several files, to the file and its own line. */
final class FileStarts {
    /** The lines are those of one file. */
    static final FileStarts NONE = new FileStarts(List.of(), new double[0]);

    private final List<DataFile> files;
    private final double[] starts;

    /** Takes the files, and for each what was added to its lines. */
    FileStarts(List<DataFile> files, double[] starts) {
        this.files = files;
        this.starts = starts;
    }

    List<DataFile> files() {
        return files;
    }

    DataFile fileAt(double position) {
        return files.get(indexAt(position));
    }

    int lineAt(double position) {
        return (int) (files.isEmpty() ? position : position - starts[indexAt(position)]);
    }

    /** Finds the last file that starts below a position. Positions are whole, so the search meets no tie. */
    private int indexAt(double position) {
        return -Arrays.binarySearch(starts, position - 0.5) - 2;
    }
}
