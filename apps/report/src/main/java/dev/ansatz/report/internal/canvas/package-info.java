/**
 * A picture that is laid out, and its file formats.
 *
 * <p>A {@code Canvas} holds {@code Mark}s: text, shapes in some {@code Ink}, and images. {@code PngFormat}, {@code
 * SvgFormat} and {@code PdfFormat} write the same marks, and all text is measured with one {@code Typeface}, so the
 * three look alike.
 */
@NullMarked
package dev.ansatz.report.internal.canvas;

import org.jspecify.annotations.NullMarked;
