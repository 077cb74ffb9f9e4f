/** SVDD and CVDD, with and without knowledge. */
@NullMarked
package dev.ansatz.coreset.internal.oneclass;

import org.jspecify.annotations.NullMarked;
