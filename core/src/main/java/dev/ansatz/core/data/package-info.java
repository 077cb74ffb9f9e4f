/** Tables as they come from files, and the numeric data that trainers take. */
@NullMarked
package dev.ansatz.core.data;

import org.jspecify.annotations.NullMarked;
