/**
 * The paper's two experiments, {@code Shifts} and {@code Digits}. The former borrows the latter's nearest-mean
 * classifier. They may change in any version.
 */
@NullMarked
package dev.ansatz.invariance.paper;

import org.jspecify.annotations.NullMarked;
