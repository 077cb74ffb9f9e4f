/**
 * Short signatures of images that are invariant under transformations.
 *
 * <p>{@link dev.ansatz.invariance.GroupSignature} builds one from a known {@link dev.ansatz.invariance.Group}, and
 * returns a {@link dev.ansatz.invariance.GroupSignatureModel}. {@link dev.ansatz.invariance.Invariance} learns one from
 * labels, and returns an {@link dev.ansatz.invariance.InvarianceModel}. Both models are a {@link
 * dev.ansatz.invariance.Signature}.
 */
@NullMarked
package dev.ansatz.invariance;

import org.jspecify.annotations.NullMarked;
