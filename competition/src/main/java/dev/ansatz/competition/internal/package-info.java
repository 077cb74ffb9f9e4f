/** The detectors' rules, their model and the occluded images. Not for use outside Ansatz. */
@NullMarked
package dev.ansatz.competition.internal;

import org.jspecify.annotations.NullMarked;
