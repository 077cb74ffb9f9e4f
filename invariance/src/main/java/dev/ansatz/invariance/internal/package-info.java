/** The solvers, the models, their file formats and the plug-ins. */
@NullMarked
package dev.ansatz.invariance.internal;

import org.jspecify.annotations.NullMarked;
