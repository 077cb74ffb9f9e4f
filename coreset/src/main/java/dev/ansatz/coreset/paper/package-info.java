/** The experiments of both papers. */
@NullMarked
package dev.ansatz.coreset.paper;

import org.jspecify.annotations.NullMarked;
