package dev.ansatz.core.internal.read.fields;

import dev.ansatz.core.toolkit.format.Heading;
import java.io.IOException;
import java.util.List;

/** The rows of a file that names and types its own values. */
public interface FieldRows {

    Heading heading();

    /** Fills an empty row, and returns its line or number in the file, or 0 at the end. */
    long next(FieldRow row) throws IOException;

    /** Returns how much of the file has been read. */
    double shareRead();

    /** Tells whether the file declares a column to be text, so that neither digits nor NA mean anything else there. */
    default boolean isText(int column) {
        return false;
    }

    /** Returns the length in bytes of each group of rows, if groups can be read apart, and else nothing. */
    default List<Long> groupBytes() {
        return List.of();
    }

    /** Before any row is read, passes over all but the {@link #groupBytes groups} from one up to another. */
    default void confineTo(int firstGroup, int endGroup) {
        throw new UnsupportedOperationException("the rows are not in groups");
    }
}
