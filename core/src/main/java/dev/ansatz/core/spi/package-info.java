/**
 * How a jar adds methods, kinds of model and experiments. {@link dev.ansatz.core.spi.Plugins} finds them.
 *
 * <p>A {@link dev.ansatz.core.spi.ModelKind} stores a model, as the {@code Fields} of a {@code ModelFormat}, and
 * describes it in a {@code Report}. A {@link dev.ansatz.core.spi.Method} is a kind that also has a trainer, with an
 * {@code Option} for each flag; {@code BasicMethod} takes its fixed parts. An {@link dev.ansatz.core.spi.Experiment}
 * returns a report too, with a {@code Result} for each measurement. A report's pictures are each a {@code Figure}, in
 * which {@code PlottedRows} may be drawn. A {@code Page}, with its {@code Chart}s, is for readers who are no
 * specialists.
 */
@NullMarked
package dev.ansatz.core.spi;

import org.jspecify.annotations.NullMarked;
