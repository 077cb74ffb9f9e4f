/** The paper's two experiments. */
@NullMarked
package dev.ansatz.invariance.paper;

import org.jspecify.annotations.NullMarked;
