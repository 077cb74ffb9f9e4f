/** Kernels, and kernel matrices that are computed block by block. */
@NullMarked
package dev.ansatz.core.kernel;

import org.jspecify.annotations.NullMarked;
