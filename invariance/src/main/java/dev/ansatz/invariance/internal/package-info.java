/**
 * The solver, models and providers of both signatures. Not for use outside this module. Start with {@code
 * InvarianceTraining}.
 *
 * <ul>
 *   <li>Learned: {@code InvarianceTraining} fits an {@code InputTransform}, which may call {@code Deskewing}. It
 *       minimises the {@code InvarianceCost} by L-BFGS or with the {@code AdamSolver}, and returns a {@code
 *       LearnedSignature}. The provider is {@code InvarianceMethod}, with {@code InvarianceFormat}.
 *   <li>Known group: the trainer resolves a {@code Symmetry} and builds an {@code OrbitSignature}. The provider is
 *       {@code SignatureMethod}, with {@code GroupSignatureFormat}.
 *   <li>Shared: {@code Moments} computes a signature, {@code ImageShapes} finds the image's size, and {@code
 *       SignatureFigures} draws.
 * </ul>
 */
@NullMarked
package dev.ansatz.invariance.internal;

import org.jspecify.annotations.NullMarked;
