/** Short signatures that stay the same when an image is transformed: built from a known group, or learned from labels. */
@NullMarked
package dev.ansatz.invariance;

import org.jspecify.annotations.NullMarked;
