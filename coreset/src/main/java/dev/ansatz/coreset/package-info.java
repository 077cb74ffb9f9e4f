/**
 * Minimum enclosing balls, and two uses of their core sets: outlier detection and sparse kernel prototypes. A core set
 * is a small subset whose enclosing ball almost encloses all rows.
 *
 * <ul>
 *   <li>{@link dev.ansatz.coreset.MinimumBall} finds an {@link dev.ansatz.coreset.EnclosingBall}. Start here.
 *   <li>{@link dev.ansatz.coreset.Svdd} and {@link dev.ansatz.coreset.Cvdd} have the options of {@link
 *       dev.ansatz.coreset.OneClassTrainer}, and return a {@link dev.ansatz.coreset.OneClassModel}.
 *   <li>{@link dev.ansatz.coreset.KernelRslvq} returns a {@link dev.ansatz.coreset.KernelRslvqModel}, or for objects of
 *       any type an {@link dev.ansatz.coreset.ItemClassifier}.
 * </ul>
 */
@NullMarked
package dev.ansatz.coreset;

import org.jspecify.annotations.NullMarked;
