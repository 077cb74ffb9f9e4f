/**
 * Learning vector quantization (LVQ): classifiers made of a few labelled prototypes that read like rows of data.
 *
 * <p>Start with {@link dev.ansatz.lvq.Glvq}. It and the six other trainers each choose a cost, and inherit their
 * shared options from {@link dev.ansatz.lvq.LvqTrainer}. All return an {@link dev.ansatz.lvq.LvqModel}.
 */
@NullMarked
package dev.ansatz.lvq;

import org.jspecify.annotations.NullMarked;
