/**
 * Bytes going in and out. A {@link dev.ansatz.core.toolkit.io.Source} is the content of a file or stream, unpacked if
 * it is gzipped, and {@link dev.ansatz.core.toolkit.io.AtomicFile} writes a file whole or not at all. {@code
 * ModelSignature} tells whether a file holds a model, so that saving one cannot replace data.
 */
@NullMarked
package dev.ansatz.core.toolkit.io;

import org.jspecify.annotations.NullMarked;
