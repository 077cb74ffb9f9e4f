/**
 * The command that finds groups with oscillators.
 *
 * <p>Start with {@link dev.ansatz.cli.grouping.GroupCommand}. It gets {@code Items} from a {@code PointTable}, a {@code
 * PairTable} or a picture, has the library group them, and hands the result to {@code GroupOutput}.
 */
@NullMarked
package dev.ansatz.cli.grouping;

import org.jspecify.annotations.NullMarked;
