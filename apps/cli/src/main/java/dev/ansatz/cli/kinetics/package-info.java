/**
 * What only hidden Markov models have: {@code KineticsCommand}, and for {@code predict --filtered} the {@code
 * FilteredModel} of tables and the {@code StreamFilter} of standard input.
 */
@NullMarked
package dev.ansatz.cli.kinetics;

import org.jspecify.annotations.NullMarked;
