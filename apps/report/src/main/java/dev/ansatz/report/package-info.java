/**
 * Draws figures and writes reports.
 *
 * <p>A {@link dev.ansatz.report.Drawing} writes figures as PNG or SVG. It leaves plots and bars to {@code Charts},
 * matrices and pictures to {@code Rasters}, and colours to {@code Palette}. {@link dev.ansatz.report.HtmlPage} and
 * {@link dev.ansatz.report.MarkdownPage} write whole reports with their figures, and {@link
 * dev.ansatz.report.ResultsJson} only their results. {@code HtmlPage} leaves a {@code Page} to {@code PageWriter}, and
 * its charts to {@code HtmlCharts}.
 */
@NullMarked
package dev.ansatz.report;

import org.jspecify.annotations.NullMarked;
