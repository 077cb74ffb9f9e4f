/**
 * Simple methods to compare with: k nearest neighbours, linear discriminant analysis, principal components and ridge
 * regression. Each is a trainer and the interface of its model.
 */
@NullMarked
package dev.ansatz.core.baseline;

import org.jspecify.annotations.NullMarked;
