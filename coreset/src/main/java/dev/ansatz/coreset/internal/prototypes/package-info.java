/**
 * Kernel RSLVQ on a small basis. Start with {@code KernelRslvqTraining}, which runs these steps.
 *
 * <ul>
 *   <li>The kernel: {@code KernelChoice} resolves the user's text, and {@code ProximityKernel} wraps a square matrix.
 *   <li>Initialisation: each {@code PrototypeCluster} gives a core set for the basis. On a random basis, {@code
 *       ClusterMeanProjection} places the prototypes.
 *   <li>Solving: L-BFGS minimises the {@code KernelRslvqCost} on the {@code Simplex}. The cost reads {@code RowBlocks}
 *       in a {@code KernelGeometry}, whose values a {@code KernelBlockCache} holds.
 * </ul>
 *
 * <p>The model is a {@code KernelPrototypeModel}: a {@code KernelToBasisMap} and the {@code KernelPrototypes}. The
 * provider {@code KernelRslvqMethod} stores it with {@code KernelRslvqFormat}, and shows it with {@code
 * KernelRslvqDescription}.
 */
@NullMarked
package dev.ansatz.coreset.internal.prototypes;

import org.jspecify.annotations.NullMarked;
