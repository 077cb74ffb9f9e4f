/**
 * Tools for the authors of methods, built-in or plug-in. The toolkit is documented, but may change with any release.
 *
 * <p>This package has what nearly every method needs. {@link dev.ansatz.core.toolkit.Require} checks options, and
 * {@link dev.ansatz.core.toolkit.Memory} refuses work that cannot fit the heap. {@link dev.ansatz.core.toolkit.Seeds}
 * gives each task its own random numbers, and {@link dev.ansatz.core.toolkit.Parallel} runs tasks, or each {@link
 * dev.ansatz.core.toolkit.Span} of rows, on a run's threads. {@code Messages}, {@code NumberText} and {@code EnumNames}
 * write text for people. {@code Names} finds columns, {@code Dates} parses a column of dates, and {@code ClassOrder}
 * sorts classes. A {@code UsageException} is an option that was given wrongly.
 */
@NullMarked
package dev.ansatz.core.toolkit;

import org.jspecify.annotations.NullMarked;
