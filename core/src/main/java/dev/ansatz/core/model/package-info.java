/** Pipelines and model files. */
@NullMarked
package dev.ansatz.core.model;

import org.jspecify.annotations.NullMarked;
