/** What trainers and models have in common. */
@NullMarked
package dev.ansatz.core.learn;

import org.jspecify.annotations.NullMarked;
