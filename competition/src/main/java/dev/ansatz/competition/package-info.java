/** Feature detectors that compete to explain their input, and a test of how they bear occlusion. */
@NullMarked
package dev.ansatz.competition;

import org.jspecify.annotations.NullMarked;
