/** What the prototype classifiers of several modules share. */
@NullMarked
package dev.ansatz.core.internal.prototype;

import org.jspecify.annotations.NullMarked;
