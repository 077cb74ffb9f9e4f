/**
 * Draws figures and writes reports.
 *
 * <p>A {@link dev.ansatz.report.Drawing} writes figures as PNG, SVG or PDF: {@code internal.layout} places their marks,
 * and {@code internal.canvas} writes those in each format. {@link dev.ansatz.report.HtmlPage} and {@link
 * dev.ansatz.report.MarkdownPage} write whole reports with their figures, and {@link dev.ansatz.report.ResultsJson}
 * only their results. {@code HtmlPage} leaves a {@code Page} to {@code PageWriter}, its charts to {@code HtmlCharts},
 * and figures to {@code HtmlFigures}.
 */
@NullMarked
package dev.ansatz.report;

import org.jspecify.annotations.NullMarked;
