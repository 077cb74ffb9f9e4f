/** Cross-validation and the scores that it gives. */
@NullMarked
package dev.ansatz.core.eval;

import org.jspecify.annotations.NullMarked;
