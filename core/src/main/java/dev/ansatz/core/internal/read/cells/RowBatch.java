package dev.ansatz.core.internal.read.cells;

import dev.ansatz.core.toolkit.format.Heading;
import java.io.Serializable;
import java.util.List;

/**
 * Consecutive rows of a file.
 *
 * @param heading what they have in common
 * @param columns their cells
 * @param lines where in the file each row is
 */
public record RowBatch(Heading heading, List<Cells> columns, DoubleList lines) implements Serializable {}
