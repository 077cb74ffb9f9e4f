/**
 * Base classes for a method. Its trainer extends {@link dev.ansatz.core.toolkit.method.Configurable} and lists its
 * settings there. Its provider extends {@link dev.ansatz.core.toolkit.method.ConfigurableMethod}, which takes the name
 * and the options from the trainer. So the provider depends on the trainer, and never the trainer on the provider. Its
 * experiments extend {@code NamedExperiment}.
 */
@NullMarked
package dev.ansatz.core.toolkit.method;

import org.jspecify.annotations.NullMarked;
