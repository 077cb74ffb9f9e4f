package dev.ansatz.core.internal.read;

import java.util.List;

/**
 * Consecutive rows of a file.
 *
 * @param heading what they have in common
 * @param columns their cells
 * @param lines where in the file each row is
 */
public record Batch(Heading heading, List<Cells> columns, Numbers lines) {}
