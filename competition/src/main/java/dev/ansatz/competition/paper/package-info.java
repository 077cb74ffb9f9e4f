/**
 * Two independent experiments: {@code Robustness} reproduces the paper's figure, and {@code Bars} checks that the
 * detectors recover planted components. They may change in any version.
 */
@NullMarked
package dev.ansatz.competition.paper;

import org.jspecify.annotations.NullMarked;
