/** The plug-ins, and the solver that the ball and the one-class models share. */
@NullMarked
package dev.ansatz.coreset.internal;

import org.jspecify.annotations.NullMarked;
