/**
 * Bytes going in and out. A {@link dev.ansatz.core.toolkit.io.Source} is the content of a file or stream, unpacked if
 * it is gzipped ({@code WholeGzip}), and {@link dev.ansatz.core.toolkit.io.AtomicFile} writes a file whole or not at
 * all. {@code ModelSignature} tells whether a file holds a model, so that saving one cannot replace data.
 *
 * <p>{@code Content} opens a source, and knows whether it can be read twice. {@code DataFiles} lists each {@code
 * DataFile} of a table that is a folder, by the {@code FolderRules}. A {@code SeekableFile} is one that a
 * worker on a cluster can open at any byte.
 */
@NullMarked
package dev.ansatz.core.toolkit.io;

import org.jspecify.annotations.NullMarked;
