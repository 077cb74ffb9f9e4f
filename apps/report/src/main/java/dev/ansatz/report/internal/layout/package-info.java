/**
 * Lays figures out on a canvas.
 *
 * <p>A {@code Sheet} gives each figure a {@code Panel}, and leaves it to the layout of its kind: {@code PlotLayout}
 * with {@code SeriesMarks}, {@code BarLayout}, {@code RangeLayout}, {@code HeatMapLayout} or {@code PictureLayout}.
 * They share two frames, {@code Axes} for two axes and {@code NamedRows} for a row for each name, and also {@code
 * Ticks}, {@code Labels}, {@code Legend} and {@code Palette}.
 */
@NullMarked
package dev.ansatz.report.internal.layout;

import org.jspecify.annotations.NullMarked;
