/** The experiments of Hammer, Nebel, Riedel and Villmann. Not promised to users. */
@NullMarked
package dev.ansatz.lvq.paper;

import org.jspecify.annotations.NullMarked;
