/**
 * The experiments. {@code Correspondences} reproduces the paper's table and figure, and {@code Unpaired} tests the
 * harder case of samples without a common row. Both get their second view of the rows from {@code SyntheticViews}.
 */
@NullMarked
package dev.ansatz.transfer.paper;

import org.jspecify.annotations.NullMarked;
