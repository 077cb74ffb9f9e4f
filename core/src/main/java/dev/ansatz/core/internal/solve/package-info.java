/** What iterative solvers share. */
@NullMarked
package dev.ansatz.core.internal.solve;

import org.jspecify.annotations.NullMarked;
