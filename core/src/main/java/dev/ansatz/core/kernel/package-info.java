/**
 * Kernels on vectors. {@link dev.ansatz.core.kernel.Kernels} makes each {@link dev.ansatz.core.kernel.Kernel}, which is
 * an {@code RbfKernel} or a {@code ProductKernel}, also from the text of {@code KernelSyntax}. A {@code KernelMatrix}
 * gives blocks of a Gram matrix on demand.
 */
@NullMarked
package dev.ansatz.core.kernel;

import org.jspecify.annotations.NullMarked;
