/** Short signatures that a transformation of the image does not change: built from a group, or learned from labels. */
@NullMarked
package dev.ansatz.invariance;

import org.jspecify.annotations.NullMarked;
