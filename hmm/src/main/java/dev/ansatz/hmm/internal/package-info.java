/** The model, its file format and the plug-ins. */
@NullMarked
package dev.ansatz.hmm.internal;

import org.jspecify.annotations.NullMarked;
