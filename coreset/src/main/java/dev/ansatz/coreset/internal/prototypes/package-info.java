/** Kernel RSLVQ on a small basis. */
@NullMarked
package dev.ansatz.coreset.internal.prototypes;

import org.jspecify.annotations.NullMarked;
