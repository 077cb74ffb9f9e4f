/** The experiments on competition. Not for use outside Ansatz. */
@NullMarked
package dev.ansatz.competition.paper;

import org.jspecify.annotations.NullMarked;
