/** The solver, the stored form of a model, and the plug-in providers. Not promised to users. */
@NullMarked
package dev.ansatz.lvq.internal;

import org.jspecify.annotations.NullMarked;
