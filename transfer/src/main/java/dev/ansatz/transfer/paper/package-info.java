/** The paper's table and figure, and the harder case of unpaired samples. */
@NullMarked
package dev.ansatz.transfer.paper;

import org.jspecify.annotations.NullMarked;
