/**
 * The two implementations of {@link dev.ansatz.core.toolkit.math.Arithmetic}, between which {@code Implementations}
 * chooses once.
 *
 * <p>The classes named {@code Vector...} use the Vector API, and are the only ones that may. Those named {@code
 * Scalar...} are plain Java, as is {@code FourStateChainStep}. A {@code ...Factor} multiplies matrices, a thin one for
 * few columns, and a {@code ...ChainStep} multiplies a row by a transition matrix. {@code VectorExp} and {@code
 * VectorLog} are polynomials, since the Vector API's own functions give other bits once they are compiled. Each
 * large vector kernel has a stand-in, which {@code WarmUp} runs until the kernel is fast.
 */
@NullMarked
package dev.ansatz.core.internal.simd;

import org.jspecify.annotations.NullMarked;
