/**
 * How a jar adds methods and experiments: {@link dev.ansatz.core.spi.Method} and {@link
 * dev.ansatz.core.spi.Experiment}.
 */
@NullMarked
package dev.ansatz.core.spi;

import org.jspecify.annotations.NullMarked;
